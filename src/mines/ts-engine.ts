// The TypeScript engine. Along each row it keeps three column sums, so a cell costs three reads.

import { allocate } from "../limits.js";
import { CR, LF } from "../text/bytes.js";
import type { Board, Marks } from "./engines.js";

const DIGIT_0 = 48;

export function annotate(board: Board, { mine, empty, zero }: Marks): Uint8Array | undefined {
  const { bytes, start, width, height, stride, terminated } = board;
  const out = allocate(Uint8Array, (width + 1) * height - (terminated ? 0 : 1));
  for (let y = 0; y < height; y++) {
    const row = start + y * stride;
    const target = y * (width + 1);
    // A missing row is read as this one, and then masked out.
    const hasAbove = y > 0 ? 1 : 0;
    const hasBelow = y < height - 1 ? 1 : 0;
    const above = row - hasAbove * stride;
    const below = row + hasBelow * stride;
    let west = 0;
    let here =
      (equal(bytes[above], mine) & hasAbove) + equal(bytes[row], mine) + (equal(bytes[below], mine) & hasBelow);
    let known = 1;
    for (let x = 0; x < width; x++) {
      const next = x + 1;
      const east =
        next === width
          ? 0
          : (equal(bytes[above + next], mine) & hasAbove) +
            equal(bytes[row + next], mine) +
            (equal(bytes[below + next], mine) & hasBelow);
      const count = west + here + east;
      const digit = DIGIT_0 + count + equal(count, 0) * (zero - DIGIT_0);
      const isMine = equal(bytes[row + x], mine);
      known &= isMine | equal(bytes[row + x], empty);
      out[target + x] = digit + isMine * (mine - digit);
      west = here;
      here = east;
    }
    if (!known) return undefined;
    if (hasBelow && (bytes[below - 1] !== LF || (stride > width + 1 && bytes[row + width] !== CR))) return undefined;
    if (hasBelow || terminated) out[target + width] = LF;
  }
  return out;
}

export function count(mines: Uint8Array, width: number, out: Uint8Array): void {
  for (let row = 0; row < mines.length; row += width) {
    const hasAbove = row > 0 ? 1 : 0;
    const hasBelow = row + width < mines.length ? 1 : 0;
    const above = row - hasAbove * width;
    const below = row + hasBelow * width;
    let west = 0;
    let self = nonZero(mines[row]);
    let here = (nonZero(mines[above]) & hasAbove) + self + (nonZero(mines[below]) & hasBelow);
    for (let x = 1; x < width; x++) {
      const next = nonZero(mines[row + x]);
      const east = (nonZero(mines[above + x]) & hasAbove) + next + (nonZero(mines[below + x]) & hasBelow);
      out[row + x - 1] = west + here + east - self;
      west = here;
      here = east;
      self = next;
    }
    out[row + width - 1] = west + here - self;
  }
}

// 1 or 0 for bytes, by arithmetic: on a random board, a branch would often be mispredicted.

function equal(a: number, b: number): number {
  return ((a ^ b) - 1) >>> 31;
}

function nonZero(byte: number): number {
  return (byte + 255) >> 8;
}
