// Shrinks a program's failing input by running the program.

import type { Session, Trial } from "./session.js";
import { type Grid, shrink } from "./shrink.js";

export interface Shrunk<Finding> {
  smallest: Trial<Finding>;
  /** False if the shrinking was given up. */
  isMinimal: boolean;
}

/** Shrinking is given up this far into a session, but not before it has had this many small runs. */
const LIMIT = { seconds: 22, runs: 120 };

/** A crash stays a crash, and nothing else becomes one: a tiny input may crash a program for other reasons. */
export function isAlike({ failure }: Trial<unknown>, failed: Trial<unknown>): boolean {
  return failure !== null && (failure === "crash") === (failed.failure === "crash");
}

export async function shrinkFailure<Finding>(
  session: Session<Finding>,
  failed: Trial<Finding>,
  { mostRuns = Number.POSITIVE_INFINITY, nearlyDone = false } = {},
): Promise<Shrunk<Finding>> {
  session.stage = "Shrinking the failing input";
  const before = session.spent;
  const isSpent = () =>
    session.spent - before > Math.min(mostRuns, session.seconds > LIMIT.seconds ? LIMIT.runs : mostRuns);
  const steps = [failed];
  let isMinimal = true;

  const firstFailing = async (candidates: Iterable<readonly Grid[]>) => {
    if (!isMinimal) return undefined;
    const tried = new Set(session.trials.map(({ input }) => input));
    const isLast = (trial: Trial<Finding>) => isAlike(trial, failed) || isSpent();
    const found = await session.first(candidates, "quick", isLast, (input) => tried.has(input));
    if (!found) return undefined;
    isMinimal = !isSpent();
    if (!isAlike(found.trial, failed)) return undefined;
    steps.push(found.trial);
    return found.index;
  };

  for (;;) {
    await shrink(steps[steps.length - 1].grids, firstFailing, nearlyDone);
    const last = steps[steps.length - 1];
    const isEndless = last.failure === "hang" || last.failure === "flood";
    if (last === failed && last.failure !== "wrong") return { smallest: last, isMinimal };
    // A quick run stops at the first wrong answer, and on a busy machine it may be taken for a hang.
    const again = await session.attempt(last.grids, "fair");
    if (again?.failure || !isEndless) return { smallest: again?.failure ? again : last, isMinimal };
    steps.pop();
    session.pace.relax();
  }
}
