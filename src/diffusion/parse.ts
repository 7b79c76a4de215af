import { gatherBytes } from "../core/bits.js";
import { InputError } from "../core/errors.js";
import type { Bounds } from "../core/geometry.js";
import { allocate } from "../core/limits.js";
import { type GridInput, toBytes, toText, viewOf } from "../text/bytes.js";
import { type CleanText, endsRow, guessClean } from "../text/clean.js";
import { findRows } from "../text/find-rows.js";
import { type Alphabet, Reader } from "../text/reader.js";
import { ROW_END } from "../text/rows.js";
import { type Bitmap, crop, GROUND } from "./bitmap.js";

const ALPHABET: Alphabet = { symbols: [".", "#"], advice: 'A grid holds only "#" for an elf and "." for ground.' };

/** The elves, as a bitmap or as x0, y0, x1, y1, …, and the rectangle of cells that the text spells out, ground included. */
export function parseText(input: GridInput): { elves: Bitmap | Float64Array; rectangle: Bounds } {
  const clean = guessClean(toBytes(input));
  const bitmap = clean && packClean(clean);
  if (bitmap) return { elves: bitmap, rectangle: { x: 0, y: 0, width: clean.width, height: clean.height } };

  const { cells, width, height } = findRows(new Reader(toText(input), ALPHABET, { ...ALPHABET, blank: 0 }), "ragged");
  if (height === 0) throw new InputError('The input is empty. Expected rows of "#" and ".".', 1, 1);
  const rectangle = { x: 0, y: 0, width, height };
  // Rows of very different lengths can span far more cells than they spell out.
  return { elves: width * height > 8 * cells.length ? listElves(cells) : packCells(cells, rectangle), rectangle };
}

/** Undefined if a byte is out of place. */
function packClean(clean: CleanText): Bitmap | undefined {
  const { bytes, start, width, height, stride } = clean;
  const rowWords = Math.ceil(width / 32);
  const words = allocate(Int32Array, rowWords * height);
  const text = viewOf(bytes);
  for (let y = 0, at = start; y < height; y++, at += stride) {
    const endsWell = y === height - 1 || endsRow(clean, at + width);
    if (!endsWell || !packRow(bytes, text, at, at + width, words, y * rowWords)) return undefined;
  }
  return crop(words, rowWords, 0, 0);
}

function packRow(
  bytes: Uint8Array,
  text: DataView,
  start: number,
  end: number,
  words: Int32Array,
  first: number,
): boolean {
  let at = start;
  for (let word = first; at < end; word++) {
    const wordEnd = Math.min(end, at + 32);
    let elves = 0;
    let bit = 0;
    // Four cells at a time. "#" is odd and 11 less than ".", so its low bit predicts the whole byte.
    for (; at + 4 <= wordEnd; at += 4, bit += 4) {
      const cells = text.getInt32(at, true);
      const lowBits = cells & 0x01010101;
      if (cells + 11 * lowBits !== 0x2e2e2e2e) return false;
      elves |= gatherBytes(lowBits) << bit;
    }
    for (; at < wordEnd; at++, bit++) {
      const elf = bytes[at] & 1;
      if (bytes[at] + 11 * elf !== GROUND) return false;
      elves |= elf << bit;
    }
    words[word] = elves;
  }
  return true;
}

/** `cells` are ragged rows, with 1 for an elf. */
function packCells(cells: Uint8Array, { width, height }: Bounds): Bitmap {
  const stride = Math.ceil(width / 32);
  const words = allocate(Int32Array, stride * height);
  const view = viewOf(cells);
  for (let start = 0, row = 0; row < words.length; row += stride) {
    const length = cells.indexOf(ROW_END, start) - start;
    let x = 0;
    for (; x + 4 <= length; x += 4) words[row + (x >>> 5)] |= gatherBytes(view.getInt32(start + x, true)) << x;
    for (; x < length; x++) words[row + (x >>> 5)] |= cells[start + x] << x;
    start += length + 1;
  }
  return crop(words, stride, 0, 0);
}

function listElves(cells: Uint8Array): Float64Array {
  const xy = allocate(Float64Array, 2 * cells.reduce((count, cell) => count + Number(cell === 1), 0));
  for (let at = 0, y = 0, to = 0; at < cells.length; at++, y++) {
    for (let x = 0; cells[at] !== ROW_END; at++, x++) if (cells[at] === 1) [xy[to++], xy[to++]] = [x, y];
  }
  return xy;
}
