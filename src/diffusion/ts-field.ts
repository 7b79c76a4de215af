// The TypeScript engine: 32 cells to a word, working only in the box round the crowded elves.

import { allocate } from "../limits.js";
import { type Bitmap, crop, lowestBit } from "./bitmap.js";
import { type Field, roomAfter, roomBefore } from "./field.js";

/** The next round's crowded elves are within this many cells of the last round's. */
const SPREAD = 2;
/** Moves reach a row beyond those elves, and their rivals stand two beyond that. */
const BORDER_ROWS = SPREAD + 3;

export class TsField implements Field {
  settled = false;
  #plane: Plane;

  constructor(bitmap: Bitmap) {
    this.#plane = new Plane(bitmap);
  }

  play(first: number, rounds: number): number {
    if (this.#plane.isCramped) this.#plane = new Plane(this.read());
    const plane = this.#plane;
    let played = 0;
    do {
      this.settled = !plane.propose((first + played) % 4);
      plane.move();
      played++;
    } while (played < rounds && !this.settled && !plane.isCramped);
    return played;
  }

  read(): Bitmap {
    return this.#plane.read();
  }
}

/** Words lie column by column, so that a pass can roll down a column and reuse the rows above. */
class Plane {
  readonly #left: number;
  readonly #top: number;
  readonly #columns: number;
  readonly #rows: number;
  readonly #elves: Int32Array;
  // The elves that propose each direction.
  readonly #north: Int32Array;
  readonly #south: Int32Array;
  readonly #west: Int32Array;
  readonly #east: Int32Array;
  // The box round the last round's crowded elves, in cells from the plane's corner.
  #firstX: number;
  #lastX: number;
  #firstY: number;
  #lastY: number;

  constructor({ words, stride, left, bounds }: Bitmap) {
    // The outermost columns of words stay empty, for their neighbours to read.
    const firstColumn = 1 + Math.ceil(roomBefore(bounds.width) / 32);
    const firstRow = roomBefore(bounds.height);
    this.#columns = firstColumn + stride + Math.ceil(roomAfter(bounds.width) / 32) + 1;
    this.#rows = firstRow + bounds.height + roomAfter(bounds.height);
    this.#left = left - 32 * firstColumn;
    this.#top = bounds.y - firstRow;
    this.#firstX = bounds.x - this.#left;
    this.#lastX = this.#firstX + bounds.width - 1;
    this.#firstY = firstRow;
    this.#lastY = firstRow + bounds.height - 1;

    const size = this.#columns * this.#rows;
    const all = allocate(Int32Array, 5 * size);
    const part = (index: number) => all.subarray(index * size, (index + 1) * size);
    this.#elves = part(0);
    this.#north = part(1);
    this.#south = part(2);
    this.#west = part(3);
    this.#east = part(4);
    for (let column = 0; column < stride; column++) {
      const start = (firstColumn + column) * this.#rows + firstRow;
      for (let row = 0; row < bounds.height; row++) this.#elves[start + row] = words[row * stride + column];
    }
  }

