import { checkBoard, checkInteger } from "../arguments.js";
import { countMines } from "../index.js";
import { allocate, checkInputSize } from "../limits.js";
import { COUNT, FLAGGED, flood, MINE, OPEN } from "./flood.js";
import { placeMines } from "./place.js";

export interface GameOptions {
  width: number;
  height: number;
  /** How many. At least one cell must stay free. */
  mines: number;
  /** From 0 to 2^32 - 1. The same seed and first click give the same board. The default is random. */
  seed?: number | undefined;
}

/**
 * What a player sees: an open cell's count, or its cover. A lost game shows each unflagged "mine", the
 * "exploded" one and each "wrong-flag".
 */
export type Cell = number | "hidden" | "flag" | "mine" | "exploded" | "wrong-flag";

/** A game of Minesweeper. The mines are laid at the first reveal, which is always safe. */
export class Game {
  readonly width: number;
  readonly height: number;
  readonly mineCount: number;
  readonly seed: number;
  readonly #cells: Uint8Array;
  #hasMines = false;
  #safeCellsLeft: number;
  #flagCount = 0;
  #isLost = false;

  constructor({ width, height, mines, seed = Math.floor(Math.random() * 2 ** 32) }: GameOptions) {
    this.width = checkInteger("width", width, 1);
    this.height = checkInteger("height", height, 1);
    checkInputSize(width * height);
    this.mineCount = checkInteger("mines", mines, 0, width * height - 1);
    this.seed = checkInteger("seed", seed, 0, 2 ** 32 - 1);
    this.#cells = allocate(Uint8Array, width * height);
    this.#safeCellsLeft = width * height - mines;
  }

  /** A game on a given board, in the form that `countMines` takes. Its first reveal may hit a mine. */
  static fromMines(mines: Uint8Array, width: number): Game {
    checkBoard(mines, width);
    const mineCount = mines.reduce((sum, mine) => sum + (mine ? 1 : 0), 0);
    const game = new Game({ width, height: mines.length / width, mines: mineCount, seed: 0 });
    game.#lay(new Uint8Array(mines).map((mine) => (mine ? MINE : 0)));
    return game;
  }

  get status(): "ready" | "playing" | "won" | "lost" {
    if (this.#isLost) return "lost";
    if (this.#safeCellsLeft === 0) return "won";
    return this.#safeCellsLeft + this.mineCount === this.#cells.length ? "ready" : "playing";
  }

  get flagCount(): number {
    return this.status === "won" ? this.mineCount : this.#flagCount;
  }

  cell(x: number, y: number): Cell {
    const cell = this.#cells[this.#index(x, y)];
    if (cell & OPEN) return cell & MINE ? "exploded" : cell & COUNT;
    if (cell & FLAGGED) return this.#isLost && !(cell & MINE) ? "wrong-flag" : "flag";
    if (this.#safeCellsLeft === 0) return "flag";
    return this.#isLost && cell & MINE ? "mine" : "hidden";
  }

  /** Opens a hidden cell, and floods outwards from a zero. A flag protects its cell. */
  reveal(x: number, y: number): this {
    const at = this.#index(x, y);
    if (!this.#isOver) this.#open(at);
    return this;
  }

  toggleFlag(x: number, y: number): this {
    const at = this.#index(x, y);
    if (this.#isOver || this.#cells[at] & OPEN) return this;
    this.#cells[at] ^= FLAGGED;
    this.#flagCount += this.#cells[at] & FLAGGED ? 1 : -1;
    return this;
  }

  /** On an open number with that many flags round it, reveals its other neighbours. */
  chord(x: number, y: number): this {
    const at = this.#index(x, y);
    if (this.#isOver || !(this.#cells[at] & OPEN)) return this;
    const block = this.#block(at);
    if (block.filter((cell) => this.#cells[cell] & FLAGGED).length !== (this.#cells[at] & COUNT)) return this;
    for (const cell of block) this.#open(cell);
    return this;
  }

  /** A copy of the board, 1 for a mine, or null before the mines are laid. */
  mines(): Uint8Array | null {
    return this.#hasMines ? this.#cells.map((cell) => (cell & MINE ? 1 : 0)) : null;
  }

  /**
   * The board's openings (regions of zeros) and its 3BV (the fewest reveals that clear it), or null
   * before the mines are laid.
   */
  difficulty(): { openings: number; threeBV: number } | null {
    if (!this.#hasMines) return null;
    const cells = this.#cells.map((cell) => cell & (COUNT | MINE));
    let openings = 0;
    let unopened = cells.length - this.mineCount;
    for (let at = cells.indexOf(0); at >= 0; at = cells.indexOf(0, at)) {
      openings++;
      unopened -= flood(cells, this.width, at);
    }
    return { openings, threeBV: openings + unopened };
  }

  get #isOver(): boolean {
    return this.#isLost || this.#safeCellsLeft === 0;
  }

  #open(at: number): void {
    if (this.#cells[at] & (OPEN | FLAGGED)) return;
    if (!this.#hasMines) {
      // The first cell opens a region if there is room to keep its neighbours free as well.
      const block = this.#block(at);
      const safe = block.length <= this.#safeCellsLeft ? block : [at];
      this.#lay(placeMines(this.#cells.length, this.mineCount, this.seed, safe));
    }
    if (this.#cells[at] & MINE) {
      this.#cells[at] |= OPEN;
      this.#isLost = true;
    } else {
      this.#safeCellsLeft -= flood(this.#cells, this.width, at);
    }
  }

  /** `mines` holds MINE or 0. */
  #lay(mines: Uint8Array): void {
    mergeInto(this.#cells, mines);
    mergeInto(this.#cells, countMines(mines, this.width));
    this.#hasMines = true;
  }

  /** A cell and its neighbours. */
  #block(at: number): number[] {
    const near = (centre: number, size: number) => [centre - 1, centre, centre + 1].filter((n) => n >= 0 && n < size);
    const columns = near(at % this.width, this.width);
    return near(Math.floor(at / this.width), this.height).flatMap((y) => columns.map((x) => y * this.width + x));
  }

  #index(x: number, y: number): number {
    return checkInteger("y", y, 0, this.height - 1) * this.width + checkInteger("x", x, 0, this.width - 1);
  }
}

/** ORs one whole array into another, four bytes at a time. */
function mergeInto(target: Uint8Array, source: Uint8Array): void {
  const words = target.length >> 2;
  const [to, from] = [target, source].map(({ buffer }) => new Int32Array(buffer, 0, words));
  for (let at = 0; at < words; at++) to[at] |= from[at];
  for (let at = 4 * words; at < target.length; at++) target[at] |= source[at];
}
