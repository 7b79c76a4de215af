// Checks a person's day 23 program in a straight line: read → compare → diagnose. report/ words the result.

import { checkInteger, checkOptions } from "../../core/arguments.js";
import type { GridInput } from "../../text/bytes.js";
import type { Mistake } from "../judge/search/certainty.js";
import { search } from "../judge/search/search.js";
import { type Comparison, compare, type Output } from "./compare/compare.js";
import { observe } from "./compare/observe.js";
import { type DiffusionInput, readPuzzle } from "./evidence.js";
import { diffusionMistakes } from "./mistakes/index.js";
import { readDump } from "./read/dump.js";

export interface CheckOptions {
  /** The program's answer to part 1. */
  part1?: number | undefined;
  /** Its answer to part 2, or `Infinity` if it does not finish. */
  part2?: number | undefined;
  /** The grids that the program printed. */
  dump?: GridInput | undefined;
}

export interface Check extends Comparison {
  /** The causes that give exactly what the program gave, best first. */
  mistakes: Mistake[];
  /** The mistakes whose replay was stopped before it could be compared. */
  cutShort: string[];
  /** Sentences on what the elves did in a dump's first wrong round, and what the stray ones have in common. */
  observations: string[];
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
  const puzzle = readPuzzle(input);
  return checkOutput(puzzle, { part1, part2, dump: dump === undefined ? undefined : readDump(dump, puzzle) });
}

/** As `check`, for an input and a dump that have been read. */
export function checkOutput(puzzle: DiffusionInput, output: Output): Check {
  const { comparison, evidence } = compare(puzzle, output);
  if (comparison.ok) return { ...comparison, mistakes: [], cutShort: [], observations: [] };
  const { mistakes, cutShort } = search(diffusionMistakes, [evidence]);
  return { ...comparison, mistakes, cutShort, observations: observe(puzzle, comparison) };
}
