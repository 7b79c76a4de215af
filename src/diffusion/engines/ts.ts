// The TypeScript engine: bit-parallel on 32-bit words, and only in the box around the crowded elves.
//
// A word holds 26 cells in its middle bits. Read together with three cells of each neighbour, it knows
// everything that decides its next round, so one pass down each column of words plays the round.

import { lowestBit } from "../../core/bits.js";
import { allocate, MAX_JOB_BYTES, outOfMemory } from "../../core/limits.js";
import { type Bitmap, crop } from "../bitmap.js";
import { type Grid, roomAfter, roomBefore } from "./grid.js";

const CELLS = 26;
const HALO = 3;
const CORE = 0x1ffffff8;
/** The next round's crowded elves are within two cells of the last round's, and move one further. */
const REACH = 3;
/** A pass reads three rows beyond those that it writes. */
const BORDER_ROWS = REACH + 3;

export class TsGrid implements Grid {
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
      this.settled = !plane.playRound((first + played) % 4);
      played++;
    } while (played < rounds && !this.settled && !plane.isCramped);
    return played;
  }

  read(): Bitmap {
    return this.#plane.read();
  }
}

class Plane {
  readonly #left: number;
  readonly #top: number;
  readonly #columns: number;
  readonly #rows: number;
  /** Column after column. A round reads one and writes the other; they differ only near the crowd. */
  #elves: Int32Array;
  #next: Int32Array;
  // The box around the last round's crowded elves, in cells from the plane's corner.
  #firstX = 0;
  #lastX = 0;
  #firstY = 0;
  #lastY = 0;

  constructor({ words, stride, left, bounds }: Bitmap) {
    // The outermost columns stay empty, for their neighbours to read.
    const firstColumn = 1 + Math.ceil(roomBefore(bounds.width) / CELLS);
    const usedColumns = Math.ceil((bounds.x - left + bounds.width) / CELLS);
    const firstRow = roomBefore(bounds.height);
    this.#columns = firstColumn + usedColumns + Math.ceil(roomAfter(bounds.width) / CELLS) + 1;
    this.#rows = firstRow + bounds.height + roomAfter(bounds.height);
    this.#left = left - CELLS * firstColumn;
    this.#top = bounds.y - firstRow;
    // Coordinates may be stored as floats, and `| 0` keeps those out of the hot loop.
    this.#firstX = (bounds.x - this.#left) | 0;
    this.#lastX = (this.#firstX + bounds.width - 1) | 0;
    this.#firstY = firstRow;
    this.#lastY = (firstRow + bounds.height - 1) | 0;

    const bytes = 2 * Int32Array.BYTES_PER_ELEMENT * this.#columns * this.#rows;
    if (bytes > MAX_JOB_BYTES) throw outOfMemory(bytes);
    this.#elves = allocate(Int32Array, this.#columns * this.#rows);
    this.#next = allocate(Int32Array, this.#columns * this.#rows);
    for (let row = 0; row < bounds.height; row++) {
      for (let column = 0; column < usedColumns; column++) {
        const word = (column * CELLS) >>> 5;
        const bit = (column * CELLS) & 31;
        const high = bit > 32 - CELLS && word + 1 < stride ? words[row * stride + word + 1] << (32 - bit) : 0;
        const cells = (((words[row * stride + word] >>> bit) | high) << HALO) & CORE;
        // Memory that is never written costs nothing.
        if (cells !== 0) this.#elves[(firstColumn + column) * this.#rows + firstRow + row] = cells;
      }
    }
  }

