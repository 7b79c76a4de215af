// The form in which elves pass between the parser, the engines and the results.

import { countBits, lowestBit } from "../core/bits.js";
import { type Bounds, NO_BOUNDS } from "../core/geometry.js";
import { allocate, type TypedArrayType } from "../core/limits.js";
import { decode, LF } from "../text/bytes.js";
import { twice } from "./point-set.js";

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
  bounds: NO_BOUNDS,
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

/** `box` is the bounds of `xy`. Throws if a cell is given twice. */
export function toBitmap(xy: Float64Array, box: Bounds): Bitmap {
  const stride = Math.ceil(box.width / 32);
  const words = allocate(Int32Array, stride * box.height);
  for (let at = 0; at < xy.length; at += 2) {
    const x = xy[at] - box.x;
    const word = (xy[at + 1] - box.y) * stride + (x >>> 5);
    if (words[word] & (1 << x)) throw twice(xy, at);
    words[word] |= 1 << x;
  }
  return { words, stride, left: box.x, bounds: box };
}

/** x0, y0, x1, y1, … in reading order. */
export function toPositions<Typed extends Int32Array | Float64Array>(
  { words, stride, left, bounds }: Bitmap,
  count: number,
  type: TypedArrayType<Typed>,
): Typed {
  const positions = allocate(type, 2 * count);
  for (let row = 0, at = 0; row < bounds.height; row++) {
    for (let word = 0; word < stride; word++) {
      for (let elves = words[row * stride + word]; elves !== 0; elves &= elves - 1) {
        positions[at++] = left + 32 * word + lowestBit(elves);
        positions[at++] = bounds.y + row;
      }
    }
  }
  return positions;
}

export function toText({ words, stride, left, bounds: { x, width, height } }: Bitmap): string {
  const text = allocate(Uint8Array, Math.max(0, (width + 1) * height - 1)).fill(GROUND);
  for (let row = 0; row < height; row++) {
    const start = row * (width + 1);
    if (row > 0) text[start - 1] = LF;
    for (let word = 0; word < stride; word++) {
      const first = start + (left - x) + 32 * word;
      for (let elves = words[row * stride + word]; elves !== 0; elves &= elves - 1)
        text[first + lowestBit(elves)] = ELF;
    }
  }
  return decode(text);
}
