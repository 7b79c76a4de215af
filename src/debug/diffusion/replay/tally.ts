// A count for each cell, such as of the elves on it.

import { AROUND } from "../../../core/directions.js";
import type { Bounds } from "../../../core/geometry.js";

/** A byte for each cell of a box. If the cells have keys, it is a map, and those with the same key share their count. */
export class Tally {
  readonly #keyOf: ((x: number, y: number) => unknown) | null;
  readonly #byKey = new Map<unknown, number>();
  #bytes = new Uint8Array(0);
  #width = 0;
  /** The index that (0, 0) would have. */
  #origin = 0;

  constructor(keyOf: ((x: number, y: number) => unknown) | null) {
    this.#keyOf = keyOf;
  }

  /** Sets every count to 0. Until the next call, only cells inside the box are used. */
  clear({ x, y, width, height }: Bounds): void {
    if (this.#keyOf) this.#byKey.clear();
    else if (this.#bytes.length < width * height) this.#bytes = new Uint8Array(Math.ceil(1.25 * width * height));
    else this.#bytes.fill(0, 0, width * height);
    this.#width = width | 0;
    this.#origin = (-y * width - x) | 0;
  }

  add(x: number, y: number, count: number): void {
    if (this.#keyOf) this.#byKey.set(this.#keyOf(x, y), this.get(x, y) + count);
    else this.#bytes[this.#origin + y * this.#width + x] += count;
  }

  get(x: number, y: number): number {
    return this.#keyOf ? (this.#byKey.get(this.#keyOf(x, y)) ?? 0) : this.#bytes[this.#origin + y * this.#width + x];
  }

  /** The mask of the neighbours whose count is above 0, with the bits that directions.ts shows. */
  around(x: number, y: number): number {
    if (this.#keyOf) return maskAround(x, y, this.#has);
    const bytes = this.#bytes;
    const at = this.#origin + y * this.#width + x;
    const beside = (has(bytes, at - 1) << 3) | (has(bytes, at + 1) << 4);
    return three(bytes, at - this.#width) | beside | (three(bytes, at + this.#width) << 5);
  }

  readonly #has = (x: number, y: number) => this.get(x, y) > 0;
}

function three(counts: Uint8Array, at: number): number {
  return has(counts, at - 1) | (has(counts, at) << 1) | (has(counts, at + 1) << 2);
}

/** 1 for a count above 0. A branch here could not be predicted. */
function has(counts: Uint8Array, at: number): number {
  return (counts[at] + 255) >> 8;
}

export function maskAround(x: number, y: number, has: (x: number, y: number) => boolean): number {
  let mask = 0;
  for (let bit = 0; bit < AROUND.length; bit++) if (has(x + AROUND[bit].x, y + AROUND[bit].y)) mask |= 1 << bit;
  return mask;
}
