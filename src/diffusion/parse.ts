import { checkInteger, show } from "../core/arguments.js";
import { gatherBytes } from "../core/bits.js";
import { InputError } from "../core/errors.js";
import { type Bounds, boundsOf } from "../core/geometry.js";
import { allocate } from "../core/limits.js";
import { type GridInput, toBytes, toText } from "../text/bytes.js";
import { type CleanText, endsRow, guessClean } from "../text/clean.js";
import { findRows } from "../text/find-rows.js";
import { type Alphabet, Reader } from "../text/reader.js";
import { ROW_END } from "../text/rows.js";
import { type Bitmap, crop, GROUND } from "./bitmap.js";
import { checkBoxSize } from "./limits.js";

const ALPHABET: Alphabet = { symbols: [".", "#"], advice: 'A grid holds only "#" for an elf and "." for ground.' };

/** The elves, and the rectangle of cells that the text spells out, ground included. */
export function parseText(input: GridInput): { bitmap: Bitmap; rectangle: Bounds } {
  const clean = guessClean(toBytes(input));
  const bitmap = clean && packClean(clean);
  if (bitmap) return { bitmap, rectangle: { x: 0, y: 0, width: clean.width, height: clean.height } };

  const { cells, width, height } = findRows(new Reader(toText(input), ALPHABET, { ...ALPHABET, blank: 0 }), "ragged");
  if (height === 0) throw new InputError('The input is empty. Expected rows of "#" and ".".', 1, 1);
  const rectangle = { x: 0, y: 0, width, height };
  // Rows of very different lengths can span far more cells than they spell out.
  return { bitmap: packCells(cells, width * height > 8 * cells.length ? measureElves(cells) : rectangle), rectangle };
}

/** Undefined if a byte is out of place. */
function packClean(clean: CleanText): Bitmap | undefined {
  const { bytes, start, width, height, stride } = clean;
  const rowWords = Math.ceil(width / 32);
  const words = allocate(Int32Array, rowWords * height);
  const text = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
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

/** `cells` are ragged rows, with 1 for an elf. `box` holds all the elves. */
function packCells(cells: Uint8Array, box: Bounds): Bitmap {
  const stride = Math.ceil(box.width / 32);
  const words = allocate(Int32Array, stride * box.height);
  const view = new DataView(cells.buffer, cells.byteOffset, cells.length);
  for (let start = 0, row = -box.y; row < box.height; row++) {
    const rowEnd = cells.indexOf(ROW_END, start);
    const width = row < 0 ? 0 : Math.min(box.width, rowEnd - start - box.x);
    let x = 0;
    for (; x + 4 <= width; x += 4)
      words[row * stride + (x >>> 5)] |= gatherBytes(view.getInt32(start + box.x + x, true)) << x;
    for (; x < width; x++) words[row * stride + (x >>> 5)] |= cells[start + box.x + x] << x;
    start = rowEnd + 1;
  }
  return crop(words, stride, box.x, box.y);
}

function measureElves(cells: Uint8Array): Bounds {
  let [left, top, right, bottom] = [cells.length, -1, -1, -1];
  for (let at = 0, y = 0; at < cells.length; at++, y++) {
    for (let x = 0; cells[at] !== ROW_END; at++, x++) {
      if (cells[at] === 0) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      if (top < 0) top = y;
      bottom = y;
    }
  }
  if (top < 0) return { x: 0, y: 0, width: 0, height: 0 };
  checkBoxSize(right - left + 1, bottom - top + 1);
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

/** Throws unless the argument `xy` holds pairs of 32-bit integers. */
export function checkPositions(xy: ArrayLike<number>): void {
  if (typeof xy !== "object" || !Number.isInteger(xy?.length)) {
    throw new TypeError(`xy must be an array of numbers, not ${show(xy)}.`);
  }
  for (let at = 0; at < xy.length; at++) {
    const value = xy[at];
    if (typeof value !== "number" || value !== (value | 0)) checkInteger(`xy[${at}]`, value, -(2 ** 31), 2 ** 31 - 1);
  }
  if (xy.length % 2 !== 0) throw new RangeError(`xy must hold pairs of numbers, but its length is ${xy.length}.`);
}

export function parsePositions(xy: ArrayLike<number>): Bitmap {
  checkPositions(xy);
  if (xy.length === 0) return crop(new Int32Array(0), 0, 0, 0);

  const { x: left, y: top, width, height } = boundsOf(xy);
  checkBoxSize(width, height);

  const stride = Math.ceil(width / 32);
  const words = allocate(Int32Array, stride * height);
  for (let at = 0; at < xy.length; at += 2) {
    const x = xy[at] - left;
    const word = (xy[at + 1] - top) * stride + (x >>> 5);
    if (words[word] & (1 << x)) throw new RangeError(`xy has two elves at (${xy[at]}, ${xy[at + 1]}).`);
    words[word] |= 1 << x;
  }
  // Adding 0 turns -0 into 0.
  return { words, stride, left, bounds: { x: left + 0, y: top + 0, width, height } };
}
