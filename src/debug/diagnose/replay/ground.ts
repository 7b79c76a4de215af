import type { Bounds, Point } from "../../../core/geometry.js";
import { AROUND } from "../../explain/directions.js";

type Key = (x: number, y: number) => unknown;

/**
 * A rectangle of ground for a replay, its cells numbered row by row. Each cell has a slot in `taken` and
 * `claims`. That is its own number, unless a key makes several cells share one.
 */
export class Ground {
  readonly box: Bounds;
  /** By slot: 1 if an elf stands there, and how many propose it. */
  readonly taken: Uint8Array;
  readonly claims: Uint8Array;
  /** A row holds 2 ** shift cells, so that a cell's x and y take no division. */
  readonly #shift: number;
  readonly #rows: DataView;
  readonly #around: Int32Array;
  /** A cell's slot is the first cell that was met with its key. 0 is a cell that has not been met. */
  readonly #keyed: { key: Key; slots: Int32Array; firstWith: Map<unknown, number> } | null;

  constructor(box: Bounds, key: Key | null = null) {
    this.box = box;
    this.#shift = 32 - Math.clz32(box.width);
    this.taken = new Uint8Array(box.height << this.#shift);
    this.claims = new Uint8Array(this.taken.length);
    this.#rows = new DataView(this.taken.buffer);
    this.#around = Int32Array.from(AROUND.map((step) => this.offset(step)));
    this.#keyed = key && { key, slots: new Int32Array(this.taken.length), firstWith: new Map() };
  }

  cell(x: number, y: number): number {
    return ((y - this.box.y) << this.#shift) + x - this.box.x;
  }

  x(cell: number): number {
    return (cell & ((1 << this.#shift) - 1)) + this.box.x;
  }

  y(cell: number): number {
    return (cell >> this.#shift) + this.box.y;
  }

  /** What a step adds to a cell's number. */
  offset({ x, y }: Point): number {
    return (y << this.#shift) + x;
  }

  /** x0, y0, x1, y1, … for some cells. */
  positions(cells: Int32Array): Int32Array {
    const xy = new Int32Array(2 * cells.length);
    for (let at = 0; at < cells.length; at++) {
      xy[2 * at] = this.x(cells[at]);
      xy[2 * at + 1] = this.y(cells[at]);
    }
    return xy;
  }

  cells(xy: Int32Array): Int32Array {
    const cells = new Int32Array(xy.length / 2);
    for (let at = 0; at < cells.length; at++) cells[at] = this.cell(xy[2 * at], xy[2 * at + 1]);
    return cells;
  }

  /** By cell: 1 if it lies outside a box. */
  outside({ x, y, width, height }: Bounds): Uint8Array {
    const { box } = this;
    const marks = new Uint8Array(this.taken.length).fill(1);
    const [left, right] = [Math.max(x, box.x), Math.min(x + width, box.x + box.width)];
    for (let row = Math.max(y, box.y); row < Math.min(y + height, box.y + box.height); row++) {
      marks.fill(0, this.cell(left, row), this.cell(right, row));
    }
    return marks;
  }

  slot(cell: number): number {
    return this.#keyed ? this.#keyed.slots[cell] || this.#meet(cell) : cell;
  }

  /** The mask of a cell's neighbours that are taken. */
  neighbours(cell: number): number {
    if (this.#keyed) return this.#keyedNeighbours(cell);
    // Three cells of a row are read as the bytes of one word, and a product gathers them into three bits.
    const row = 1 << this.#shift;
    const north = this.#rows.getInt32(cell - row - 1, true) & 0x10101;
    const beside = this.#rows.getInt32(cell - 1, true) & 0x10001;
    const south = this.#rows.getInt32(cell + row - 1, true) & 0x10101;
    return (Math.imul(north | (south << 5), 0x1020400) | Math.imul(beside, 0x8001000)) >>> 24;
  }

  #keyedNeighbours(cell: number): number {
    let mask = 0;
    for (let bit = 0; bit < 8; bit++) mask |= this.taken[this.slot(cell + this.#around[bit])] << bit;
    return mask;
  }

  #meet(cell: number): number {
    if (!this.#keyed) return cell;
    const { key, slots, firstWith } = this.#keyed;
    const name = key(this.x(cell), this.y(cell));
    slots[cell] = firstWith.get(name) ?? cell;
    if (slots[cell] === cell) firstWith.set(name, cell);
    return slots[cell];
  }
}
