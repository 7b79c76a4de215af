// Judges a program for the Minesweeper kata, and words the verdict.

import { excerpt } from "../../judge/excerpt.js";
import { judge } from "../../judge/judge.js";
import type { Program } from "../../judge/program.js";
import { MOST_INPUT_LINES, OUTPUT_LINES, tellCounts, tellFailure, tellPass } from "../../judge/report.js";
import { wrap } from "../../judge/search/report.js";
import type { Verdict } from "../../judge/verdict.js";
import { compareMines, type MinesComparison } from "../compare.js";
import { type MinesSettings, minesPuzzle } from "../puzzle.js";
import { tellMinesDifference, tellMinesMistakes } from "../report.js";

export interface MinesVerdict extends Verdict<string> {
  /** The kata has only one part. */
  stage: null;
  /** Where the program's output for `input` differs from the right one. */
  difference: MinesComparison | null;
}

const MAYBE_BARE =
  "No output had a heading. If the program takes one bare board, with no header, test it with --board.";

export async function judgeMines(program: Program, settings: MinesSettings): Promise<MinesVerdict> {
  const { verdict, shown, runs } = await judge(program, minesPuzzle(settings), settings);
  if (!shown) return { ...verdict, expected: null, got: null, stage: null, difference: null };
  const [kata, got] = [shown.task.expected, shown.outcome.stdout];
  const { comparison: difference, faults } = compareMines(kata, got);
  if (shown.failure === "wrong") verdict.mistakes.push(...faults);
  const hasHeading = runs.some(({ outcome }) => /field/i.test(outcome.stdout));
  const hasCounts = difference.wrongCells + difference.unreadFields === 0;
  if (!settings.board && !hasHeading && !hasCounts) verdict.notes.push(MAYBE_BARE);
  return { ...verdict, expected: kata.expected, got, stage: null, difference };
}

export function formatMinesVerdict(verdict: MinesVerdict): string {
  const { failure, expected, got, mistakes, difference } = verdict;
  if (expected === null || got === null || !difference) return tellPass(verdict);
  const isWrong = failure === "wrong";
  const nextStep = "Follow the first wrong cell through your code.";
  const outputs = [
    `The right output:\n${excerpt(expected, MOST_INPUT_LINES)}`,
    got === "" ? "It printed nothing." : `Its output:\n${excerpt(got, isWrong ? MOST_INPUT_LINES : OUTPUT_LINES)}`,
  ];
  return tellFailure(verdict, got === "", outputs, [
    ...(isWrong && got !== "" ? tellMinesDifference(difference) : []),
    isWrong && wrap(tellCounts(verdict)),
    ...(isWrong || mistakes.length > 0 ? tellMinesMistakes({ ...difference, mistakes }, nextStep) : []),
  ]);
}
