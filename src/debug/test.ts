// Tests a solution that is a JavaScript function, as `moorefield test` does a program.

import { checkInteger, checkOptions, show } from "../core/arguments.js";
import { chooseSymbols } from "../mines/symbols.js";
import { type DiffusionVerdict, judgeDiffusion } from "./diffusion/test/diffusion.js";
import { fromFunction } from "./judge/program.js";
import { formatDiffusionVerdict, formatMinesVerdict } from "./judge/report.js";
import { judgeMines, type MinesVerdict } from "./mines/test/mines.js";

interface TestOptions {
  /** Chooses the random inputs. The default is 1. */
  seed?: number | undefined;
  /** The seconds to wait for a promise. Nothing can stop a loop that never yields. */
  timeout?: number | undefined;
}

interface DiffusionTestOptions extends TestOptions {
  /** The one part to test. */
  part?: 1 | 2 | undefined;
}

interface MinesTestOptions extends TestOptions {
  /** `solve` takes one bare board, and not the multi-field file. */
  board?: boolean | undefined;
  /** The character that `solve` gives for a count of zero. The default is "0". */
  zero?: string | undefined;
  /** The character that it takes for a mine. The default is "*". */
  mine?: string | undefined;
  /** The character that it takes for an empty cell. The default is ".". */
  empty?: string | undefined;
}

interface Reported {
  /** The verdict as `moorefield test` prints it. */
  report: string;
}

/**
 * Tries a day 23 solution on many inputs. If one fails, it is shrunk and the mistake is looked for.
 *
 * @param solve Takes the input's text, and returns or resolves to `{ part1, part2 }`, `[part1, part2]`, one
 *   part's number, or the text that a program would print. If it gives up on part 2, that is `Infinity`.
 * @param options The seed, the timeout and the part.
 */
export async function testDiffusion(
  solve: (input: string) => unknown,
  options: DiffusionTestOptions = {},
): Promise<DiffusionVerdict & Reported> {
  const program = fromFunction(solve);
  const settings = checkSettings(options);
  const part = options.part === undefined ? undefined : (checkInteger("part", options.part, 1, 2) as 1 | 2);
  const verdict = await judgeDiffusion(program, { ...settings, part });
  return { ...verdict, report: formatDiffusionVerdict(verdict) };
}

/**
 * Tries a solution of the Minesweeper kata on many inputs. If one fails, it is shrunk and the mistake is looked for.
 *
 * @param solve Takes the input's text, and returns or resolves to the output's text or lines.
 * @param options The seed, the timeout, the input's form and its characters.
 */
export async function testMines(
  solve: (input: string) => unknown,
  options: MinesTestOptions = {},
): Promise<MinesVerdict & Reported> {
  const program = fromFunction(solve);
  const settings = checkSettings(options);
  const { board = false, zero, mine, empty } = options;
  if (typeof board !== "boolean") throw new TypeError(`board must be true or false, not ${show(board)}.`);
  chooseSymbols({ zero, mine, empty });
  const verdict = await judgeMines(program, { ...settings, board, zero, mine, empty });
  return { ...verdict, report: formatMinesVerdict(verdict) };
}

function checkSettings(options: TestOptions): { seed: number; timeout: number | undefined } {
  const { seed = 1, timeout } = checkOptions(options);
  if (timeout !== undefined && !(typeof timeout === "number" && timeout > 0 && Number.isFinite(timeout))) {
    throw new RangeError(`timeout must be a number of seconds above 0, not ${show(timeout)}.`);
  }
  return { seed: checkInteger("seed", seed, 0, 2 ** 32 - 1), timeout };
}
