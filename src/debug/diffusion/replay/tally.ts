// A count for each cell, such as of the elves on it.

import { AROUND } from "../../../core/directions.js";
import type { Bounds } from "../../../core/geometry.js";

export interface Tally {
  /** Sets every count to 0. Until the next call, only cells inside the box are used. */
  clear(box: Bounds): void;
  add(x: number, y: number, count: number): void;
  get(x: number, y: number): number;
  /** The mask of the neighbours whose count is above 0, with the bits that directions.ts shows. */
  around(x: number, y: number): number;
}

/** A byte for each cell of the box. */
export class ByteTally implements Tally {
  #counts = new Uint8Array(0);
  #width = 0;
  /** The index that (0, 0) would have. */
  #origin = 0;

  clear({ x, y, width, height }: Bounds): void {
    if (this.#counts.length < width * height) this.#counts = new Uint8Array(Math.ceil(1.25 * width * height));
    else this.#counts.fill(0, 0, width * height);
    this.#width = width | 0;
    this.#origin = (-y * width - x) | 0;
  }

  add(x: number, y: number, count: number): void {
    this.#counts[this.#origin + y * this.#width + x] += count;
  }

  get(x: number, y: number): number {
    return this.#counts[this.#origin + y * this.#width + x];
  }

  around(x: number, y: number): number {
    const counts = this.#counts;
    const width = this.#width;
    const at = this.#origin + y * width + x;
    const beside = (has(counts, at - 1) << 3) | (has(counts, at + 1) << 4);
    return three(counts, at - width) | beside | (three(counts, at + width) << 5);
  }
}

function three(counts: Uint8Array, at: number): number {
  return has(counts, at - 1) | (has(counts, at) << 1) | (has(counts, at + 1) << 2);
}

/** 1 for a count above 0. A branch here could not be predicted. */
function has(counts: Uint8Array, at: number): number {
  return (counts[at] + 255) >> 8;
}

/** Cells that have the same key share their count. */
export class KeyedTally implements Tally {
  readonly #counts = new Map<unknown, number>();
  readonly #keyOf: (x: number, y: number) => unknown;

  constructor(keyOf: (x: number, y: number) => unknown) {
    this.#keyOf = keyOf;
  }

  clear(): void {
    this.#counts.clear();
  }

  add(x: number, y: number, count: number): void {
    const key = this.#keyOf(x, y);
    this.#counts.set(key, (this.#counts.get(key) ?? 0) + count);
  }

  get(x: number, y: number): number {
    return this.#counts.get(this.#keyOf(x, y)) ?? 0;
  }

  around(x: number, y: number): number {
    return maskAround(x, y, (x, y) => this.get(x, y) > 0);
  }
}

export function maskAround(x: number, y: number, has: (x: number, y: number) => boolean): number {
  let mask = 0;
  for (let bit = 0; bit < AROUND.length; bit++) if (has(x + AROUND[bit].x, y + AROUND[bit].y)) mask |= 1 << bit;
  return mask;
}
