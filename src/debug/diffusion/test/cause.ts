// Finds the cause of a day 23 program's failure from all its runs, and runs it again where that would prove one.

import { countMarks, type Grid } from "../../judge/grid.js";
import type { Mistake } from "../../judge/search/certainty.js";
import type { Session, Trial } from "../../judge/session.js";
import { diagnose } from "../diagnose/diagnose.js";
import { nextInput } from "../diagnose/next-input.js";
import { type Evidence, readPuzzle } from "../evidence.js";
import { isEmpty, PARTS } from "./answers.js";
import { compareFrames, type DiffusionFinding, type Habits, PART_1_ROUNDS, solveGrid } from "./diffusion-task.js";

interface Search {
  session: Session<DiffusionFinding>;
  habits: Habits;
  /** Whether the program can be held to its answers for a grid. */
  isUsable(grid: Grid): boolean;
  seed: number;
}

/** To prove a cause, the program is run again at most this often. */
const MOST_RUNS = 12;
const ALLOWANCE = { runs: 6, seconds: 12 };
/** A mistake that depends on a hash set's order is tested against sample orders, which match only for a few elves. */
const MOST_UNORDERED_ELVES = 8;
/** How many wrong runs, and how many right ones, a diagnosis gets: at least `runs`, and up to `size` in all. */
const EVIDENCE = { runs: 4, size: 0.04 };

/** The rounds that the program printed are read only in the `shown` runs. */
export async function findCause(search: Search, shown: Trial<DiffusionFinding>[]): Promise<Mistake[]> {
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
  const isOver = session.allow(ALLOWANCE);
  for (let run = 0; run < MOST_RUNS && !isOver(); run++) {
    const isUnordered = diagnosis.rivals.some(({ hypothesis }) => hypothesis.anySequence);
    const isTestable = (text: string) => !isUnordered || countMarks(toGrid(text)) <= MOST_UNORDERED_ELVES;
    const text = nextInput(diagnosis, seed + run, (text) => isTestable(text) && isNew(text));
    if (text === undefined) break;
    await session.attempt([toGrid(text)], "fair");
    diagnosis = diagnoseAll();
  }
  return diagnosis.mistakes;
}

/** The latest runs are the smallest, or were chosen to tell causes apart. */
function chooseTrials(trials: Trial<DiffusionFinding>[]): Trial<DiffusionFinding>[] {
  const answered = trials.filter(({ failure, finding }) => failure !== "crash" && !isEmpty(finding.answers));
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
