// Judges a program for day 23.

import { seededRandom } from "../../core/random.js";
import type { Check } from "../check.js";
import type { Comparison } from "../compare/compare.js";
import { observe } from "../diagnose/observe.js";
import { AnswerReader, type AnswerSettings } from "./answer-reader.js";
import { type Answers, PARTS } from "./answers.js";
import { findCause, shrinkByReplay } from "./cause.js";
import { compareFrames, PART_1_ROUNDS, prepareDiffusion, solveGrid } from "./diffusion-task.js";
import { findHabits, type Habits } from "./habits.js";
import { diffusionInputs } from "./inputs.js";
import type { Program } from "./program.js";
import { Session, type SessionOptions } from "./session.js";
import type { Grid } from "./shrink.js";
import { isAlike, shrinkFailure } from "./shrink-failure.js";
import { describeFailure, PASS, tryGroups, type Verdict } from "./verdict.js";

export interface DiffusionSettings extends SessionOptions, AnswerSettings {
  seed: number;
}

/** A part is null if it was not tested or not printed. A part 2 that never came is `Infinity`. */
export interface DiffusionVerdict extends Verdict<{ part1: number | null; part2: number | null }> {
  /** How the rounds that the program printed for `input` compare with the right ones, if it printed any. */
  difference: (Comparison & Pick<Check, "observations">) | null;
}

/** A mistake in the local rule is shrunk in fewer. */
const RUNS_BEFORE_REPLAY = 70;

export async function judgeDiffusion(program: Program, settings: DiffusionSettings): Promise<DiffusionVerdict> {
  const { seed } = settings;
  const reader = new AnswerReader(settings);
  let habits: Habits = { earlyParts: [], needsSquare: false };
  const session = new Session(
    program,
    ([grid], patience) => prepareDiffusion(grid, patience, reader, habits),
    settings,
  );
  const { passed, failed, unlike } = await tryGroups(session, diffusionInputs(seededRandom(seed)));
  const notes = PARTS.filter((part) => !settings.part && !reader.parts.includes(part)).map(
    (part) => `The program prints no answer to part ${part}, so that part was not tested.`,
  );
  if (!failed) {
    if (Object.keys(session.trials[0].finding.answers).length === 0) {
      notes.push("The program prints no answers, so only the rounds that it prints were tested.");
    }
    return { ...PASS, runs: session.runs, seed, passed, mistakes: [], notes, difference: null };
  }

  habits = await findHabits({ outcome: failed.outcome, answers: failed.finding.answers }, async (grid) => {
    const { input, right, size } = solveGrid(grid);
    const outcome = await session.observe(input, size);
    return { outcome, answers: reader.read(outcome.stdout, right, outcome.end === "exit") };
  });
  habits.needsSquare &&= failed.grids[0].length === failed.grids[0][0].length;
  if (unlike)
    notes.push(`The failure needs an input unlike a real one: ${unlike}. The program was right at puzzle size.`);
  if (habits.needsSquare) notes.push("The program seems to need a square input, so the input was kept square.");

  const isUsable = (grid: Grid) => prepareDiffusion(grid, "fair", reader, habits)?.input === `${grid.join("\n")}\n`;
  const search = { session, habits, isUsable, seed };
  // Where each run counts, the cause is found first, and a replay of it takes most of the shrinking steps.
  let shrunk = await shrinkFailure(session, failed, { mostRuns: RUNS_BEFORE_REPLAY });
  let diagnosis = await findCause(search, [failed, shrunk.smallest]);
  if (!shrunk.isMinimal) {
    const predicted = await session.attempt(await shrinkByReplay(search, diagnosis, shrunk.smallest), "fair");
    const nearlyDone =
      predicted !== undefined && isAlike(predicted, failed) && predicted.input !== shrunk.smallest.input;
    shrunk = await shrinkFailure(session, nearlyDone ? predicted : shrunk.smallest, { nearlyDone });
    if (!nearlyDone) diagnosis = await findCause(search, [failed, shrunk.smallest]);
  }

  const { smallest } = shrunk;
  const failure = describeFailure(session, shrunk);
  const frames = compareFrames(smallest.input, smallest.outcome.stdout);
  const difference = frames
    ? { ...frames.comparison, observations: observe(frames.evidence.puzzle, frames.comparison) }
    : null;
  const { right, answers } = smallest.finding;
  const tested = reader.parts.filter((part) => right[2] > PART_1_ROUNDS || habits.earlyParts.includes(part));
  const show = (found: Answers) => {
    const [part1, part2] = PARTS.map((part) => (tested.includes(part) ? (found[part] ?? null) : null));
    return { part1, part2 };
  };
  return {
    ...failure,
    runs: session.runs,
    seed,
    passed,
    expected: show(right),
    got: show(answers),
    mistakes: diagnosis.mistakes,
    notes: [...notes, ...failure.notes],
    difference,
  };
}
