// Finds the cause of a day 23 program's failure from all its runs, and runs it again where that would prove one.

import { type Diagnosis, diagnose } from "../diagnose/diagnose.js";
import { RIGHT } from "../diagnose/hypothesis.js";
import { nextInput } from "../diagnose/next-input.js";
import { Predictions } from "../diagnose/predictions.js";
import { type Evidence, readPuzzle } from "../evidence.js";
import { PARTS } from "./answers.js";
import { compareFrames, type DiffusionFinding, PART_1_ROUNDS, solveGrid } from "./diffusion-task.js";
import type { Habits } from "./habits.js";
import type { Session, Trial } from "./session.js";
import { type Grid, shrink } from "./shrink.js";

export interface Search {
  session: Session<DiffusionFinding>;
  habits: Habits;
  /** Whether the program can be held to its answers for a grid. */
  isUsable(grid: Grid): boolean;
  seed: number;
}

/** Proving a cause is given up after this many runs, or this many seconds into a session. */
const FURTHER = { runs: 12, seconds: { guess: 18, likely: 8, proven: 0 } };
/** How many wrong runs, and how many right ones, a diagnosis gets: at least `runs`, and up to `size` in all. */
const EVIDENCE = { runs: 4, size: 0.04 };
/** In elf-rounds. */
const REPLAY_BUDGET = 60_000_000;

/** The rounds that the program printed are read only in the `shown` runs. */
export async function findCause(search: Search, shown: Trial<DiffusionFinding>[]): Promise<Diagnosis> {
  const { session, habits, isUsable, seed } = search;
  session.stage = "Looking for the cause";
  const framed = [...new Set(shown)].flatMap((trial) => {
    const printed = compareFrames(trial.input, trial.outcome.stdout)?.evidence.frames;
    // The last frame of a program that was stopped may be cut short.
    const frames = printed?.slice(0, trial.outcome.end === "exit" ? undefined : -1).slice(0, PART_1_ROUNDS);
    return frames ? [{ ...toEvidence(trial, habits), frames }] : [];
  });
  const diagnoseAll = () => {
    const runs = chooseTrials(session.trials).map((trial) => toEvidence(trial, habits));
    const isOther = ({ puzzle }: Evidence) => framed.every((run) => String(run.puzzle.start) !== String(puzzle.start));
    const diagnosis = diagnose([...framed, ...runs.filter(isOther)]);
    // If nothing fits, the fault in the frames may be one of printing.
    return diagnosis.mistakes.length === 0 && framed.length > 0 ? diagnose(runs) : diagnosis;
  };

  // An input is chosen for what both answers would tell, so it must be one for which the program gives both.
  const isNew = (text: string) =>
    session.trials.every(({ input }) => input !== text) &&
    isUsable(toGrid(text)) &&
    (habits.earlyParts.length === PARTS.length || solveGrid(toGrid(text)).right[2] > PART_1_ROUNDS);
  let diagnosis = diagnoseAll();
  for (let run = 0; run < FURTHER.runs; run++) {
    if (session.seconds > FURTHER.seconds[diagnosis.mistakes[0]?.certainty ?? "guess"]) break;
    const text = nextInput(diagnosis, seed + run, isNew);
    if (text === undefined) break;
    await session.attempt([toGrid(text)], "fair");
    diagnosis = diagnoseAll();
  }
  return diagnosis;
}

/** The input that shrinking would end with, if the program were just as the best cause has it. */
export function shrinkByReplay(
  { isUsable }: Search,
  { rivals: [best] }: Diagnosis,
  { grids, finding: { answers } }: Trial<DiffusionFinding>,
): Promise<readonly Grid[]> {
  const budget = { left: best ? REPLAY_BUDGET : 0 };
  const parts = { part1: answers[1], part2: answers[2] };
  const fails = ([grid]: readonly Grid[]) => {
    if (budget.left <= 0 || !isUsable(grid)) return false;
    const predictions = new Predictions(readPuzzle(grid), budget);
    return predictions.answers(best.hypothesis, parts) !== predictions.answers(RIGHT, parts) && budget.left > 0;
  };
  return shrink(grids, async (candidates) => {
    let index = 0;
    for (const candidate of candidates) {
      if (fails(candidate)) return index;
      index++;
    }
    return undefined;
  });
}

/** The latest runs are the smallest, or were chosen to tell causes apart. */
function chooseTrials(trials: Trial<DiffusionFinding>[]): Trial<DiffusionFinding>[] {
  const answered = trials.filter(
    ({ failure, finding }) => failure !== "crash" && PARTS.some((it) => it in finding.answers),
  );
  return [true, false].flatMap((isRight) => {
    let size = 0;
    const latest = answered.filter(({ failure }) => (failure === null) === isRight).reverse();
    return latest.filter(({ grids: [grid] }, index) => {
      size += solveGrid(grid).size;
      return index < EVIDENCE.runs || size < EVIDENCE.size;
    });
  });
}

/** A mistake may make the program's own elves settle early, and then its habits spoil its answers. */
function toEvidence({ input, finding: { answers } }: Trial<DiffusionFinding>, { earlyParts }: Habits): Evidence {
  const isEarly = answers[2] !== undefined && answers[2] <= PART_1_ROUNDS + 1;
  const [part1, part2] = PARTS.map((part) => (isEarly && !earlyParts.includes(part) ? undefined : answers[part]));
  return { puzzle: readPuzzle(input), part1, part2, frames: [] };
}

function toGrid(text: string): Grid {
  return text.trim().split("\n");
}
