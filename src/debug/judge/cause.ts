// Finds the cause of a failure. The search offers the mistakes that fit the runs so far. One of them counts only
// after it has foretold the program's wrong output on fresh inputs.

import type { Grids } from "./grid.js";
import type { Puzzle, TestRun } from "./puzzle.js";
import type { Mistake } from "./search/certainty.js";
import { search } from "./search/search.js";
import type { Session } from "./session.js";

export interface Cause<Result> {
  /** Best first. There is at least one. */
  mistakes: Mistake[];
  /** Whether the best goes wrong on a run's input, and just as the program did. */
  explains(run: TestRun<Result>): boolean;
}

/** So many different wrong outputs must be foretold. */
const PROOF = 3;
/** At most so many fresh inputs are run, and each is picked from so many. */
const FRESH = { runs: 12, candidates: 40 };
const ALLOWANCE = { runs: 24, seconds: 30 };
/** How many wrong runs, and how many right ones, the search gets: beyond the `least`, only up to `size` in all. */
const EVIDENCE = { least: 4, most: 14, size: 0.04 };

/** `runs` are the evidence to start from. Fresh inputs are drawn from `pick`. */
export async function findCause<Result>(
  session: Session<Result>,
  runs: TestRun<Result>[],
  pick: () => Grids,
): Promise<Cause<Result> | undefined> {
  session.activity = "Looking for the cause";
  const { puzzle } = session;
  const isOver = session.allow(ALLOWANCE);
  const fresh: TestRun<Result>[] = [];
  const first = chooseRuns(runs, puzzle);
  const searchAll = () => diagnose([...first, ...fresh], puzzle);

  let diagnosis = searchAll();
  /** The wrong runs that the best mistake foretold. */
  let foretold: TestRun<Result>[] = [];
  const countForetold = () => new Set(foretold.map(({ given }) => JSON.stringify(given))).size;
  for (
    let left = FRESH.runs;
    left > 0 && diagnosis.mistakes.length > 0 && countForetold() < PROOF && !isOver();
    left--
  ) {
    const [best] = diagnosis.mistakes;
    const grids = Array.from({ length: FRESH.candidates }, pick).find((grids) => {
      const task = puzzle.solve(grids);
      const isNew = task && !task.isExempt && session.runs.every((run) => run.task.text !== task.text);
      return isNew && diagnosis.failsOn(best, puzzle.mistakes.toInput(task));
    });
    if (!grids) break;
    const run = await session.attempt(grids, "fair");
    if (!run) continue;
    fresh.push(run);
    const isForetold = diagnosis.foretells(best, run);
    if (isForetold && run.failure) foretold.push(run);
    if (isForetold === false) [diagnosis, foretold] = [searchAll(), []];
  }
  if (foretold.length === 0) return undefined;

  // The others that were offered foretold the same, if they still fit.
  const offered = new Set(diagnosis.mistakes.map(({ advice }) => advice));
  const last = searchAll();
  const [best, ...rivals] = last.mistakes.filter(({ advice }) => offered.has(advice));
  if (!best || (best.certainty === "guess" && countForetold() < PROOF)) return undefined;
  const isAlone = last.mistakes.length === 1;
  const certainty = countForetold() < PROOF ? "likely" : isAlone ? "proven" : best.certainty;
  return {
    mistakes: [{ ...best, certainty }, ...rivals],
    explains: (run) => last.failsOn(best, puzzle.mistakes.toInput(run.task)) && last.foretells(best, run) === true,
  };
}

function diagnose<Result>(runs: TestRun<Result>[], { mistakes: { catalogue, toEvidence } }: Puzzle<Result>) {
  const diagnosis = search(
    catalogue,
    runs.flatMap((run) => toEvidence(run) ?? []),
  );
  const foretells = (mistake: Mistake, run: TestRun<Result>) => {
    const evidence = toEvidence(run);
    return evidence === undefined ? undefined : diagnosis.gives(mistake, evidence);
  };
  return { ...diagnosis, foretells };
}

/** The latest runs are the regular ones and the smallest. */
function chooseRuns<Result>(runs: TestRun<Result>[], { mistakes }: Puzzle<Result>): TestRun<Result>[] {
  return [true, false].flatMap((isRight) => {
    const chosen: TestRun<Result>[] = [];
    let size = 0;
    for (const run of runs.filter(({ failure }) => (failure === null) === isRight).reverse()) {
      const hasRoom = chosen.length < (size + run.task.size < EVIDENCE.size ? EVIDENCE.most : EVIDENCE.least);
      if (!hasRoom || mistakes.toEvidence(run) === undefined) continue;
      chosen.push(run);
      size += run.task.size;
    }
    return chosen;
  });
}
