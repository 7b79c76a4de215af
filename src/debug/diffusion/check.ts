// Checks a person's day 23 program in a straight line: read → compare → search. report.ts words the result.

import { checkInteger, checkOptions } from "../../core/arguments.js";
import { InputError } from "../../core/errors.js";
import type { GridInput } from "../../text/bytes.js";
import { search } from "../judge/search/search.js";
import { type Check, compare, type Output } from "./compare/compare.js";
import { observe } from "./compare/observe.js";
import { type DiffusionInput, readPuzzle } from "./evidence.js";
import { diffusionMistakes } from "./mistakes/index.js";
import { type Dump, readDump } from "./read/dump.js";
import { tellAnswers } from "./report.js";

export type { Check };

export interface CheckOptions {
  /** The program's answer to part 1. */
  part1?: number | undefined;
  /** Its answer to part 2, or `Infinity` if it does not finish. */
  part2?: number | undefined;
  /** The grids that the program printed. */
  dump?: GridInput | undefined;
}

/**
 * Checks a program's answers, its printed grids or both, and looks for the mistake behind any difference.
 * @param input The grid that the program was given.
 * @param options What the program gave: at least one of the three.
 */
export function check(input: GridInput, options: CheckOptions): Check {
  const { part1, part2, dump } = checkOptions(options);
  if (part1 === undefined && part2 === undefined && dump === undefined) {
    throw new TypeError("options must give part1, part2 or dump.");
  }
  if (part1 !== undefined) checkInteger("part1", part1, -Number.MAX_SAFE_INTEGER);
  if (part2 !== undefined && part2 !== Infinity) checkInteger("part2", part2, -Number.MAX_SAFE_INTEGER);
  return checkOutput(readPuzzle(input), { part1, part2, dump });
}

/** As `check`, for an input that has been read. */
export function checkOutput(puzzle: DiffusionInput, { part1, part2, dump }: CheckOptions): Check {
  const { comparison, evidence } = compare(puzzle, { part1, part2, dump: readBeside({ part1, part2 }, dump, puzzle) });
  if (comparison.ok) return { ...comparison, mistakes: [], cutShort: [], observations: [] };
  const { mistakes, cutShort } = search(diffusionMistakes, [evidence]);
  return { ...comparison, mistakes, cutShort, observations: observe(puzzle, comparison) };
}

/** A dump that cannot be judged must not hide the verdict on the answers, so its error ends with that. */
function readBeside(answers: Output, dump: GridInput | undefined, puzzle: DiffusionInput): Dump | undefined {
  try {
    return dump === undefined ? undefined : readDump(dump, puzzle);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const verdicts = tellAnswers(compare(puzzle, answers).comparison);
    throw new InputError([error.message, ...verdicts].join("\n"), error.line, error.column);
  }
}
