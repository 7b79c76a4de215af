// Elves as x0, y0, x1, y1, … Inside, these are floats, since an elf may walk past the 32 bits that go in and out.

import { checkInteger, show } from "../core/arguments.js";
import { allocate } from "../core/limits.js";

/** Throws unless the argument `xy` holds pairs of 32-bit integers. */
export function checkPositions(xy: ArrayLike<number>): Float64Array {
  if (typeof xy !== "object" || !Number.isInteger(xy?.length) || xy.length < 0) {
    throw new TypeError(`xy must be an array of numbers, not ${show(xy)}.`);
  }
  const positions = allocate(Float64Array, xy.length);
  for (let at = 0; at < xy.length; at++) {
    const value = xy[at];
    if (typeof value !== "number" || value !== (value | 0)) checkCoordinate(`xy[${at}]`, value);
    positions[at] = value | 0;
  }
  if (xy.length % 2 !== 0) throw new RangeError(`xy must hold pairs of numbers, but its length is ${xy.length}.`);
  return positions;
}

export function checkCoordinate(name: string, value: unknown): number {
  return checkInteger(name, value, -(2 ** 31), 2 ** 31 - 1);
}

export function joinPositions(lists: Float64Array[]): Float64Array {
  const all = allocate(
    Float64Array,
    lists.reduce((length, list) => length + list.length, 0),
  );
  let at = 0;
  for (const list of lists) {
    all.set(list, at);
    at += list.length;
  }
  return all;
}

/** Sorts in place. A pair is one 64-bit number with y as its upper half, once x has lost its sign. */
export function sortPositions(xy: Int32Array): Int32Array {
  for (let at = 0; at < xy.length; at += 2) xy[at] ^= 1 << 31;
  new BigInt64Array(xy.buffer).sort();
  for (let at = 0; at < xy.length; at += 2) xy[at] ^= 1 << 31;
  return xy;
}

/** Makes one list in reading order from some that each are. */
export function mergePositions(lists: Int32Array[]): Int32Array {
  if (lists.length <= 1) return lists[0] ?? new Int32Array(0);
  const a = mergePositions(lists.slice(0, lists.length >> 1));
  const b = mergePositions(lists.slice(lists.length >> 1));
  const all = allocate(Int32Array, a.length + b.length);
  for (let inA = 0, inB = 0, at = 0; at < all.length; ) {
    const isA = inB === b.length || (inA < a.length && (a[inA + 1] - b[inB + 1] || a[inA] - b[inB]) < 0);
    all[at++] = isA ? a[inA++] : b[inB++];
    all[at++] = isA ? a[inA++] : b[inB++];
  }
  return all;
}
