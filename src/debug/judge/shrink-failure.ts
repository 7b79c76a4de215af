// Shrinks a program's failing input by running the program.

import type { Grids } from "./grid.js";
import type { Failure, TestRun } from "./puzzle.js";
import type { Session } from "./session.js";
import { shrink } from "./shrink.js";
import type { Finding } from "./verdict.js";

/** In seconds since the session began. */
export const DEFAULT_SHRINK_TIME = 20;
/** Enough for a mistake in a rule that looks only at neighbours. */
const LEAST_RUNS = 120;
const LONGEST_STEP_MS = 30_000;

/** Each step fails as `failed` does. */
export async function shrinkFailure<Result>(
  session: Session<Result>,
  failed: TestRun<Result>,
): Promise<Finding<Result>> {
  session.activity = "Shrinking the failing input";
  const isOver = session.allow({ runs: LEAST_RUNS, seconds: session.settings.shrinkTime ?? DEFAULT_SHRINK_TIME });
  const steps = [failed];
  const lastStep = () => steps[steps.length - 1];
  const isStep = (run: TestRun<Result>) =>
    failsAlike(run.failure, failed.failure) && (session.puzzle.keeps?.(run, lastStep()) ?? true);
  const tried = new Set([failed.task.text]);
  let isMinimal = true;

  const firstFailing = async (candidates: Iterable<Grids>) => {
    if (!isMinimal) return undefined;
    const found = await session.first(candidates, {
      patience: "quick",
      timeFor: ({ text }) => (tried.has(text) ? 0 : LONGEST_STEP_MS),
      isWanted: (run) => tried.add(run.task.text) && (isStep(run) || isOver()),
    });
    if (!found) return undefined;
    isMinimal = !isOver();
    if (!isStep(found.run)) return undefined;
    steps.push(found.run);
    return found.index;
  };

  await firstFailing(session.puzzle.inputs.shortcuts?.(failed.grids) ?? []);
  for (;;) {
    await shrink(lastStep().grids, firstFailing);
    const last = lastStep();
    if (last.failure === "memory" || (last === failed && last.failure !== "wrong"))
      return { smallest: last, isMinimal };
    // A quick run may have been stopped at the first wrong answer, or too soon, so it is repeated.
    // A timeout of the person's own must be met at least once before a hang is shown.
    const isNewHang =
      last.outcome.end === "hang" && failed.failure === "wrong" && session.settings.timeout !== undefined;
    const again = await session.attempt(last.grids, isNewHang ? "full" : "fair");
    if (again && isStep(again)) return { smallest: again, isMinimal };
    if (again?.outcome.end === last.outcome.end) return { smallest: last, isMinimal };
    if (last.outcome.end !== "hang" && last.outcome.end !== "flood") return { smallest: last, isMinimal };
    // It was only slow.
    steps.pop();
    session.runs = session.runs.filter((run) => run !== last);
    session.pace.relax();
  }
}

/**
 * A tiny input may crash a program for reasons of its own. So a crash stays a crash and nothing else becomes one,
 * and the same goes for using too much memory. A wrong step may well give a wrong answer here and a hang there.
 */
function failsAlike(failure: Failure | null, original: Failure | null): boolean {
  const kindOf = (it: Failure | null) => (it === "hang" || it === "flood" ? "wrong" : it);
  return kindOf(failure) === kindOf(original);
}
