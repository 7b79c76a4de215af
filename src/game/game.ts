import { checkInteger } from "../core/arguments.js";
import { checkInputSize } from "../core/limits.js";
import { checkBoard } from "../mines/cells.js";
import { countMines } from "../mines/count.js";
import { Cover } from "./cover.js";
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
  /** The cells that a reveal would open: the hidden ones with no flag. */
  readonly #cover: Cover;
  readonly #flags = new Set<number>();
  #board: { mines: Uint8Array; counts: Uint8Array } | undefined;
  #safeCellsLeft: number;
  #isLost = false;

  constructor({ width, height, mines, seed = Math.floor(Math.random() * 2 ** 32) }: GameOptions) {
    this.width = checkInteger("width", width, 1);
    this.height = checkInteger("height", height, 1);
    checkInputSize(width * height);
    this.mineCount = checkInteger("mines", mines, 0, width * height - 1);
    this.seed = checkInteger("seed", seed, 0, 2 ** 32 - 1);
    this.#cover = new Cover(width, height);
    this.#safeCellsLeft = width * height - mines;
  }

  /** A game on a given board, in the form that `countMines` takes. Its first reveal may hit a mine. */
  static fromMines(mines: Uint8Array, width: number): Game {
    checkBoard(mines, width);
    const mineCount = mines.reduce((sum, mine) => sum + (mine ? 1 : 0), 0);
    const game = new Game({ width, height: mines.length / width, mines: mineCount, seed: 0 });
    game.#lay(new Uint8Array(mines).map((mine) => (mine ? 1 : 0)));
    return game;
  }

  get status(): "ready" | "playing" | "won" | "lost" {
    if (this.#isLost) return "lost";
    if (this.#safeCellsLeft === 0) return "won";
    return this.#safeCellsLeft + this.mineCount === this.width * this.height ? "ready" : "playing";
  }

  get flagCount(): number {
    return this.status === "won" ? this.mineCount : this.#flags.size;
  }

  cell(x: number, y: number): Cell {
    const at = this.#index(x, y);
    const isMine = this.#board?.mines[at] === 1;
    if (this.#cover.has(x, y)) {
      if (this.#safeCellsLeft === 0) return "flag";
      return this.#isLost && isMine ? "mine" : "hidden";
    }
    if (this.#flags.has(at)) return this.#isLost && !isMine ? "wrong-flag" : "flag";
    return isMine ? "exploded" : (this.#board?.counts[at] ?? 0);
  }

  /** Opens a hidden cell, and floods outwards from a zero. A flag protects its cell. */
  reveal(x: number, y: number): this {
    const at = this.#index(x, y);
    if (!this.#isOver) this.#open(at);
    return this;
  }

  toggleFlag(x: number, y: number): this {
    const at = this.#index(x, y);
    if (this.#isOver) return this;
    if (this.#cover.has(x, y)) this.#flags.add(at);
    else if (!this.#flags.delete(at)) return this;
    this.#cover.toggle(x, y);
    return this;
  }

  /** On an open number with that many flags round it, reveals its other neighbours. */
  chord(x: number, y: number): this {
    const block = this.#block(this.#index(x, y));
    if (this.#isOver || block.filter((cell) => this.#flags.has(cell)).length !== this.cell(x, y)) return this;
    for (const cell of block) this.#open(cell);
    return this;
  }

  /** A copy of the board, 1 for a mine, or null before the mines are laid. */
  mines(): Uint8Array | null {
    return this.#board?.mines.slice() ?? null;
  }

  /**
   * The board's openings (regions of zeros) and its 3BV (the fewest reveals that clear it), or null
   * before the mines are laid.
   */
  difficulty(): { openings: number; threeBV: number } | null {
    if (!this.#board) return null;
    const cover = new Cover(this.width, this.height);
    cover.findZeros(this.#board.mines, this.#board.counts);
    const { floods, uncovered } = cover.floodAll();
    return { openings: floods, threeBV: floods + this.width * this.height - this.mineCount - uncovered };
  }

  get #isOver(): boolean {
    return this.#isLost || this.#safeCellsLeft === 0;
  }

  #open(at: number): void {
    const x = at % this.width;
    const y = (at - x) / this.width;
    if (!this.#cover.has(x, y)) return;
    if (!this.#board) {
      // The first cell opens a region if there is room to keep its neighbours free as well.
      const block = this.#block(at);
      const safe = block.length <= this.#safeCellsLeft ? block : [at];
      this.#lay(placeMines(this.width * this.height, this.mineCount, this.seed, safe));
    }
    const opened = this.#cover.flood(x, y);
    if (this.#board?.mines[at]) this.#isLost = true;
    else this.#safeCellsLeft -= opened;
  }

  #lay(mines: Uint8Array): void {
    this.#board = { mines, counts: countMines(mines, this.width) };
    this.#cover.findZeros(mines, this.#board.counts);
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
