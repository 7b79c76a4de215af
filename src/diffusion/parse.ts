import { checkInteger, show } from "../core/arguments.js";
import { gatherBytes } from "../core/bits.js";
import { InputError } from "../core/errors.js";
import type { Bounds } from "../core/geometry.js";
import { allocate } from "../core/limits.js";
import { type GridInput, toBytes } from "../text/bytes.js";
import { unexpectedAt } from "../text/input-errors.js";
import { type Alphabet, findRows, type Rows } from "../text/rows.js";
import { type Bitmap, crop, ELF, GROUND } from "./bitmap.js";
import { checkBoxSize } from "./limits.js";

const ALPHABET: Alphabet = {
  symbols: [Uint8Array.of(ELF), Uint8Array.of(GROUND)],
  spacesAreCells: false,
  advice: 'A grid holds only "#" for an elf and "." for ground.',
};

/** The elves, and the rectangle of cells that the text spells out, ground included. */
export function parseText(input: GridInput): { bitmap: Bitmap; rectangle: Bounds } {
  const rows = findRows(toBytes(input), ALPHABET);
  if (rows.height === 0) throw new InputError('The input is empty. Expected rows of "#" and ".".', 1, 1);
  const rectangle = { x: 0, y: 0, width: rows.longest(), height: rows.height };
  // Rows of very different lengths can span far more cells than the text has bytes.
  const box = rectangle.width * rectangle.height > 8 * rows.bytes.length ? measureElves(rows) : rectangle;

  const stride = Math.ceil(box.width / 32);
  const words = allocate(Int32Array, stride * box.height);
  const text = new DataView(rows.bytes.buffer, rows.bytes.byteOffset, rows.bytes.length);
  for (let row = 0; row < box.height; row++) {
    const start = rows.start(box.y + row) + box.x;
    packRow(rows.bytes, text, start, Math.min(rows.end(box.y + row), start + box.width), words, row * stride);
  }
  return { bitmap: crop(words, stride, box.x, box.y), rectangle };
}

function packRow(
  bytes: Uint8Array,
  text: DataView,
  start: number,
  end: number,
  words: Int32Array,
  first: number,
): void {
  let at = start;
  for (let word = first; at < end; word++) {
    const wordEnd = Math.min(end, at + 32);
    let elves = 0;
    let bit = 0;
    // Four cells at a time. "#" is odd and 11 less than ".", so its low bit predicts the whole byte.
    for (; at + 4 <= wordEnd; at += 4, bit += 4) {
      const cells = text.getInt32(at, true);
      const lowBits = cells & 0x01010101;
      if (cells + 11 * lowBits !== 0x2e2e2e2e) break;
      elves |= gatherBytes(lowBits) << bit;
    }
    for (; at < wordEnd; at++, bit++) elves |= cellAt(bytes, at) << bit;
    words[word] = elves;
  }
}

/** 1 for an elf, 0 for ground. */
function cellAt(bytes: Uint8Array, at: number): number {
  const elf = bytes[at] & 1;
  if (bytes[at] + 11 * elf !== GROUND) throw unexpectedAt(bytes, at, ALPHABET.advice);
  return elf;
}

function measureElves(rows: Rows): Bounds {
  let [left, top, right, bottom] = [rows.bytes.length, -1, -1, -1];
  for (let y = 0; y < rows.height; y++) {
    const start = rows.start(y);
    for (let at = start; at < rows.end(y); at++) {
      if (cellAt(rows.bytes, at) === 0) continue;
      left = Math.min(left, at - start);
      right = Math.max(right, at - start);
      if (top < 0) top = y;
      bottom = y;
    }
  }
  if (top < 0) return { x: 0, y: 0, width: 0, height: 0 };
  checkBoxSize(right - left + 1, bottom - top + 1);
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

export function parsePositions(xy: ArrayLike<number>): Bitmap {
  if (typeof xy !== "object" || !Number.isInteger(xy?.length)) {
    throw new TypeError(`xy must be an array of numbers, not ${show(xy)}.`);
  }
  if (xy.length % 2 !== 0) throw new RangeError(`xy must hold pairs of numbers, but its length is ${xy.length}.`);
  if (xy.length === 0) return crop(new Int32Array(0), 0, 0, 0);

  const least = [xy[0], xy[1]];
  const most = [xy[0], xy[1]];
  for (let at = 0; at < xy.length; at++) {
    const value = xy[at];
    if (typeof value !== "number" || value !== (value | 0)) checkInteger(`xy[${at}]`, value, -(2 ** 31), 2 ** 31 - 1);
    least[at & 1] = Math.min(least[at & 1], value);
    most[at & 1] = Math.max(most[at & 1], value);
  }
  const [left, top] = least;
  const [width, height] = [most[0] - left + 1, most[1] - top + 1];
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
