// Compares sets of elves. A printed frame may have any origin, so only their shapes count.

import { countBits } from "../../core/bits.js";
import { boundsOf, type Point } from "../../core/geometry.js";
import { allocate } from "../../core/limits.js";
import { type Bitmap, countElves, toPositions } from "../../diffusion/bitmap.js";

/** A wrong frame may stick out of the right box by this many cells, and lie this deep inside it. */
const MOST_OUTSIDE = 3;
const MOST_INSIDE = 24;
/** Rows with about this many words in all are enough to tell which offset fits. */
const SAMPLED_WORDS = 500;

export interface Shape extends Bitmap {
  readonly count: number;
}

/** Takes x0, y0, x1, y1, … in any order. Two elves in one cell count as one, as a picture would show them. */
export function shapeOf(xy: ArrayLike<number>, bounds = boundsOf(xy)): Shape {
  const stride = Math.ceil(bounds.width / 32);
  const words = allocate(Int32Array, stride * bounds.height);
  for (let at = 0; at < xy.length; at += 2) {
    const x = xy[at] - bounds.x;
    words[(xy[at + 1] - bounds.y) * stride + (x >>> 5)] |= 1 << x;
  }
  const bitmap = { words, stride, left: bounds.x, bounds };
  return { words, stride, left: bounds.x, bounds, count: countElves(bitmap) };
}

/** x0, y0, x1, y1, … in reading order. */
export function positionsOf(shape: Shape): Int32Array {
  return toPositions(shape, shape.count);
}

export function isSameShape(a: Shape, b: Shape): boolean {
  if (a.count !== b.count || a.bounds.width !== b.bounds.width || a.bounds.height !== b.bounds.height) return false;
  return countShared(a, b, { x: b.bounds.x - a.bounds.x, y: b.bounds.y - a.bounds.y }) === a.count;
}

/** The share of a frame's elves, from 0 to 1, that stand on one of `elves` when it is laid where it fits best. */
export function likeness(frame: Shape, elves: Shape): number {
  return frame.count === 0 ? 1 : countShared(frame, elves, bestOffsets(frame, [elves])[0]) / frame.count;
}

/** Whether a frame can be laid so that each of its elves stands on one of `elves`. */
export function isPartOf(frame: Shape, elves: Shape): boolean {
  return bestOffsets(frame, [elves]).some((offset) => countShared(frame, elves, offset) === frame.count);
}

/** What to add to a frame's coordinates so that most of its elves stand on those of `others`. Ties are all given. */
export function bestOffsets(frame: Shape, others: readonly Shape[]): Point[] {
  const [from, to] = [frame.bounds, others[0].bounds];
  const rowStep = Math.ceil(frame.words.length / SAMPLED_WORDS);
  const xs = offsetsAlong(to.x - from.x, to.width - from.width);
  let best: Point[] = [];
  let most = 0;
  for (const y of offsetsAlong(to.y - from.y, to.height - from.height)) {
    for (const x of xs) {
      const shared = others.reduce((sum, other) => sum + countShared(frame, other, { x, y }, rowStep), 0);
      if (shared > most) [best, most] = [[], shared];
      if (shared === most) best.push({ x, y });
    }
  }
  return best;
}

/** The offsets on one axis that bring either edge of a frame near that of a box with `spare` cells more. */
function offsetsAlong(first: number, spare: number): number[] {
  const [least, most] = [Math.min(first, first + spare), Math.max(first, first + spare)];
  const offsets = new Set<number>();
  for (let step = 0; step <= Math.min(MOST_INSIDE, most - least); step++) offsets.add(least + step).add(most - step);
  for (let step = 1; step <= MOST_OUTSIDE; step++) offsets.add(least - step).add(most + step);
  return [...offsets];
}

/** The cells that hold an elf in both, once `offset` is added to those of `a`. */
export function countShared(a: Shape, b: Shape, offset: Point, rowStep = 1): number {
  const rows = a.bounds.y + offset.y - b.bounds.y;
  const bits = a.left + offset.x - b.left;
  const [words, shift] = [bits >> 5, bits & 31];
  let shared = 0;
  for (let row = 0; row < a.bounds.height; row += rowStep) {
    if (row + rows < 0 || row + rows >= b.bounds.height) continue;
    const start = (row + rows) * b.stride;
    for (let word = 0, other = words; word < a.stride; word++, other++) {
      const low = other >= 0 && other < b.stride ? b.words[start + other] >>> shift : 0;
      const high = shift > 0 && other >= -1 && other + 1 < b.stride ? b.words[start + other + 1] << (32 - shift) : 0;
      shared += countBits(a.words[row * a.stride + word] & (low | high));
    }
  }
  return shared;
}
