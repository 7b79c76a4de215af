// Tests a solution that is a JavaScript function, as `moorefield test` does a program.

import { checkInteger, checkOptions, show } from "../core/arguments.js";
import { type AnnotateOptions, chooseSymbols } from "../mines/symbols.js";
import { checkGlyphs, type Glyphs } from "./diffusion/read/rows.js";
import { formatDiffusionVerdict } from "./diffusion/running/report.js";
import { type DiffusionVerdict, judgeDiffusion } from "./diffusion/running/verdict.js";
import { fromFunction } from "./judge/function.js";
import { formatMinesVerdict, judgeMines, type MinesVerdict } from "./mines/running/verdict.js";

export interface TestOptions {
  /** Chooses the random inputs. The default is 1. */
  seed?: number | undefined;
  /** The seconds for the search for a failure. Without it, that is 60, and however long day 23's long input takes. */
  time?: number | undefined;
  /** The seconds to wait for a promise. Nothing can stop a loop that never yields. */
  timeout?: number | undefined;
}

export interface DiffusionTestOptions extends TestOptions, Glyphs {
  /** The one part to test. */
  part?: 1 | 2 | undefined;
}

export interface MinesTestOptions extends TestOptions, Pick<AnnotateOptions, "mine" | "empty" | "zero"> {
  /** `solve` takes one bare board, and not the multi-field file. */
  board?: boolean | undefined;
  /** `solve` takes one bare board as an array of rows. If it gives a blank for a blank, `empty` and `zero` are " ". */
  rows?: boolean | undefined;
}

export interface Reported {
  /** The verdict as `moorefield test` prints it. */
  report: string;
}

/**
 * Tries a day 23 solution on many inputs. If one fails, it is shrunk and the mistake is looked for.
 *
 * @param solve Takes the input's text, and returns or resolves to `{ part1, part2 }`, `[part1, part2]`, one
 *   part's number, or the text that a program would print. If it gives up on part 2, that is `Infinity`.
 * @param options The seed, the times, the part, and the glyphs of any printed rounds.
 */
export async function testDiffusion(
  solve: (input: string) => unknown,
  options: DiffusionTestOptions = {},
): Promise<DiffusionVerdict & Reported> {
  const settings = checkSettings(solve, options);
  const part = options.part === undefined ? undefined : (checkInteger("part", options.part, 1, 2) as 1 | 2);
  const program = fromFunction(async (input) => {
    const result = await solve(input);
    return Array.isArray(result) && result.length === 2 ? { part1: result[0], part2: result[1] } : result;
  });
  const verdict = await judgeDiffusion(program, { ...settings, ...checkGlyphs(options), part });
  return { ...verdict, report: formatDiffusionVerdict(verdict) };
}

/**
 * Tries a solution of the Minesweeper kata on many inputs. If one fails, it is shrunk and the mistake is looked for.
 *
 * @param solve Takes the input's text, or its rows, and returns or resolves to the output's text or lines.
 * @param options The seed, the times, the input's form and its characters.
 */
export function testMines(
  solve: (rows: string[]) => unknown,
  options: MinesTestOptions & { rows: true },
): Promise<MinesVerdict & Reported>;
export function testMines(
  solve: (input: string) => unknown,
  options?: MinesTestOptions,
): Promise<MinesVerdict & Reported>;
export async function testMines(solve: (input: never) => unknown, options: MinesTestOptions = {}) {
  const settings = checkSettings(solve, options);
  const { board = false, rows = false, zero, mine, empty } = options;
  for (const [name, value] of Object.entries({ board, rows })) {
    if (typeof value !== "boolean") throw new TypeError(`${name} must be true or false, not ${show(value)}.`);
  }
  chooseSymbols({ zero, mine, empty });
  const solveText = (input: string) => solve((rows ? (input.match(/.+/g) ?? []) : input) as never);
  const blank = rows && zero === undefined && mine !== " " && (await keepsBlank(solveText)) ? " " : undefined;
  const symbols = { mine, zero: zero ?? blank, empty: empty ?? blank };
  const verdict = await judgeMines(fromFunction(solveText), { ...settings, ...symbols, board: board || rows });
  return { ...verdict, report: formatMinesVerdict(verdict) };
}

/** Whether a function on rows follows Exercism's rule, in which an empty cell and a count of zero are blanks. */
async function keepsBlank(solve: (input: string) => unknown): Promise<boolean> {
  const resultFor = (cell: string) => Promise.resolve(cell).then(solve).then(String, String);
  return (await resultFor(" ")) === " " && (await resultFor(".")) !== "0";
}

function checkSettings(solve: unknown, options: TestOptions) {
  if (typeof solve !== "function") throw new TypeError(`solve must be a function, not ${show(solve)}.`);
  const { seed = 1, time, timeout } = checkOptions(options);
  for (const [name, value] of Object.entries({ time, timeout })) {
    if (value !== undefined && !(typeof value === "number" && value > 0 && Number.isFinite(value))) {
      throw new RangeError(`${name} must be a number of seconds above 0, not ${show(value)}.`);
    }
  }
  return { seed: checkInteger("seed", seed, 0, 2 ** 32 - 1), time, timeout, isFunction: true };
}
