// Finds the cause of a failure. The search offers the mistakes that fit every run so far. Fresh inputs then tell
// those apart, and test whether the one that is left foretells the program's wrong output.

import type { Grids } from "./grid.js";
import type { TestRun } from "./puzzle.js";
import type { Mistake, Trial } from "./search/catalogue.js";
import { findSuspects, isAlone, type Suspects, toMistakes } from "./search/search.js";
import type { Session } from "./session.js";

/** So many different wrong outputs must be foretold. */
const PROOF = 3;
/** At most so many fresh inputs are run. Each is picked from so many, by what so many suspects would do on them. */
const FRESH = { runs: 12, candidates: 40, suspects: 8 };
const ALLOWANCE = { runs: 24, seconds: 30 };
/** A task of this size takes too long to try on every mistake, so it is kept for those that fit the smaller ones. */
const LARGE = 0.01;

/** Only a cause that gives what the program gave in the run that is `shown`, and that no other run refutes. */
export async function findCauses<Result>(session: Session<Result>, shown: TestRun<Result>): Promise<Mistake[]> {
  session.activity = "Looking for the cause";
  const { catalogue, toEvidence } = session.puzzle;
  const trialsOf = (runs: TestRun<Result>[]) =>
    runs.flatMap((run) => toEvidence(run) ?? []).map((evidence) => catalogue.trial(evidence));
  if (!trialsOf([shown]).some(isWrong)) return [];

  const runs = [...session.runs].sort((a, b) => costToRefute(a) - costToRefute(b));
  const isSearched = (run: TestRun<Result>) => run.task.size < LARGE || run === shown;
  const [trials, large] = [trialsOf(runs.filter(isSearched)), runs.filter((run) => !isSearched(run))];
  const search = (): Suspects<object> => {
    const { fitting, untested } = findSuspects(catalogue.mistakes(), trials);
    const rest = fitting.length > 0 ? trialsOf(large) : [];
    return { fitting: fitting.filter(({ change }) => rest.every((trial) => trial.gives(change) !== false)), untested };
  };
  let suspects = search();
  const foretold = new Set<string>();
  const isDone = () => suspects.fitting.length === 0 || (isAlone(suspects) && foretold.size >= PROOF);
  const isOver = session.allow(ALLOWANCE);
  for (let left = FRESH.runs; left > 0 && !isDone() && !isOver(); left--) {
    const grids = pickFresh(session, suspects, shown.grids);
    if (!grids) break;
    const run = await session.attempt(grids, "fair");
    const [trial] = trialsOf(run ? [run] : []);
    if (!run || !trial) continue;
    trials.push(trial);
    suspects = survivors(suspects, trial);
    if (suspects.fitting.length === 0) {
      suspects = search();
      foretold.clear();
    } else if (isWrong(trial) && suspects.fitting.every(({ change }) => trial.gives(change))) {
      foretold.add(JSON.stringify(run.given));
    }
  }
  return toMistakes(suspects, foretold.size >= PROOF || trials.some(({ showsWork }) => showsWork));
}

function isWrong(trial: Trial<object>): boolean {
  return !trial.gives({});
}

/** This decides only how soon the search ends. A wrong run refutes nearly every mistake, and a right one few. */
function costToRefute({ task, failure }: TestRun<unknown>): number {
  return task.size * (failure ? 1 : 30);
}

function survivors({ fitting, untested }: Suspects<object>, trial: Trial<object>): Suspects<object> {
  const survives = ({ change }: { change: object }) => trial.gives(change) !== false;
  return { fitting: fitting.filter(survives), untested: untested.filter(survives) };
}

/** A new input on which some suspects go wrong and their rivals do not, or else one on which they all do. */
function pickFresh<Result>({ puzzle, runs }: Session<Result>, suspects: Suspects<object>, failed: Grids) {
  const { catalogue, rightEvidence } = puzzle;
  const asked = suspects.fitting.slice(0, FRESH.suspects);
  let failsAll: Grids | undefined;
  for (let left = FRESH.candidates; left > 0; left--) {
    const grids = puzzle.inputs.fresh(failed);
    const task = puzzle.solve(grids);
    if (!task || task.isExempt || runs.some((run) => run.task.text === task.text)) continue;
    const trial = catalogue.trial(rightEvidence(task));
    const failing = asked.filter(({ change }) => trial.gives(change) === false).length;
    if (failing === 0) continue;
    if (failing < asked.length || isAlone(suspects)) return grids;
    failsAll ??= grids;
  }
  return failsAll;
}
