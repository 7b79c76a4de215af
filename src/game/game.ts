import { checkInteger, checkOptions } from "../core/arguments.js";
import type { Point } from "../core/geometry.js";
import { checkBoard } from "../mines/cells.js";
import type { SymbolOptions } from "../mines/symbols.js";
import type { GridInput } from "../text/bytes.js";
import { boardRows, readBoardText, readMbf, writeMbf } from "./board-files.js";
import {
  type BoardOptions,
  type CheckedBoardOptions,
  checkBoardOptions,
  checkBoolean,
  type FirstReveal,
  type Level,
} from "./options.js";
import { checkedIndex, pointAt, randomBoard } from "./place.js";
import { type Action, type Cell, GameProgress, type Status } from "./progress.js";
import { readSave, type SavedGame, writeSave } from "./save.js";
import { gradedBoard } from "./solver/no-guess.js";

export interface GameOptions extends BoardOptions {
  /** Lays a board that can be won without a guess, as `noGuessBoard` does. So does a `level` below "guess". */
  noGuess?: boolean | undefined;
  /** A cell to open at once, so that the seed alone decides the board. It is the first move, and cannot be undone. */
  start?: Point | undefined;
}

/** For the solver and the review, and not public. */
export let progressOf: (game: Game) => GameProgress;

/** A game of Minesweeper. The mines are laid at the first reveal, which is always safe. */
export class Game {
  readonly width: number;
  readonly height: number;
  readonly mineCount: number;
  readonly seed: number;
  readonly noGuess: boolean;
  readonly level: Level | undefined;
  readonly firstReveal: FirstReveal;
  #progress: GameProgress;
  #start: Point | undefined;
  #undoCount = 0;

  static {
    progressOf = (game) => game.#progress;
  }

