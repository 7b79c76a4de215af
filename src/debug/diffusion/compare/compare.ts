// Compares what a program gave with the right run. It looks for no cause, so it is cheap.

import { PART_1_ROUNDS } from "../../../diffusion/answers.js";
import type { DiffusionInput, GivenAnswers } from "../evidence.js";
import type { Printed } from "../read/pictures.js";
import { compareDump, type DumpComparison } from "./dump.js";

export interface Answer {
  given: number;
  /** Null if the elves do not settle in 1,000,000 rounds. */
  expected: number | null;
}

export interface Comparison extends DumpComparison {
  ok: boolean;
  part1: Answer | null;
  part2: Answer | null;
}

/**
 * The verdict, and the evidence for a diagnosis. With a `doubt`, the verdict on the pictures is not to be shown. One of
 * the code "count" is lifted by a known mistake that gives the evidence.
 */
export function compare(puzzle: DiffusionInput, output: GivenAnswers & { pictures?: readonly Printed[] | undefined }) {
  const { part1: given1, part2: given2, pictures } = output;
  const { start } = puzzle;
  const part1 =
    given1 === undefined ? null : { given: given1, expected: start.clone().step(PART_1_ROUNDS).emptyGround };
  const part2 = given2 === undefined ? null : { given: given2, expected: start.clone().settle() };
  const { result, upright, doubt } = compareDump(puzzle, pictures);
  const ok = result.firstWrongRound === null && [part1, part2].every((it) => !it || it.given === it.expected);
  const summary = [part1, part2].flatMap(tellAnswer).concat(result.summary);
  const comparison: Comparison = { ok, part1, part2, ...result, summary };
  return { comparison, evidence: { puzzle, part1: given1, part2: given2, pictures: upright }, doubt };
}

function tellAnswer(answer: Answer | null, at: number): string[] {
  if (!answer) return [];
  const { given, expected } = answer;
  if (given === expected) return [`Part ${at + 1}: ${given} is right.`];
  const verdict = given === Infinity ? "your program does not finish" : `${given} is wrong`;
  const right = expected === null ? "The elves do not settle." : `The answer is ${expected}.`;
  return [`Part ${at + 1}: ${verdict}. ${right}`];
}
