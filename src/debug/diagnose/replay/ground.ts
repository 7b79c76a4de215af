import type { Bounds } from "../../../core/geometry.js";
import { AROUND } from "../../explain/directions.js";

type Key = (x: number, y: number) => unknown;

/** A rectangle of ground for a replay. Each cell has a slot, and cells with the same key share one. */
export class Ground {
  readonly box: Bounds;
  /** By slot: 1 if an elf stands there, and how many propose it. */
  readonly taken: Uint8Array;
  readonly claims: Uint8Array;
  readonly #width: number;
  readonly #origin: number;
  /** A cell's slot is the first cell that was met with its key. 0 is a cell that has not been met. */
  readonly #keyed: { key: Key; slots: Int32Array; firstWith: Map<unknown, number> } | null;

  constructor(box: Bounds, key: Key | null) {
    const { x, y, width, height } = box;
    this.box = box;
    this.#width = width;
    this.#origin = -y * width - x;
    this.taken = new Uint8Array(width * height);
    this.claims = new Uint8Array(width * height);
    this.#keyed = key && { key, slots: new Int32Array(width * height), firstWith: new Map() };
  }

  slot(x: number, y: number): number {
    const cell = this.#origin + y * this.#width + x;
    const keyed = this.#keyed;
    if (!keyed) return cell;
    if (keyed.slots[cell] === 0) {
      const name = keyed.key(x, y);
      keyed.slots[cell] = keyed.firstWith.get(name) ?? cell;
      keyed.firstWith.set(name, keyed.slots[cell]);
    }
    return keyed.slots[cell];
  }

  /** The mask of a cell's neighbours that are taken. */
  neighbours(x: number, y: number): number {
    if (this.#keyed) return this.#keyedNeighbours(x, y, this.#keyed.slots);
    const { taken } = this;
    const at = this.#origin + y * this.#width + x;
    const above = at - this.#width;
    const below = at + this.#width;
    const north = taken[above - 1] | (taken[above] << 1) | (taken[above + 1] << 2);
    const south = taken[below - 1] | (taken[below] << 1) | (taken[below + 1] << 2);
    return north | (taken[at - 1] << 3) | (taken[at + 1] << 4) | (south << 5);
  }

  #keyedNeighbours(x: number, y: number, slots: Int32Array): number {
    const at = this.#origin + y * this.#width + x;
    let mask = 0;
    for (let bit = 0; bit < 8; bit++) {
      const { x: dx, y: dy } = AROUND[bit];
      mask |= this.taken[slots[at + dy * this.#width + dx] || this.slot(x + dx, y + dy)] << bit;
    }
    return mask;
  }
}

export function grow({ x, y, width, height }: Bounds, margin: number): Bounds {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

export function encloses(outer: Bounds, { x, y, width, height }: Bounds): boolean {
  return x >= outer.x && y >= outer.y && x + width <= outer.x + outer.width && y + height <= outer.y + outer.height;
}

/** Brings a coordinate into the `size` cells from `first` on, as if their ends were joined. */
export function wrapInto(value: number, first: number, size: number): number {
  return first + ((((value - first) % size) + size) % size);
}
