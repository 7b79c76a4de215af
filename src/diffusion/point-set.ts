import { allocate } from "../core/limits.js";

/** Cells anywhere on the plane, numbered in the order that they came. A hash table, with no key to make or box. */
export class PointSet {
  /** x0, y0, x1, y1, …, and then spare room. */
  xy: Float64Array;
  size = 0;
  /** A point's number plus 1, or 0. A point that moves leaves its old slot behind, where it no longer matches. */
  #slots: Int32Array;
  #usedSlots = 0;

  /** Takes over an argument `xy`, and throws if it gives a cell twice. */
  constructor(xy: Float64Array = new Float64Array(0)) {
    this.xy = xy;
    this.#slots = slotsFor(xy.length / 2);
    for (let at = 0; at < xy.length; at += 2) {
      const slot = this.#slotOf(xy[at], xy[at + 1]);
      if (this.#slots[slot] !== 0) throw twice(xy, at);
      this.#slots[slot] = this.#usedSlots = ++this.size;
    }
  }

  static of(xy: ArrayLike<number>): PointSet {
    return new PointSet(new Float64Array(xy));
  }

  /** The number of the point on a cell, or -1. */
  indexOf(x: number, y: number): number {
    return this.#slots[this.#slotOf(x, y)] - 1;
  }

  /** Returns the cell's number, whether or not it is new. */
  add(x: number, y: number): number {
    const known = this.indexOf(x, y);
    if (known >= 0) return known;
    if (2 * this.size === this.xy.length) {
      const larger = allocate(Float64Array, 4 * this.size + 64);
      larger.set(this.xy);
      this.xy = larger;
    }
    this.move(this.size++, x, y);
    return this.size - 1;
  }

  /** Takes a point to a cell that has none. */
  move(index: number, x: number, y: number): void {
    this.#slots[this.#slotOf(x, y)] = index + 1;
    this.xy[2 * index] = x;
    this.xy[2 * index + 1] = y;
    if (2 * ++this.#usedSlots <= this.#slots.length) return;
    this.#slots = slotsFor(this.size);
    this.#usedSlots = this.size;
    for (let point = 0; point < this.size; point++) {
      this.#slots[this.#slotOf(this.xy[2 * point], this.xy[2 * point + 1])] = point + 1;
    }
  }

  /** The slot that has the cell, or else the free one where it belongs. */
  #slotOf(x: number, y: number): number {
    const { xy } = this;
    const slots = this.#slots;
    const last = slots.length - 1;
    const mixed = Math.imul(x, 0x9e3779b1) + Math.imul(y ^ (y >>> 16), 0x85ebca77);
    let slot = Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae3d) >>> Math.clz32(last);
    for (let at = 2 * slots[slot]; at !== 0 && (xy[at - 2] !== x || xy[at - 1] !== y); at = 2 * slots[slot]) {
      slot = (slot + 1) & last;
    }
    return slot;
  }
}

/** A power of two, and at least four for each point, since most searches are for a cell that has none. */
function slotsFor(points: number): Int32Array {
  return allocate(Int32Array, 2 ** (34 - Math.clz32(points)));
}

export function twice(xy: ArrayLike<number>, at: number): RangeError {
  return new RangeError(`xy has two elves at (${xy[at]}, ${xy[at + 1]}).`);
}
