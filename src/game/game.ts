import { checkOptions } from "../core/arguments.js";
import { type Point, showPoint } from "../core/geometry.js";
import { giveState, stateChanged, stateOf } from "../core/state.js";
import { checkBoard } from "../mines/cells.js";
import type { SymbolOptions } from "../mines/symbols.js";
import type { GridInput } from "../text/bytes.js";
import { makeBoard } from "./board.js";
import { readBoardText, readMbf, writeBoardText, writeMbf } from "./board-files.js";
import {
  checkSettings,
  checkSize,
  type FirstReveal,
  type GameOptions,
  type Level,
  type StartOptions,
} from "./options.js";
import { checkedIndex } from "./place.js";
import { type Action, type Cell, GameProgress, type Status } from "./progress.js";
import { readSave, type SavedGame, writeSave } from "./save.js";
import { layMines } from "./solver/no-guess.js";
import { threeBVOf } from "./three-bv.js";

/** The options that say how to lay mines. */
const LAYING = ["width", "height", "mines", "seed", "noGuess", "level", "suppositions", "firstReveal"] as const;

/** A game of Minesweeper. The mines are laid at the first reveal, which is always safe. */
export class Game {
  declare readonly width: number;
  declare readonly height: number;
  declare readonly mineCount: number;
  declare readonly noGuess: boolean;
  declare readonly level: Level | undefined;
  declare readonly suppositions: number | undefined;
  declare readonly firstReveal: FirstReveal;

  /** @param options The board's size and mines, a seed, how hard it must be, and how the game starts. */
  constructor(options: GameOptions) {
    const progress = options instanceof GameProgress ? options : new GameProgress(checkSettings(options));
    const { settings } = progress;
    this.width = settings.width;
    this.height = settings.height;
    this.mineCount = settings.mines;
    this.noGuess = settings.noGuess;
    this.level = settings.level;
    this.suppositions = settings.suppositions;
    this.firstReveal = settings.firstReveal;
    giveState(this, progress);
    if (settings.start && progress.status === "ready") this.reveal(settings.start.x, settings.start.y);
  }

  /**
   * A game on a given board. Without a `start`, its first reveal may hit a mine.
   * @param mines Rows of cells, non-zero for a mine, as `countMines` takes them.
   * @param width The cells in a row.
   * @param options A free cell to open at once.
   */
  static fromMines(mines: Uint8Array, width: number, options: StartOptions = {}): Game {
    checkBoard(mines, width);
    for (const name of LAYING) {
      if ((checkOptions(options) as GameOptions)[name] === undefined) continue;
      throw new TypeError(`${name} must be left out, since the board is given and no mines are laid.`);
    }
    if (!mines.includes(0)) throw new RangeError("mines must hold at least one free cell.");
    checkSize(width, mines.length / width);
    const board = makeBoard(mines, width);
    const settings = checkSettings({
      width,
      height: board.height,
      mines: board.mineCount,
      seed: 0,
      start: options.start,
    });
    const game = gameOf(new GameProgress(settings, board, true));
    if (game.status !== "lost") return game;
    throw new RangeError(`start must be a free cell, but ${showPoint(settings.start as Point)} is a mine.`);
  }

  /**
   * @param text A board, in any form that `annotate` reads.
   * @param options The characters for a mine and for an empty cell, by default "*" and ".", and a free cell to open at once.
   */
  static fromText(text: GridInput, options: SymbolOptions & StartOptions = {}): Game {
    const { mines, width } = readBoardText(text, options);
    return Game.fromMines(mines, width, options);
  }

  /**
   * @param bytes A board in the .mbf format of Minesweeper Arbiter and others.
   * @param options A free cell to open at once.
   */
  static fromMbf(bytes: Uint8Array, options: StartOptions = {}): Game {
    const { mines, width } = readMbf(bytes);
    return Game.fromMines(mines, width, options);
  }

  /**
   * Resumes a game, with its moves to undo. A damaged save is a TypeError or RangeError that says what is wrong.
   * @param saved What `toJSON` returned, or the JSON text of it.
   */
  static fromJSON(saved: SavedGame | string): Game {
    return gameOf(readSave(saved));
  }

  /** It gives the mines away. */
  get seed(): number | string {
    return progressOf(this).settings.seed;
  }

