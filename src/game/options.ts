// The options that describe a board and a game, and their checks.

import { checkInteger, checkOptions, show } from "../core/arguments.js";
import { LimitError } from "../core/errors.js";
import type { Point } from "../core/geometry.js";
import { randomSeed, type Seed } from "./seed.js";

/** What a step, or the hardest step of a hint or board, needs: one clue, two clues together, more clues or the total of mines, or luck. */
export type Level = (typeof LEVELS)[number];
export const LEVELS = ["easy", "medium", "hard", "guess"] as const;

/** With "opening", the first cell's neighbours are free too, if there is room. With "safe", only that cell is. */
export type FirstReveal = (typeof FIRST_REVEALS)[number];
export const FIRST_REVEALS = ["opening", "safe"] as const;

const MOST_CELLS = 2 ** 28;
/** Each row takes whole words of a plane, and is a string in a save. */
const MOST_ROWS = 2 ** 24;

export interface BoardOptions {
  /** The cells in a row. */
  width: number;
  /** The rows. */
  height: number;
  /** How many. At least one cell must stay free. */
  mines: number;
  /**
   * The same seed and first cell give the same board. The default is a string of 128 random bits. A whole number from 0
   * serves too, but players can find its board by trying all.
   */
  seed?: Seed | undefined;
  /** The board's grade, as `grade` gives it from the first cell. By default, it may have any. */
  level?: Level | undefined;
  /** With the level "hard": play by hints needs at least this many steps of the kind "suppose". */
  suppositions?: number | undefined;
  /** The default is "opening". */
  firstReveal?: FirstReveal | undefined;
}

export interface StartOptions {
  /** A cell to open at once, so that every player starts alike. It is the first move, and cannot be undone. */
  start?: Point | undefined;
}

export interface GameOptions extends BoardOptions, StartOptions {
  /** Lays a board that can be won without a guess, as `noGuessBoard` does. So does a `level` below "guess". */
  noGuess?: boolean | undefined;
}

/** Options that have been checked, with the defaults filled in. */
export type Settings = GameOptions & { seed: Seed; noGuess: boolean; firstReveal: FirstReveal };

export function checkSettings(options: GameOptions): Settings {
  const { width, height, mines, seed = randomSeed(), level, suppositions } = checkOptions(options);
  const { firstReveal = "opening", noGuess: isNoGuess = false } = options;
  checkSize(checkInteger("width", width, 1), checkInteger("height", height, 1));
  checkInteger("mines", mines, 0, width * height - 1);
  if (typeof seed === "number") checkInteger("seed", seed);
  else if (typeof seed !== "string") throw new TypeError(`seed must be a string or a number, not ${show(seed)}.`);
  if (level !== undefined) checkChoice("level", level, LEVELS);
  checkChoice("firstReveal", firstReveal, FIRST_REVEALS);
  if (checkBoolean("noGuess", isNoGuess) && level === "guess")
    throw new RangeError('level must not be "guess" with noGuess.');
  if (suppositions !== undefined && checkInteger("suppositions", suppositions) > 0 && level !== "hard") {
    throw new RangeError(`level must be "hard" with suppositions, not ${show(level)}.`);
  }
  const start = options.start === undefined ? undefined : checkStart(options.start, width, height);
  const noGuess = level ? level !== "guess" : isNoGuess;
  return { width, height, mines, seed, level, suppositions, firstReveal, noGuess, start };
}

export function checkSize(width: number, height: number): void {
  if (width * height <= MOST_CELLS && height <= MOST_ROWS) return;
  throw new LimitError(`A ${width}×${height} board is larger than the limit of 2^28 cells and 2^24 rows.`);
}

function checkStart(start: Point, width: number, height: number): Point {
  const { x, y } = checkOptions(start, "start");
  return { x: checkInteger("start.x", x, 0, width - 1), y: checkInteger("start.y", y, 0, height - 1) };
}

export function checkBoolean(name: string, value: unknown): boolean {
  if (typeof value !== "boolean") throw new TypeError(`${name} must be true or false, not ${show(value)}.`);
  return value;
}

export function checkChoice(name: string, value: unknown, choices: readonly string[]): void {
  if (choices.includes(value as string)) return;
  const names = choices.map((choice) => `"${choice}"`);
  throw new RangeError(`${name} must be ${names.slice(0, -1).join(", ")} or ${names.at(-1)}, not ${show(value)}.`);
}