  /** @param options The board's size and mines, a seed, how hard it must be, and how the game starts. */
  constructor(options: GameOptions) {
    const board = checkBoardOptions(options);
    const { noGuess = false, start } = options;
    if (checkBoolean("noGuess", noGuess) && board.level === "guess") {
      throw new RangeError('level must not be "guess" with noGuess.');
    }
    this.width = board.width;
    this.height = board.height;
    this.mineCount = board.mines;
    this.seed = board.seed;
    this.noGuess = board.level ? board.level !== "guess" : noGuess;
    this.level = board.level;
    this.firstReveal = board.firstReveal;
    this.#progress = new GameProgress(board);
    if (start === undefined) return;
    const { x, y } = checkOptions(start, "start");
    this.#start = {
      x: checkInteger("start.x", x, 0, this.width - 1),
      y: checkInteger("start.y", y, 0, this.height - 1),
    };
    this.reveal(x, y);
  }

  /**
   * A game on a given board. Its first reveal may hit a mine.
   * @param mines Rows of cells, non-zero for a mine, as `countMines` takes them.
   * @param width The cells in a row.
   */
  static fromMines(mines: Uint8Array, width: number): Game {
    checkBoard(mines, width);
    const mineCount = mines.reduce((sum, mine) => sum + (mine ? 1 : 0), 0);
    if (mineCount === mines.length) throw new RangeError("mines must hold at least one free cell.");
    const game = new Game({ width, height: mines.length / width, mines: mineCount, seed: 0 });
    game.#progress.mines = new Uint8Array(mines).map((mine) => (mine ? 1 : 0));
    game.#progress.isBoardGiven = true;
    return game;
  }

  /**
   * @param text A board, in any form that `annotate` reads.
   * @param options The characters for a mine and for an empty cell, by default "*" and ".".
   */
  static fromText(text: GridInput, options: SymbolOptions = {}): Game {
    const { mines, width } = readBoardText(text, options);
    return Game.fromMines(mines, width);
  }

  /** @param bytes A board in the .mbf format of Minesweeper Arbiter and others. */
  static fromMbf(bytes: Uint8Array): Game {
    const { mines, width } = readMbf(bytes);
    return Game.fromMines(mines, width);
  }

  /**
   * Resumes a game, with its moves to undo. A damaged save is a TypeError or RangeError that says what is wrong.
   * @param saved What `toJSON` returned, or the JSON text of it.
   */
  static fromJSON(saved: SavedGame | string): Game {
    const { width, height, mineCount, seed, noGuess, isBoardGiven, mines, moves, ...rest } = readSave(saved);
    const { level, firstReveal, start, undoCount } = rest;
    const game = new Game({ width, height, mines: mineCount, seed, noGuess, level: level ?? undefined, firstReveal });
    if (mines) game.#progress.mines = readBoardText(mines).mines;
    game.#progress.isBoardGiven = isBoardGiven;
    game.#start = start ? { x: start.x, y: start.y } : undefined;
    game.#undoCount = undoCount;
    for (const [action, x, y] of moves) game.#play(action, x, y);
    return game;
  }

  get status(): Status {
    return this.#progress.status;
  }

  get flagCount(): number {
    return this.#progress.flagCount;
  }

  get canUndo(): boolean {
    return this.#progress.moves.length > this.#keptMoves;
  }

  /** How many moves have been taken back. A save keeps it. */
  get undoCount(): number {
    return this.#undoCount;
  }

  get start(): Point | undefined {
    return this.#start && { ...this.#start };
  }

  /**
   * @param x The column, from 0.
   * @param y The row, from 0.
   */
  cell(x: number, y: number): Cell {
    checkedIndex(x, y, this.width, this.height);
    return this.#progress.cell(x, y);
  }

  /**
   * Opens a hidden cell, and floods outwards from a zero. A flag protects its cell.
   * @param x The column, from 0.
   * @param y The row, from 0.
   */
  reveal(x: number, y: number): this {
    if (!this.#progress.mines && this.cell(x, y) === "hidden") {
      this.#progress.mines = (this.noGuess || this.level ? gradedBoard : randomBoard)({ ...this.#options, x, y });
    }
    return this.#play("reveal", x, y);
  }

  /**
   * @param x The column, from 0.
   * @param y The row, from 0.
   */
  toggleFlag(x: number, y: number): this {
    return this.#play("flag", x, y);
  }

  /**
   * On an open number with that many flags around it, reveals its other neighbours.
   * @param x The column, from 0.
   * @param y The row, from 0.
   */
  chord(x: number, y: number): this {
    return this.#play("chord", x, y);
  }

  /** Takes back the last move that changed something, even a losing one. The first reveal is always safe again. */
  undo(): this {
    if (this.#progress.undo(this.#keptMoves)) this.#undoCount++;
    return this;
  }

  /** The cells that look different since the last move or undo, in reading order. */
  changed(): Point[] {
    return this.#progress.changed().map((at) => pointAt(at, this.width));
  }

  clone(): Game {
    const copy = new Game(this.#options);
    copy.#progress = this.#progress.clone();
    copy.#start = this.#start;
    copy.#undoCount = this.#undoCount;
    return copy;
  }

  /** A copy of the board, 1 for a mine, or null before the mines are laid. */
  mines(): Uint8Array | null {
    return this.#progress.mines?.slice() ?? null;
  }

  /** The board's openings (regions of zeros) and its 3BV (the fewest reveals that clear it), or null likewise. */
  difficulty(): { openings: number; threeBV: number } | null {
    return this.#progress.difficulty();
  }

  /** The board in "*" and ".", or null likewise. */
  toText(): string | null {
    return this.#rows()?.join("\n") ?? null;
  }

  /** The board as an .mbf file, or null likewise. */
  toMbf(): Uint8Array | null {
    return this.#progress.mines ? writeMbf(this.#progress.mines, this.width) : null;
  }

  /** What the player sees: digits, "?" for hidden and "F" for a flag. A loss adds "*", "X" and "!" for a wrong flag. */
  toString(): string {
    return this.#progress.toString();
  }

  /** The whole game, mines included, for `Game.fromJSON`. `JSON.stringify` calls this. */
  toJSON(): SavedGame {
    const { width, height, mineCount, seed, noGuess, level = null, firstReveal, start = null, undoCount } = this;
    const moves = this.#progress.moves.map(({ action, at }): SavedGame["moves"][0] => {
      const { x, y } = pointAt(at, width);
      return [action, x, y];
    });
    return writeSave({
      width,
      height,
      mineCount,
      seed,
      noGuess,
      level,
      firstReveal,
      start,
      undoCount,
      isBoardGiven: this.#progress.isBoardGiven,
      mines: this.#rows(),
      moves,
    });
  }

  get #options(): GameOptions & CheckedBoardOptions {
    const { width, height, mineCount, seed, noGuess, level, firstReveal } = this;
    return { width, height, mines: mineCount, seed, noGuess, level, firstReveal };
  }

  get #keptMoves(): number {
    return this.#start ? 1 : 0;
  }

  #rows(): string[] | null {
    return this.#progress.mines ? boardRows(this.#progress.mines, this.width) : null;
  }

  #play(action: Action, x: number, y: number): this {
    this.#progress.play(action, checkedIndex(x, y, this.width, this.height));
    return this;
  }
}
