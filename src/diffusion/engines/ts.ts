// The TypeScript engine: columns of 32-bit words, one after another, and the runs of them that are awake.

import { allocate, MAX_JOB_BYTES, outOfMemory } from "../../core/limits.js";
import { type Bitmap, crop } from "../bitmap.js";
import { type Grid, roomAfter, roomBefore } from "./grid.js";
import { Runs } from "./ts-runs.js";
import { CELLS, CORE, HALO, sweep } from "./ts-sweep.js";

/** The next round's crowded elves are within two cells of the last round's, and move one further. */
const REACH = 3;
/** The words at each end of a column that no run may hold, so that runs of different columns are never joined. */
const BORDER_ROWS = 5;
const WEST_EDGE = ((1 << REACH) - 1) << HALO;
const EAST_EDGE = WEST_EDGE << (CELLS - REACH);
/** A run is trimmed to its crowd in pieces this long, so that it can break where the crowd has. */
const PIECE_ROWS = 128;

export class TsGrid implements Grid {
  isSettled = false;
  isCramped = false;
  readonly #left: number;
  readonly #top: number;
  readonly #columns: number;
  readonly #rows: number;
  /** A round reads one and writes the other; they differ only near the crowd. */
  #elves: Int32Array;
  #next: Int32Array;
  readonly #crowd: Int32Array;
  /** 1 for each column that has ever been awake. No other holds an elf. */
  readonly #isUsed: Uint8Array;
  /** The runs that the next round sweeps. */
  readonly #awake = new Runs();
  // What a round wakes: in the crowd's own columns, in those to the west and east, and in either of those.
  readonly #own = new Runs();
  readonly #west = new Runs();
  readonly #east = new Runs();
  readonly #beside = new Runs();

  constructor(bitmap: Bitmap) {
    const { left, bounds } = bitmap;
    // The outermost columns stay empty and asleep, for their neighbours to read.
    const firstColumn = 1 + Math.ceil(roomBefore(bounds.width) / CELLS);
    const usedColumns = Math.ceil((bounds.x - left + bounds.width) / CELLS);
    const firstRow = roomBefore(bounds.height);
    const columns = firstColumn + usedColumns + Math.ceil(roomAfter(bounds.width) / CELLS) + 1;
    const rows = firstRow + bounds.height + roomAfter(bounds.height);
    const bytes = 2 * Int32Array.BYTES_PER_ELEMENT * columns * rows;
    if (bytes > MAX_JOB_BYTES) throw outOfMemory(bytes);

    // Sizes may be stored as floats, and `| 0` keeps those out of the hot loop.
    this.#columns = columns | 0;
    this.#rows = rows | 0;
    this.#left = left - CELLS * firstColumn;
    this.#top = bounds.y - firstRow;
    this.#elves = allocate(Int32Array, columns * rows);
    this.#next = allocate(Int32Array, columns * rows);
    this.#crowd = allocate(Int32Array, rows);
    this.#isUsed = allocate(Uint8Array, columns);
    this.#fill(bitmap, firstColumn, firstRow);
    // Until a round has been played, any elf may be crowded.
    for (let column = firstColumn; column < firstColumn + usedColumns; column++) {
      if (!this.#isUsed[column]) continue;
      const top = (column * rows + firstRow) | 0;
      this.#wake(this.#elves, 0, top, (top + bounds.height - 1) | 0, CORE);
    }
    this.#joinWoken();
  }

  #fill({ words, stride }: Bitmap, firstColumn: number, firstRow: number): void {
    const elves = this.#elves;
    for (let at = 0; at < words.length; at++) {
      // Memory that is never written costs nothing.
      if (words[at] === 0) continue;
      const row = (at / stride) | 0;
      const x = 32 * (at - row * stride);
      for (let column = Math.floor(x / CELLS); CELLS * column < x + 32; column++) {
        const shift = x - CELLS * column + HALO;
        const cells = (shift >= 0 ? words[at] << shift : words[at] >>> -shift) & CORE;
        if (cells === 0) continue;
        elves[(firstColumn + column) * this.#rows + firstRow + row] |= cells;
        this.#isUsed[firstColumn + column] = 1;
      }
    }
  }

  play(first: number, rounds: number): number {
    let played = 0;
    do this.isSettled = !this.#playRound((first + played++) % 4);
    while (played < rounds && !this.isSettled && !this.isCramped);
    return played;
  }

  /** Returns whether any elf had a neighbour. */
  #playRound(first: number): boolean {
    const elves = this.#elves;
    const { ends, length } = this.#awake;
    for (let run = 0; run < length; run += 2) {
      const top = ends[run];
      const crowded = sweep(first, elves, this.#next, this.#crowd, this.#rows, top, ends[run + 1]);
      if (crowded !== 0) this.#wake(this.#crowd, top, top, ends[run + 1], crowded);
    }
    if (this.#own.length === 0) return false;
    this.#joinWoken();
    this.#elves = this.#next;
    this.#next = elves;
    return true;
  }

  /** Wakes the words near the crowd in a run. `crowd[0]` is that of word `origin`, and `union` is all of it merged. */
  #wake(crowd: Int32Array, origin: number, top: number, bottom: number, union: number): void {
    const rows = this.#rows;
    const column = (top / rows) | 0;
    const west = union & WEST_EDGE ? 1 : 0;
    const east = union & EAST_EDGE ? 1 : 0;
    this.#isUsed[column - west] = 1;
    this.#isUsed[column + east] = 1;
    if (column - west === 0 || column + east === this.#columns - 1) this.isCramped = true;
    for (let piece = top; piece <= bottom; piece += PIECE_ROWS) {
      let first = piece;
      let last = Math.min(bottom, piece + PIECE_ROWS - 1);
      while (first <= last && (crowd[first - origin] & CORE) === 0) first++;
      if (first > last) continue;
      while ((crowd[last - origin] & CORE) === 0) last--;
      first -= REACH;
      last += REACH;
      if (first < column * rows + BORDER_ROWS || last >= (column + 1) * rows - BORDER_ROWS) this.isCramped = true;
      this.#own.add(first, last);
      if (west) this.#west.add(first - rows, last - rows);
      if (east) this.#east.add(first + rows, last + rows);
    }
  }

  #joinWoken(): void {
    this.#beside.takeUnion(this.#west, this.#east);
    this.#awake.takeUnion(this.#own, this.#beside);
  }

  read(): Bitmap {
    const elves = this.#elves;
    const rows = this.#rows;
    const stride = Math.ceil((this.#columns * CELLS) / 32);
    const words = allocate(Int32Array, stride * rows);
    for (let column = 0; column < this.#columns; column++) {
      if (!this.#isUsed[column]) continue;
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
