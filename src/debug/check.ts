// Checks a person's day 23 program in a straight line: read → compare → diagnose. report/ words the result.

import { checkInteger } from "../core/arguments.js";
import type { GridInput } from "../text/bytes.js";
import { type Comparison, compare, type Output } from "./compare/compare.js";
import { diagnose } from "./diagnose/diagnose.js";
import { readDump } from "./dump/dump.js";
import { type Puzzle, readPuzzle } from "./evidence.js";

export interface CheckOptions {
  part1?: number | undefined;
  part2?: number | undefined;
  /** The grids that the program printed. */
  dump?: GridInput | undefined;
}

export interface Check extends Comparison {
  /** Each set of known mistakes that gives exactly what the program gave. */
  mistakes: { ids: string[]; advice: string }[];
  /** The mistakes whose replay was stopped before it could be compared. */
  cutShort: string[];
}

/** Checks a program's answers, its printed grids or both, and looks for the mistake behind any difference. */
export function check(input: GridInput, options: CheckOptions): Check {
  const { part1, part2, dump } = options;
  if (part1 === undefined && part2 === undefined && dump === undefined) {
    throw new TypeError("check needs part1, part2 or dump.");
  }
  if (part1 !== undefined) checkInteger("part1", part1, -Number.MAX_SAFE_INTEGER);
  if (part2 !== undefined) checkInteger("part2", part2, -Number.MAX_SAFE_INTEGER);
  const puzzle = readPuzzle(input);
  return checkOutput(puzzle, { part1, part2, dump: dump === undefined ? undefined : readDump(dump, puzzle) });
}

/** As `check`, for an input and a dump that have been read. */
export function checkOutput(puzzle: Puzzle, output: Output): Check {
  const { comparison, evidence } = compare(puzzle, output);
  if (comparison.ok) return { ...comparison, mistakes: [], cutShort: [] };
  const { causes, cutShort } = diagnose(evidence);
  const mistakes = causes.map(({ mistakes }) => ({
    ids: mistakes.map(({ id }) => id),
    advice: mistakes.map(({ advice }) => advice).join(" "),
  }));
  return { ...comparison, mistakes, cutShort };
}
