import { checkOptions } from "../../core/arguments.js";
import type { EngineOptions } from "../../core/engine.js";
import { LimitError } from "../../core/errors.js";
import { type Point, showPoint } from "../../core/geometry.js";
import { seededRandom } from "../../core/random.js";
import { checkBoard } from "../../mines/cells.js";
import { type BoardOptions, checkBoardOptions, checkedIndex, freeCells, placeMines, shortSeed } from "../place.js";
import { Analyst, withinBudget } from "./analyse.js";
import { chooseSolverEngine } from "./engines/choose.js";
import { SafePlayer } from "./player.js";
import { repair, START_CELLS } from "./repair.js";
import { amount } from "./words.js";

/** Random boards are tried until their cells add up to this. Changing it would change the boards of seeds. */
const CELLS_TO_TRY = 2 ** 20;

export interface NoGuessOptions extends BoardOptions, EngineOptions {
  /** The column and the row of the first cell to be opened, from 0. */
  x: number;
  y: number;
}

/**
 * A board that can be won from its first cell without a guess: 1 for a mine, in reading order. The first cell's
 * neighbours are free too, if there is room. Throws a `LimitError` if none is found.
 * @param options The board's size, its mines, the first cell, and a seed.
 */
export function noGuessBoard(options: NoGuessOptions): Uint8Array {
  const { width, height, mines, seed } = checkBoardOptions(options);
  const first = checkedIndex(options.x, options.y, width, height);
  const engine = chooseSolverEngine(options.engine);
  const free = freeCells({ width, height, mines }, first);
  const random = seededRandom(shortSeed(seed));
  const nextBoard = () => placeMines(width * height, mines, random() * 2 ** 32, free);

  for (let tries = Math.floor(CELLS_TO_TRY / (width * height + START_CELLS)); tries > 0; tries--) {
    const board = nextBoard();
    if (withinBudget(() => new SafePlayer(board, width, first).playFully(new Analyst(engine)), false)) return board;
  }
  const board = nextBoard();
  if (repair(board, width, first, free, random)) return board;
  const wanted = `${width}×${height} board with ${amount(mines, "mine")} that needs no guess from ${showPoint(options)}`;
  throw new LimitError(`Found no ${wanted}, within the limit of work. Try fewer mines.`);
}

/**
 * Whether a player who makes every possible deduction, and knows the total of mines, would still have to guess.
 * @param mines Rows of cells, non-zero for a mine, as `countMines` takes them.
 * @param width The cells in a row.
 * @param options The first cell to be opened, and the engine. If that cell is a mine, the answer is true.
 */
export function needsGuess(mines: Uint8Array, width: number, options: Point & EngineOptions): boolean {
  checkBoard(mines, width);
  if (mines.length === 0) throw new RangeError("mines must hold at least one cell.");
  const { x, y, engine } = checkOptions(options);
  const first = checkedIndex(x, y, width, mines.length / width);
  const analyst = new Analyst(chooseSolverEngine(engine));
  return mines[first] !== 0 || !new SafePlayer(mines, width, first).playFully(analyst);
}
