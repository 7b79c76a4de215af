// Shrinks a program's failing input by running the program.

import type { Grid } from "./grid.js";
import type { Session, Trial } from "./session.js";
import { shrink } from "./shrink.js";

export interface Shrunk<Finding> {
  smallest: Trial<Finding>;
  /** False if the shrinking was given up. */
  isMinimal: boolean;
}

/** In seconds since the session began. */
export const DEFAULT_SHRINK_TIME = 20;
/** Enough for a mistake in the local rule. */
const LEAST_RUNS = 120;

/** `shortcuts` are simple inputs that are tried first. If one fails too, it is shrunk in place of `failed`. */
export async function shrinkFailure<Finding>(
  session: Session<Finding>,
  failed: Trial<Finding>,
  shortcuts: Grid[][] = [],
): Promise<Shrunk<Finding>> {
  session.stage = "Shrinking the failing input";
  const isOver = session.allow({ runs: LEAST_RUNS, seconds: session.options.shrinkTime ?? DEFAULT_SHRINK_TIME });
  const steps = [failed];
  const lastStep = () => steps[steps.length - 1];
  let isMinimal = true;

  // A crash stays a crash, and nothing else becomes one: a tiny input may crash a program for other reasons.
  const failsAlike = ({ failure }: Trial<Finding>) =>
    failure !== null && (failure === "crash") === (failed.failure === "crash");

  const firstFailing = async (candidates: Iterable<readonly Grid[]>) => {
    if (!isMinimal) return undefined;
    const tried = new Set(session.trials.map(({ input }) => input));
    const isLast = (trial: Trial<Finding>) => failsAlike(trial) || isOver();
    const found = await session.first(candidates, "quick", isLast, (input) => tried.has(input));
    if (!found) return undefined;
    isMinimal = !isOver();
    if (!failsAlike(found.trial)) return undefined;
    steps.push(found.trial);
    return found.index;
  };

  await firstFailing(shortcuts);
  for (;;) {
    await shrink(lastStep().grids, firstFailing);
    const last = lastStep();
    if (last === failed && last.failure !== "wrong") return { smallest: last, isMinimal };
    // A quick run stops at the first wrong answer, so it is repeated in full.
    const again = await session.attempt(last.grids, "fair");
    if (again?.failure) return { smallest: again, isMinimal };
    if (last.failure === "wrong" || last.failure === "crash") return { smallest: last, isMinimal };
    // It was only slow.
    steps.pop();
    session.pace.relax();
  }
}