  get isCramped(): boolean {
    if (this.#firstY < BORDER_ROWS || this.#lastY >= this.#rows - BORDER_ROWS) return true;
    return this.#firstX - SPREAD - 1 < 32 || this.#lastX + SPREAD + 1 >= 32 * (this.#columns - 1);
  }

  /** Fills in the proposals, and returns whether any elf has a neighbour. */
  propose(first: number): boolean {
    const elves = this.#elves;
    const rows = this.#rows;
    const north = this.#north;
    const south = this.#south;
    const west = this.#west;
    const east = this.#east;
    const top = this.#firstY - SPREAD;
    const bottom = this.#lastY + SPREAD;
    const lastColumn = (this.#lastX + SPREAD) >> 5;
    let firstX = -1;
    let lastX = -1;
    let firstY = rows;
    let lastY = -1;

    for (let column = (this.#firstX - SPREAD) >> 5; column <= lastColumn; column++) {
      const start = column * rows;
      // Which cells have an elf just west of them, on them and just east, in three rows.
      let westAbove = fromWest(elves, start + top - 1, rows);
      let above = elves[start + top - 1];
      let eastAbove = fromEast(elves, start + top - 1, rows);
      let westHere = fromWest(elves, start + top, rows);
      let here = elves[start + top];
      let eastHere = fromEast(elves, start + top, rows);
      let allCrowded = 0;

      for (let y = top; y <= bottom; y++) {
        const at = start + y;
        const westBelow = fromWest(elves, at + 1, rows);
        const below = elves[at + 1];
        const eastBelow = fromEast(elves, at + 1, rows);
        const blockedN = westAbove | above | eastAbove;
        const blockedS = westBelow | below | eastBelow;
        const blockedW = westAbove | westHere | westBelow;
        const blockedE = eastAbove | eastHere | eastBelow;
        const crowded = here & (blockedN | blockedS | blockedW | blockedE);

        // An elf proposes a free direction if those before it in this round's order are blocked.
        const blockedNS = blockedN & blockedS;
        const blockedWE = blockedW & blockedE;
        let toN = ~blockedN;
        let toS = ~blockedS;
        let toW = ~blockedW;
        let toE = ~blockedE;
        if (first !== 1) toS &= blockedN;
        if (first !== 3) toE &= blockedW;
        if (first === 0) {
          toW &= blockedNS;
          toE &= blockedNS;
        } else if (first === 1) {
          toW &= blockedS;
          toE &= blockedS;
          toN &= blockedS & blockedWE;
        } else if (first === 2) {
          toN &= blockedWE;
          toS &= blockedWE;
        } else {
          toN &= blockedE;
          toS &= blockedE;
          toW &= blockedE & blockedNS;
        }
        north[at] = crowded & toN;
        south[at] = crowded & toS;
        west[at] = crowded & toW;
        east[at] = crowded & toE;

        if (crowded !== 0) {
          allCrowded |= crowded;
          if (y < firstY) firstY = y;
          if (y > lastY) lastY = y;
        }
        westAbove = westHere;
        above = here;
        eastAbove = eastHere;
        westHere = westBelow;
        here = below;
        eastHere = eastBelow;
      }
      if (allCrowded === 0) continue;
      if (firstX < 0) firstX = 32 * column + lowestBit(allCrowded);
      lastX = 32 * column + 31 - Math.clz32(allCrowded);
    }
    if (lastY < 0) return false;
    this.#firstX = firstX;
    this.#lastX = lastX;
    this.#firstY = firstY;
    this.#lastY = lastY;
    return true;
  }

  /** Only head-on proposals can collide, so a cell gains an elf if just one of a pair proposed it. */
  move(): void {
    const elves = this.#elves;
    const rows = this.#rows;
    const north = this.#north;
    const south = this.#south;
    const west = this.#west;
    const east = this.#east;
    const lastColumn = (this.#lastX + 1) >> 5;
    for (let column = (this.#firstX - 1) >> 5; column <= lastColumn; column++) {
      const end = column * rows + this.#lastY + 1;
      for (let at = column * rows + this.#firstY - 1; at <= end; at++) {
        const westbound = west[at];
        const eastbound = east[at];
        const westboundNext = west[at + rows];
        const eastboundPrevious = east[at - rows];
        const left =
          (north[at] & ~south[at - 2]) |
          (south[at] & ~north[at + 2]) |
          (westbound & ~((eastbound << 2) | (eastboundPrevious >>> 30))) |
          (eastbound & ~((westbound >>> 2) | (westboundNext << 30)));
        const arrived =
          (north[at + 1] ^ south[at - 1]) |
          (((westbound >>> 1) | (westboundNext << 31)) ^ ((eastbound << 1) | (eastboundPrevious >>> 31)));
        elves[at] = (elves[at] ^ left) | arrived;
      }
    }
  }

  read(): Bitmap {
    const elves = this.#elves;
    const columns = this.#columns;
    const rows = this.#rows;
    const words = allocate(Int32Array, columns * rows);
    for (let column = 0; column < columns; column++) {
      for (let row = 0; row < rows; row++) words[row * columns + column] = elves[column * rows + row];
    }
    return crop(words, columns, this.#left, this.#top);
  }
}

function fromWest(elves: Int32Array, at: number, rows: number): number {
  return (elves[at] << 1) | (elves[at - rows] >>> 31);
}

function fromEast(elves: Int32Array, at: number, rows: number): number {
  return (elves[at] >>> 1) | (elves[at + rows] << 31);
}
