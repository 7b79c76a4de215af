// The form in which elves pass between the parser, the engines and the results.

import { countBits, lowestBit } from "../core/bits.js";
import { LimitError } from "../core/errors.js";
import type { Bounds } from "../core/geometry.js";
import { allocate, checkTextLength } from "../core/limits.js";
import { decode, LF } from "../text/bytes.js";

export const ELF = 35; // #
export const GROUND = 46; // .

/** One bit a cell, row after row from `bounds.y` on. Never changed once made, so it can be shared. */
export interface Bitmap {
  readonly words: Int32Array;
  /** Words in a row. */
  readonly stride: number;
  /** The x of each row's bit 0: up to 31 less than `bounds.x`. */
  readonly left: number;
  readonly bounds: Readonly<Bounds>;
}

export const NO_ELVES: Bitmap = {
  words: /* @__PURE__ */ new Int32Array(0),
  stride: 0,
  left: 0,
  bounds: { x: 0, y: 0, width: 0, height: 0 },
};

/** Copies the rows and words that hold elves. The first cell of `words` is at (`left`, `top`). */
export function crop(words: Int32Array, stride: number, left: number, top: number): Bitmap {
  // Each column of words, merged.
  const unions = allocate(Int32Array, stride);
  let firstRow = -1;
  let lastRow = -1;
  for (let row = 0, at = 0; at < words.length; row++) {
    for (let word = 0; word < stride; word++, at++) {
      if (words[at] === 0) continue;
      unions[word] |= words[at];
      if (firstRow < 0) firstRow = row;
      lastRow = row;
    }
  }
  if (lastRow < 0) return NO_ELVES;

  let firstWord = 0;
  while (unions[firstWord] === 0) firstWord++;
  let lastWord = stride - 1;
  while (unions[lastWord] === 0) lastWord--;
  const west = 32 * firstWord + lowestBit(unions[firstWord]);
  const east = 32 * lastWord + 31 - Math.clz32(unions[lastWord]);
  const bounds = { x: left + west, y: top + firstRow, width: east - west + 1, height: lastRow - firstRow + 1 };

  const croppedStride = lastWord - firstWord + 1;
  const cropped = allocate(Int32Array, croppedStride * bounds.height);
  for (let row = firstRow, to = 0; row <= lastRow; row++) {
    for (let at = row * stride + firstWord; at <= row * stride + lastWord; at++, to++) {
      // Memory that is never written costs nothing.
      if (words[at] !== 0) cropped[to] = words[at];
    }
  }
  return { words: cropped, stride: croppedStride, left: left + 32 * firstWord, bounds };
}

export function countElves({ words }: Bitmap): number {
  let count = 0;
  for (let at = 0; at < words.length; at++) count += countBits(words[at]);
  return count;
}

/** Visits the elves in reading order. */
function forEachElf({ words, stride, left, bounds }: Bitmap, visit: (x: number, y: number) => void): void {
  for (let row = 0; row < bounds.height; row++) {
    for (let word = 0; word < stride; word++) {
      for (let elves = words[row * stride + word]; elves !== 0; elves &= elves - 1) {
        visit(left + 32 * word + lowestBit(elves), bounds.y + row);
      }
    }
  }
}

export function toPositions(bitmap: Bitmap, count: number): Int32Array {
  const { x, y, width, height } = bitmap.bounds;
  if (Math.min(x, y) < -(2 ** 31) || Math.max(x + width, y + height) > 2 ** 31) {
    throw new LimitError("An elf has walked past the limit of 32-bit coordinates.");
  }
  const positions = allocate(Int32Array, 2 * count);
  let at = 0;
  forEachElf(bitmap, (elfX, elfY) => {
    positions[at++] = elfX;
    positions[at++] = elfY;
  });
  return positions;
}

export function toText(bitmap: Bitmap): string {
  const { x, y, width, height } = bitmap.bounds;
  const length = Math.max(0, (width + 1) * height - 1);
  checkTextLength(length);
  const text = allocate(Uint8Array, length).fill(GROUND);
  for (let at = width; at < length; at += width + 1) text[at] = LF;
  forEachElf(bitmap, (elfX, elfY) => {
    text[(elfY - y) * (width + 1) + elfX - x] = ELF;
  });
  return decode(text);
}
