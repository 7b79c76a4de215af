// Judges a program for day 23, and adds to the verdict what only this puzzle has.

import { judge } from "../../judge/judge.js";
import type { Program } from "../../judge/program.js";
import { NoVerdict, type TestRun } from "../../judge/puzzle.js";
import type { JudgeSettings } from "../../judge/session.js";
import type { Verdict } from "../../judge/verdict.js";
import type { Comparison } from "../compare/compare.js";
import { diffusionPuzzle } from "../puzzle.js";
import type { Glyphs } from "../read/rows.js";
import type { AnswerSettings } from "./answer-reader.js";
import { answersOf, Examiner } from "./examiner.js";
import { PARTS, type PartAnswers } from "./numbers.js";
import { noteSameNumber } from "./same-number.js";
import type { Solved } from "./task.js";

export interface DiffusionSettings extends JudgeSettings, AnswerSettings, Glyphs {}

/** A part is null if it was not tested or not printed. A part 2 that never came is `Infinity`. */
export interface DiffusionVerdict extends Verdict<{ part1: number | null; part2: number | null }> {
  /**
   * Where the mistake lies: "part1" or "part2" if only that part is ever wrong, and "rounds" if both are. It is null
   * if the failing runs gave fewer than two parts.
   */
  stage: "part1" | "part2" | "rounds" | null;
  /** How the rounds that the program printed for `input` compare with the right ones, if it printed any. */
  difference: Comparison | null;
}

const ONLY_ROUNDS =
  "No answers were found, so only the printed rounds were tested. --answer1 and --answer2 point to answers.";
const KEPT_SQUARE = "The program gives other results when an input is not square, so the input was kept square.";
const GIVEN_ROOM = "The input has ground all round, in case the pictures show no more than its rectangle.";

/** Throws a `NoVerdict` if the person must say more. */
export async function judgeDiffusion(program: Program, settings: DiffusionSettings): Promise<DiffusionVerdict> {
  const examiner = new Examiner(settings);
  const { verdict, shown, runs } = await judge(program, diffusionPuzzle(examiner, settings.seed), settings);
  const { reader, habits } = examiner;
  if (!shown && reader.doubt) {
    const tested = reader.hasOnlyRounds ? "The printed rounds are" : `Part ${reader.parts[0]} is`;
    throw new NoVerdict(`${tested} right on all ${verdict.counts[0].inputs} inputs that were tried.\n${reader.doubt}`);
  }
  const notes = [...(shown?.failure === "unsteady" ? [] : noteSameNumber(runs)), ...verdict.notes];
  for (const part of PARTS.filter((part) => !settings.part && !reader.parts.includes(part))) {
    const advice = reader.doubt ? ` If it is there, point to it with --answer${part}.` : "";
    notes.push(`The output has no answer to part ${part} that could be found, so that part was not tested.${advice}`);
  }
  if (reader.hasOnlyRounds) notes.push(ONLY_ROUNDS);
  if (!shown) return { ...verdict, notes, expected: null, got: null, stage: null, difference: null };

  if (habits.needsSquare && shown.failure !== "unsteady") notes.push(KEPT_SQUARE);
  if (habits.needsRoom) notes.push(GIVEN_ROOM);

  // With no finished run to learn from, what was taken for an answer may have been any debug output.
  const hasOnlyCrashed = shown.failure === "crash" && !reader.places && shown.given.length === 0;
  // A run that was stopped at its first wrong answer owes no other.
  const isDue = (part: 1 | 2) => shown.outcome.end !== "enough" || answersOf(shown)[part] !== undefined;
  const parts = reader.hasOnlyRounds ? [] : examiner.partsFor(shown.task.expected).filter(isDue);
  const toResult = (answers: PartAnswers) => {
    const [part1, part2] = PARTS.map((part) => (parts.includes(part) ? (answers[part] ?? null) : null));
    return { part1, part2 };
  };
  return {
    ...verdict,
    notes,
    expected: toResult(shown.task.expected),
    got: toResult(answersOf(shown)),
    counts: hasOnlyCrashed ? [] : verdict.counts,
    stage: hasOnlyCrashed || shown.failure === "unsteady" ? null : findStage(runs),
    difference: examiner.roundsIn(shown)?.comparison ?? null,
  };
}

/** A part counts as never wrong only if it was seen to be right in a run in which the other was wrong. */
function findStage(runs: TestRun<Solved>[]): DiffusionVerdict["stage"] {
  const wrong = runs.filter(({ given }) => given.some(({ isRight }) => !isRight));
  const [part1, part2] = PARTS.map((part) =>
    wrong.flatMap(({ given }) => given.filter((it) => it.name === `part ${part}`)),
  );
  if (part1.length === 0 || part2.length === 0) return null;
  if (part2.every(({ isRight }) => isRight)) return "part1";
  return part1.every(({ isRight }) => isRight) ? "part2" : "rounds";
}