  get status(): Status {
    return progressOf(this).status;
  }

  get flagCount(): number {
    const { status, flagCount } = progressOf(this).now;
    return status === "won" ? this.mineCount : flagCount;
  }

  get canUndo(): boolean {
    return progressOf(this).canUndo;
  }

  /** How many moves have been taken back. A save keeps it. */
  get undoCount(): number {
    return progressOf(this).undoCount;
  }

  get start(): Point | undefined {
    const { start } = progressOf(this).settings;
    return start && { x: start.x, y: start.y };
  }

  /**
   * @param x The column, from 0.
   * @param y The row, from 0.
   */
  cell(x: number, y: number): Cell {
    checkedIndex(x, y, this.width, this.height);
    return progressOf(this).cell(x, y);
  }

  /**
   * Opens a hidden cell, and floods outwards from a zero. A flag protects its cell.
   * @param x The column, from 0.
   * @param y The row, from 0.
   */
  reveal(x: number, y: number): this {
    return play(this, "reveal", x, y);
  }

  /**
   * @param x The column, from 0.
   * @param y The row, from 0.
   */
  toggleFlag(x: number, y: number): this {
    return play(this, "toggleFlag", x, y);
  }

  /**
   * On an open number with that many flags around it, reveals its other neighbours.
   * @param x The column, from 0.
   * @param y The row, from 0.
   */
  chord(x: number, y: number): this {
    return play(this, "chord", x, y);
  }

  /**
   * On an open number with just that many closed neighbours, flags them all, as one move.
   * @param x The column, from 0.
   * @param y The row, from 0.
   */
  flagAround(x: number, y: number): this {
    return play(this, "flagAround", x, y);
  }

  /** Takes back the last move that changed something, even a losing one. The first reveal is always safe again. */
  undo(): this {
    progressOf(this).undo();
    stateChanged(this, progressOf(this));
    return this;
  }

  /** Drops every move but the `start`, and keeps the mines. With `noGuess` or a `level`, the first reveal becomes the `start`. */
  restart(): this {
    stateChanged(this, progressOf(this).restarted());
    return this;
  }

  /** The cells that look different since the last move, undo or restart, in reading order. */
  changed(): Point[] {
    return progressOf(this).changed();
  }

  clone(): Game {
    return gameOf(progressOf(this).clone());
  }

  /** A copy of the board, 1 for a mine, or null before the mines are laid. */
  mines(): Uint8Array | null {
    return progressOf(this).board?.mines.slice() ?? null;
  }

  /** The board's openings (regions of zeros) and its 3BV (the fewest reveals that clear it), or null likewise. */
  difficulty(): { openings: number; threeBV: number } | null {
    const { board } = progressOf(this);
    return board ? threeBVOf(board) : null;
  }

  /** The board in "*" and ".", or null likewise. */
  toText(): string | null {
    const { board } = progressOf(this);
    return board ? writeBoardText(board) : null;
  }

  /** The board as an .mbf file, or null likewise. */
  toMbf(): Uint8Array | null {
    const { board } = progressOf(this);
    return board ? writeMbf(board) : null;
  }

  /** What the player sees: digits, "?" for hidden and "F" for a flag. A loss adds "*", "X" and "!" for a wrong flag. */
  toString(): string {
    return progressOf(this).toString();
  }

  /** The whole game, mines included, for `Game.fromJSON`. `JSON.stringify` calls this. */
  toJSON(): SavedGame {
    return writeSave(progressOf(this));
  }
}

/** For the solver and the review too, and not public. */
export function progressOf(game: Game): GameProgress {
  return stateOf(game);
}

/** Only this file gives the constructor a progress in place of options. */
function gameOf(progress: GameProgress): Game {
  return new Game(progress as never);
}

function play<Played extends Game>(game: Played, action: Action, x: number, y: number): Played {
  const progress = progressOf(game);
  const at = checkedIndex(x, y, game.width, game.height);
  if (!progress.board && action === "reveal" && progress.cell(x, y) === "hidden") {
    progress.board = makeBoard(layMines(progress.settings, at), game.width);
  }
  progress.play(action, x, y);
  stateChanged(game, progress);
  return game;
}