  get isCramped(): boolean {
    if (this.#firstY < BORDER_ROWS || this.#lastY >= this.#rows - BORDER_ROWS) return true;
    return this.#firstX - REACH < CELLS || this.#lastX + REACH >= CELLS * (this.#columns - 1);
  }

  /** Returns whether any elf had a neighbour. */
  playRound(first: number): boolean {
    const firstColumn = ((this.#firstX - REACH) / CELLS) | 0;
    const lastColumn = ((this.#lastX + REACH) / CELLS) | 0;
    const top = this.#firstY - REACH;
    const bottom = this.#lastY + REACH;
    let firstX = -1;
    for (let column = firstColumn; column <= lastColumn; column++) {
      const crowded = this.#sweep(first, column, top, bottom);
      if (crowded === 0) continue;
      if (firstX < 0) firstX = CELLS * column + lowestBit(crowded) - HALO;
      this.#lastX = CELLS * column + 31 - Math.clz32(crowded) - HALO;
    }
    if (firstX < 0) return false;
    this.#firstX = firstX;
    this.#firstY = top;
    this.#lastY = bottom;
    while (!this.#hasCrowded(this.#firstY, firstColumn, lastColumn)) this.#firstY++;
    while (!this.#hasCrowded(this.#lastY, firstColumn, lastColumn)) this.#lastY--;
    const previous = this.#elves;
    this.#elves = this.#next;
    this.#next = previous;
    return true;
  }

  #hasCrowded(y: number, firstColumn: number, lastColumn: number): boolean {
    const elves = this.#elves;
    const rows = this.#rows;
    for (let at = firstColumn * rows + y; at <= lastColumn * rows + y; at += rows) {
      const outer = withHalo(elves, at - 1, rows) | withHalo(elves, at + 1, rows);
      const three = outer | withHalo(elves, at, rows);
      if (elves[at] & (outer | (three << 1) | (three >> 1))) return true;
    }
    return false;
  }

  /** Writes a column's rows `top` to `bottom` as the round leaves them. Returns its crowded elves' union. */
  #sweep(first: number, column: number, top: number, bottom: number): number {
    const elves = this.#elves;
    const next = this.#next;
    const rows = this.#rows;
    const start = column * rows;
    let above = withHalo(elves, start + top - 1, rows);
    let here = withHalo(elves, start + top, rows);
    // The two rows above as the round has left them so far, and their elves that would go south.
    let nextTwoAbove = elves[start + top - 2];
    let nextAbove = above;
    let southboundTwoAbove = 0;
    let southboundAbove = 0;
    let allCrowded = 0;

    const end = start + bottom + 2;
    for (let at = start + top; at <= end; at = (at + 1) | 0) {
      const below = withHalo(elves, (at + 1) | 0, rows);
      const three = above | here | below;
      const blockedN = above | (above << 1) | (above >> 1);
      const blockedS = below | (below << 1) | (below >> 1);
      const blockedW = three << 1;
      const blockedE = three >> 1;
      const crowded = here & (above | below | blockedW | blockedE);

      // An elf is bound for a direction if all those before it in the round's order are blocked.
      let north = crowded;
      let south = crowded;
      let west = crowded;
      let east = crowded;
      if (first === 0) {
        south &= blockedN;
        west = south & blockedS;
        east = west & blockedW;
      } else if (first === 1) {
        west &= blockedS;
        east = west & blockedW;
        north = east & blockedE;
      } else if (first === 2) {
        east &= blockedW;
        north = east & blockedE;
        south = north & blockedN;
      } else {
        north &= blockedE;
        south = north & blockedN;
        west = south & blockedS;
      }

      // Only head-on pairs can collide, so a free cell gains an elf if just one of the two is bound for it.
      const arrivedHere = ((east << 1) ^ (west >> 1)) & ~three;
      const arrivedAbove = (southboundTwoAbove ^ north) & ~blockedN;
      next[(at - 2) | 0] = (nextTwoAbove ^ (southboundTwoAbove & arrivedAbove)) & CORE;
      nextTwoAbove = nextAbove | arrivedAbove;
      nextAbove =
        here ^ arrivedHere ^ (east & (arrivedHere >> 1)) ^ (west & (arrivedHere << 1)) ^ (north & arrivedAbove);
      southboundTwoAbove = southboundAbove;
      southboundAbove = south;
      above = here;
      here = below;
      allCrowded |= crowded;
    }
    return allCrowded & CORE;
  }

  read(): Bitmap {
    const elves = this.#elves;
    const rows = this.#rows;
    const stride = Math.ceil((this.#columns * CELLS) / 32);
    const words = allocate(Int32Array, stride * rows);
    for (let column = 0; column < this.#columns; column++) {
      const word = (column * CELLS) >>> 5;
      const bit = (column * CELLS) & 31;
      for (let row = 0; row < rows; row++) {
        const cells = elves[column * rows + row] >> HALO;
        if (cells === 0) continue;
        words[row * stride + word] |= cells << bit;
        if (bit > 32 - CELLS) words[row * stride + word + 1] |= cells >> (32 - bit);
      }
    }
    return crop(words, stride, this.#left, this.#top);
  }
}

/** `| 0` spares each sum a test for overflow. */
function withHalo(elves: Int32Array, at: number, rows: number): number {
  return elves[at] | (elves[(at - rows) | 0] >> CELLS) | (elves[(at + rows) | 0] << CELLS);
}
