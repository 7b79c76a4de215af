// Checks a person's day 23 program in a straight line: read → compare → search. report.ts lays the result out.

import { checkInteger, checkOptions } from "../../core/arguments.js";
import { type GridInput, toText } from "../../text/bytes.js";
import { CannotTell } from "../judge/cannot-tell.js";
import type { Mistake } from "../judge/search/catalogue.js";
import { search } from "../judge/search/search.js";
import { type Comparison, compare } from "./compare/compare.js";
import { type GivenAnswers, readPuzzle } from "./evidence.js";
import { diffusionMistakes } from "./mistakes/index.js";
import { readPictures } from "./read/pictures.js";
import { checkGlyphs, type Glyphs } from "./read/rows.js";

export interface CheckOptions extends GivenAnswers, Glyphs {
  /** The pictures that the program printed. */
  dump?: GridInput | undefined;
}

export interface Check extends Comparison {
  /** The causes that give exactly what the program gave, best first. */
  mistakes: Mistake[];
  /** The mistakes whose replay was stopped before it could be compared. */
  cutShort: string[];
}

/**
 * Checks a program's answers, its pictures or both, and looks for the mistake behind any difference.
 * @param input The grid that the program was given.
 * @param options What the program gave: at least one of `part1`, `part2` and `dump`.
 */
export function check(input: GridInput, options: CheckOptions): Check {
  const { part1, part2, dump } = checkOptions(options);
  if (part1 === undefined && part2 === undefined && dump === undefined) {
    throw new TypeError("options must give part1, part2 or dump.");
  }
  if (part1 !== undefined) checkInteger("part1", part1, -Number.MAX_SAFE_INTEGER);
  if (part2 !== undefined && part2 !== Infinity) checkInteger("part2", part2, -Number.MAX_SAFE_INTEGER);
  checkGlyphs(options);
  const puzzle = readPuzzle(input);
  try {
    const pictures = dump === undefined ? undefined : readPictures(toText(dump, "dump"), puzzle, options);
    const { comparison, evidence, doubt } = compare(puzzle, { part1, part2, pictures });
    if (doubt && doubt.code !== "count") throw doubt;
    const { mistakes, cutShort } = comparison.ok
      ? { mistakes: [], cutShort: [] }
      : search(diffusionMistakes, [evidence]);
    if (doubt && mistakes.length === 0) throw doubt;
    return { ...comparison, mistakes, cutShort };
  } catch (error) {
    if (!(error instanceof CannotTell)) throw error;
    // A dump that cannot be judged must not hide the verdict on the answers.
    const { summary } = compare(puzzle, { part1, part2 }).comparison;
    throw new CannotTell(error.code, [...error.sentences, ...summary], error);
  }
}
