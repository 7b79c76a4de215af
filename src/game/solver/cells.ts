import { lowestBit } from "../../core/bits.js";
import { LimitError } from "../../core/errors.js";
import type { Point } from "../../core/geometry.js";
import { temporaryBytes } from "../../text/bytes.js";
import type { ReadCells } from "./read/errors.js";

/** What is known of a cell. A SAFE cell holds no mine, but its number is not in use. Cells off the board are SAFE too. */
export const SAFE = 0;
export const CLUE = 1;
export const MINE = 2;
export const UNKNOWN = 3;
export type Content = typeof SAFE | typeof MINE;

/** Spare bytes after the last row, for loops that take up to 16 cells at a time. */
const OVERRUN = 32;

/** In a `VisibleBoard`, an open cell is its number. Anything larger is a closed one. */
export const HIDDEN = 9;
export const FLAG = 10;

/** Some rows and columns of a board, which leave out only hidden cells. excerpt.ts chooses them. */
export interface Excerpt {
  /** Those of the whole board that it keeps, in order. */
  columns: number[];
  rows: number[];
  omitted: number;
  /** The place in its reading order of a cell of the whole board, or -1. */
  placeOf(point: Point): number;
}

/** What a player sees. `cells` is in reading order. */
export interface VisibleBoard {
  width: number;
  height: number;
  mines: number;
  cells: Uint8Array;
  /** If so, these cells are only a part of the board, and `mines` is the total of the whole. */
  excerpt?: Excerpt;
  /** Where a position that is not a game was read from, for its errors. */
  source?: ReadCells;
}

/** Longer lists of cells could overflow the heap. */
export function checkListSize(count: number): void {
  if (count > 2 ** 24) throw new LimitError("The solver would have to list more than the limit of 2^24 cells.");
}

/**
 * A board's cells, and what is known of each. A cell is an index into a grid with a margin of two, so that no rule
 * looks for the edges. A mask is a set of a cell's neighbours: a bit for each, in reading order.
 */
export class CellStates {
  readonly visible: VisibleBoard;
  readonly width: number;
  readonly height: number;
  readonly stride: number;
  /** From a cell to each of its neighbours. */
  readonly around: number[];
  readonly state: Uint8Array;
  /** For each cell, the mask of its UNKNOWN neighbours. */
  readonly unknown: Uint8Array;
  /** For each cell, its number if it is open, less the known mines around it. */
  readonly need: Int8Array;
  /** For each cell, a byte for the subclass to use. */
  protected readonly marks: Uint8Array;
  /** Those that an excerpt leaves out count too. */
  unknownCount: number;
  /** The board's mines, less the known ones. */
  minesLeft: number;

  /** To be filled by `fill` or by an engine. */
  constructor(visible: VisibleBoard) {
    const { width, height, mines, excerpt } = visible;
    if (width * height > 2 ** 26) throw new LimitError("The board is past the limit of 2^26 cells for the solver.");
    const stride = width + 2;
    const size = (height + 4) * stride + OVERRUN;
    const { buffer, byteOffset: start } = temporaryBytes(4 * size);
    this.width = width;
    this.height = height;
    this.stride = stride;
    this.around = [-stride - 1, -stride, 1 - stride, -1, 1, stride - 1, stride, stride + 1];
    this.state = new Uint8Array(buffer, start, size);
    this.unknown = new Uint8Array(buffer, start + size, size);
    this.need = new Int8Array(buffer, start + 2 * size, size);
    this.marks = new Uint8Array(buffer, start + 3 * size, size);
    this.visible = visible;
    this.unknownCount = excerpt?.omitted ?? 0;
    this.minesLeft = mines;
  }

  /** Makes every open cell SAFE, and every other UNKNOWN. */
  fill(): this {
    const { width, height, stride, state, need } = this;
    const { cells } = this.visible;
    let hidden = 0;
    for (let y = 0, at = 0; y < height; y++) {
      for (let cell = this.cellAt(0, y), end = cell + width; cell < end; cell++) {
        const shown = cells[at++];
        // 1 or 0, with no branch for the processor to mispredict.
        const isHidden = (8 - shown) >>> 31;
        need[cell] = shown & (isHidden - 1);
        state[cell] = isHidden * UNKNOWN;
        hidden += isHidden;
      }
    }
    this.unknownCount += hidden;
    // The masks of four cells at a time, from the lowest bit of each neighbour's state.
    const words = new DataView(state.buffer, state.byteOffset);
    const row = (cell: number) => words.getInt32(cell, true) & 0x01010101;
    for (let cell = this.cellAt(0, 0), end = this.cellAt(0, height); cell < end; cell += 4) {
      const above = row(cell - stride - 1) | (row(cell - stride) << 1) | (row(cell - stride + 1) << 2);
      const below = row(cell + stride - 1) | (row(cell + stride) << 1) | (row(cell + stride + 1) << 2);
      words.setInt32(state.length + cell, above | (row(cell - 1) << 3) | (row(cell + 1) << 4) | (below << 5), true);
    }
    return this;
  }

  cellAt(x: number, y: number): number {
    return (y + 2) * this.stride + x + 2;
  }

  /** On the whole board, even if this is an excerpt. */
  pointOf(cell: number): Point {
    const x = (cell - 2) % this.stride;
    const y = (((cell - 2) / this.stride) | 0) - 2;
    const { excerpt } = this.visible;
    return excerpt ? { x: excerpt.columns[x], y: excerpt.rows[y] } : { x, y };
  }

  /** Its place in `visible.cells`, or -1 if an excerpt leaves it out. */
  placeOf(point: Point): number {
    return this.visible.excerpt?.placeOf(point) ?? point.y * this.width + point.x;
  }

  /** What the player sees on a cell. Undefined off the board. */
  shown(cell: number): number | undefined {
    return (cell - 2) % this.stride < this.width ? this.visible.cells[this.indexOf(cell)] : undefined;
  }

  /** In reading order, each once. */
  inOrder(cells: number[]): number[] {
    const isNew = (cell: number, at: number, sorted: number[]) => cell !== sorted[at - 1];
    // Most lists are short and in order, and even those take long to sort.
    for (let at = 1; at < cells.length; at++) {
      if (cells[at - 1] >= cells[at]) return Array.from(Int32Array.from(cells).sort()).filter(isNew);
    }
    return cells;
  }

  pointsOf(cells: number[]): Point[] {
    return this.inOrder(cells).map((cell) => this.pointOf(cell));
  }

  /** A cell's place in reading order. */
  indexOf(cell: number): number {
    return ((((cell - 2) / this.stride) | 0) - 2) * this.width + ((cell - 2) % this.stride);
  }

  /** The reverse of `indexOf`. */
  cellOf(index: number): number {
    return this.cellAt(index % this.width, (index / this.width) | 0);
  }

  /** A mask of a cell's neighbours, as a list. By default, the unknown ones. */
  cellsAround(cell: number, mask = this.unknown[cell]): number[] {
    const cells = [];
    for (let bits = mask; bits !== 0; bits &= bits - 1) cells.push(cell + this.around[lowestBit(bits)]);
    return cells;
  }

  cellsThatAre(what: number): number[] {
    const { state } = this;
    const cells = [];
    for (let cell = 0; cell < state.length; cell++) if (state[cell] === what) checkListSize(cells.push(cell));
    return cells;
  }
}
