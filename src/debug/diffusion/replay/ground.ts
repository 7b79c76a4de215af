import type { Bounds, Point } from "../../../core/geometry.js";

/** Memory that one replay hands on to the next. On a large input, new arrays for each would pile up by the megabyte. */
export class Buffers {
  readonly #byName = new Map<string, ArrayBuffer>();

  /** All zero. The last array of that name must no longer be in use. */
  take<Items extends Uint8Array | Int32Array>(name: string, Type: ArrayType<Items>, length: number): Items {
    const [kept, bytes] = [this.#byName.get(name), length * Type.BYTES_PER_ELEMENT];
    const buffer = kept && kept.byteLength >= bytes ? kept : new ArrayBuffer(bytes + (bytes >> 2));
    this.#byName.set(name, buffer);
    return new Type(buffer, 0, length).fill(0) as Items;
  }
}

type ArrayType<Items> = { BYTES_PER_ELEMENT: number; new (buffer: ArrayBuffer, at: number, length: number): Items };

/** A rectangle of ground for a replay, its cells numbered row by row. */
export class Ground {
  readonly box: Bounds;
  /** What a step south adds to a cell's number. It is a power of two, so that x and y take no division. */
  readonly row: number;
  /** By cell: 1 if an elf stands there, and how many propose it. */
  readonly taken: Uint8Array;
  readonly claims: Uint8Array;
  /** `taken`, for `neighboursIn`. */
  readonly view: DataView;
  readonly #shift: number;

  constructor(box: Bounds, buffers = new Buffers()) {
    this.box = box;
    this.#shift = 32 - Math.clz32(box.width);
    this.row = 1 << this.#shift;
    this.taken = buffers.take("taken", Uint8Array, box.height * this.row);
    this.claims = buffers.take("claims", Uint8Array, this.taken.length);
    this.view = new DataView(this.taken.buffer);
  }

  cell(x: number, y: number): number {
    return ((y - this.box.y) << this.#shift) + x - this.box.x;
  }

  x(cell: number): number {
    return (cell & (this.row - 1)) + this.box.x;
  }

  y(cell: number): number {
    return (cell >> this.#shift) + this.box.y;
  }

  /** What a step adds to a cell's number. */
  offset({ x, y }: Point): number {
    return y * this.row + x;
  }

  /** Fills `xy` with x0, y0, x1, y1, … for some cells. */
  positions(cells: Int32Array, xy: Int32Array): Int32Array {
    for (let at = 0; at < cells.length; at++) {
      xy[2 * at] = this.x(cells[at]);
      xy[2 * at + 1] = this.y(cells[at]);
    }
    return xy;
  }

  cells(xy: Int32Array, cells: Int32Array = new Int32Array(xy.length / 2)): Int32Array {
    for (let at = 0; at < cells.length; at++) cells[at] = this.cell(xy[2 * at], xy[2 * at + 1]);
    return cells;
  }

  /** By cell: 1 if it lies outside a box. */
  outside({ x, y, width, height }: Bounds, buffers: Buffers): Uint8Array {
    const { box } = this;
    const marks = buffers.take("outside", Uint8Array, this.taken.length).fill(1);
    const [left, right] = [Math.max(x, box.x), Math.min(x + width, box.x + box.width)];
    for (let row = Math.max(y, box.y); row < Math.min(y + height, box.y + box.height); row++) {
      marks.fill(0, this.cell(left, row), this.cell(right, row));
    }
    return marks;
  }

  /** By cell: the first cell that has the same key. */
  firstsByKey(key: (x: number, y: number) => unknown): Int32Array {
    const { x: left, y: top, width, height } = this.box;
    const firsts = new Int32Array(this.taken.length);
    const firstWith = new Map<unknown, number>();
    for (let y = top; y < top + height; y++) {
      for (let x = left; x < left + width; x++) {
        const [cell, name] = [this.cell(x, y), key(x, y)];
        firsts[cell] = firstWith.get(name) ?? cell;
        if (firsts[cell] === cell) firstWith.set(name, cell);
      }
    }
    return firsts;
  }
}

/**
 * The mask of a cell's neighbours that are taken. Three cells of a row are read as the bytes of one word, and a
 * product moves their bits side by side into the top byte: 0x01_00_01 × 0x01_02_04_00 has 0b101 there.
 */
export function neighboursIn(view: DataView, row: number, cell: number): number {
  const north = view.getInt32(cell - row - 1, true) & 0x01_01_01;
  const beside = view.getInt32(cell - 1, true) & 0x01_00_01;
  const south = view.getInt32(cell + row - 1, true) & 0x01_01_01;
  return (Math.imul(north | (south << 5), 0x01_02_04_00) | Math.imul(beside, 0x08_00_10_00)) >>> 24;
}

/** The fewest cells between the inner box and the outer one's edge. Negative if it sticks out. */
export function clearance(outer: Bounds, { x, y, width, height }: Bounds): number {
  return Math.min(x - outer.x, y - outer.y, outer.x + outer.width - x - width, outer.y + outer.height - y - height);
}

/** Brings a coordinate into the `size` cells from `first` on, as if their ends were joined. */
export function wrapInto(value: number, first: number, size: number): number {
  return first + ((((value - first) % size) + size) % size);
}
