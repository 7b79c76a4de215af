// The options that describe a board, and their checks.

import { checkInteger, checkOptions, show } from "../core/arguments.js";
import { LimitError } from "../core/errors.js";

/** What a step, or the hardest step of a hint or board, needs: one clue, two clues together, more clues or the total of mines, or luck. */
export type Level = (typeof LEVELS)[number];
export const LEVELS = ["easy", "medium", "hard", "guess"] as const;

/** With "opening", the first cell's neighbours are free too, if there is room. With "safe", only that cell is. */
export type FirstReveal = (typeof FIRST_REVEALS)[number];
export const FIRST_REVEALS = ["opening", "safe"] as const;

const MOST_BOARD_CELLS = 2 ** 28;

export interface BoardOptions {
  /** The cells in a row. */
  width: number;
  /** The rows. */
  height: number;
  /** How many. At least one cell must stay free. */
  mines: number;
  /** A whole number from 0, such as `Date.now()`. The same seed and first cell give the same board. The default is random. */
  seed?: number | undefined;
  /** The board's grade, as `grade` gives it from the first cell. By default, it may have any. */
  level?: Level | undefined;
  /** The default is "opening". */
  firstReveal?: FirstReveal | undefined;
}

export type CheckedBoardOptions = BoardOptions & { seed: number; firstReveal: FirstReveal };

export function checkBoardOptions(options: BoardOptions): CheckedBoardOptions {
  const { width, height, mines, seed = Math.floor(Math.random() * 2 ** 32) } = checkOptions(options);
  const { level, firstReveal = "opening" } = options;
  if (checkInteger("width", width, 1) * checkInteger("height", height, 1) > MOST_BOARD_CELLS) {
    throw new LimitError(`A ${width}×${height} board is larger than the limit of 2^28 cells.`);
  }
  checkInteger("mines", mines, 0, width * height - 1);
  checkInteger("seed", seed);
  if (level !== undefined) checkChoice("level", level, LEVELS);
  checkChoice("firstReveal", firstReveal, FIRST_REVEALS);
  return { width, height, mines, seed, level, firstReveal };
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
