import { checkOptions } from "../../core/arguments.js";
import type { Engine, EngineOptions } from "../../core/engine.js";
import { LimitError } from "../../core/errors.js";
import { type Point, showPoint } from "../../core/geometry.js";
import { counted } from "../../core/words.js";
import { checkBoard } from "../../mines/cells.js";
import { type BoardOptions, checkChoice, checkSettings, LEVELS, type Level, type Settings } from "../options.js";
import { checkedIndex, freeCells, placeMines } from "../place.js";
import { randomFor, randomForTry } from "../seed.js";
import { analystFor, withinBudget } from "./analyse.js";
import { checkListSize } from "./cells.js";
import { harden } from "./harden.js";
import { SafePlayer } from "./player.js";
import { repair, START_CELLS } from "./repair.js";

/** Random boards are tried until their cells add up to this. Changing it would change the boards of seeds. */
const CELLS_TO_TRY = 2 ** 20;

export interface NoGuessOptions extends BoardOptions, EngineOptions {
  /** The column and the row of the first cell to be opened, from 0. */
  x: number;
  y: number;
}

/**
 * A board that can be won from its first cell without a guess: 1 for a mine, in reading order. Throws a `LimitError`
 * if none is found.
 * @param options The board's size, its mines, the first cell, a seed, and perhaps the level that it must have.
 */
export function noGuessBoard(options: NoGuessOptions): Uint8Array {
  const { level } = checkOptions(options);
  if (level !== undefined) checkChoice("level", level, LEVELS.slice(0, -1));
  const settings = checkSettings({ ...options, noGuess: true });
  const first = checkedIndex(options.x, options.y, settings.width, settings.height);
  return layMines(settings, first, options.engine).slice();
}

/** In temporary bytes, the board that a game lays when the cell `first`, in reading order, is revealed first. */
export function layMines(settings: Settings, first: number, engine?: Engine): Uint8Array {
  const { width, height, mines, seed, level, suppositions } = settings;
  const free = freeCells(settings, first);
  const random = randomFor(seed);
  if (!settings.noGuess && !level) return placeMines(width * height, mines, random, free);
  checkListSize(width * height);
  const analyst = analystFor(engine);
  const nextBoard = () => placeMines(width * height, mines, randomForTry(seed, random), free);
  function isWanted(board: Uint8Array): boolean {
    const found = new SafePlayer({ board, width, first }).grade(analyst.withBudget(), level);
    return level ? found === level : found !== "guess";
  }

  const isAboveMedium = level === "hard" || level === "guess";
  // Those levels get a try however large the board is. Boards with suppositions are too rare to draw.
  const tries = Math.max(Math.floor(CELLS_TO_TRY / (width * height + START_CELLS)), isAboveMedium ? 1 : 0);
  for (let left = suppositions ? 0 : tries; left > 0; left--) {
    const board = nextBoard();
    if (withinBudget(() => isWanted(board), false)) return board;
  }
  const draft = { board: nextBoard(), width, first, free, random };
  const isRepaired = level !== "guess" && repair(draft, level ?? "medium");
  if (isRepaired && (isAboveMedium ? harden(draft, suppositions || 1, analyst) : isWanted(draft.board)))
    return draft.board;
  throw notFound(settings, { x: first % width, y: Math.floor(first / width) });
}

function notFound({ width, height, mines, level, suppositions }: Settings, first: Point): LimitError {
  let kind = level ? `whose level is "${level}"` : "that needs no guess";
  if (suppositions) kind = `that needs ${counted(suppositions, "supposition")}`;
  const other = suppositions ? "fewer suppositions or another" : "another level or";
  const advice = level && level !== "easy" ? `${other} number of mines` : "fewer mines";
  const wanted = `${width}×${height} board with ${counted(mines, "mine")} ${kind} from ${showPoint(first)}`;
  return new LimitError(`Found no ${wanted}, within the limit of work. Try ${advice}.`);
}

/**
 * The highest level of step that a board needs, for a player who always takes the easiest and knows the total of mines.
 * @param mines Rows of cells, non-zero for a mine, as `countMines` takes them.
 * @param width The cells in a row.
 * @param options The first cell to be opened, and the engine. If that cell is a mine, the level is "guess".
 */
export function grade(mines: Uint8Array, width: number, options: Point & EngineOptions): Level {
  checkBoard(mines, width);
  if (mines.length === 0) throw new RangeError("mines must hold at least one cell.");
  const { x, y, engine } = checkOptions(options);
  const first = checkedIndex(x, y, width, mines.length / width);
  const analyst = analystFor(engine);
  return mines[first] !== 0 ? "guess" : new SafePlayer({ board: mines, width, first }).grade(analyst);
}

/**
 * Whether a board's `grade` is "guess".
 * @param mines Rows of cells, non-zero for a mine, as `countMines` takes them.
 * @param width The cells in a row.
 * @param options The first cell to be opened, and the engine.
 */
export function needsGuess(mines: Uint8Array, width: number, options: Point & EngineOptions): boolean {
  return grade(mines, width, options) === "guess";
}
