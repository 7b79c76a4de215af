// The search for a failure: tries the groups of inputs in turn, as far as the time allows.

import type { Task, TestRun } from "./puzzle.js";
import { DEFAULT_TIME, type Session } from "./session.js";
import type { Verdict } from "./verdict.js";

export interface Tried<Result> extends Pick<Verdict<Result>, "passed" | "leftOut"> {
  failed?: TestRun<Result>;
  /** How the failing input differs from every real one, if it does. */
  unlike?: string;
}

/** A task up to this size may run this far past the end of the time, so that a hang on it is seen as one. */
const SMALL = { size: 0.015, milliseconds: 10_000 };

export async function tryInputs<Result>(session: Session<Result>): Promise<Tried<Result>> {
  const { pace, settings } = session;
  const { groups } = session.puzzle.inputs;
  const tried: Tried<Result> = { passed: [], leftOut: [] };
  for (const { name, inputs, unlike } of groups) {
    // After a failure on an unusual input, only a failure on a usual one is of more interest.
    if (tried.failed && unlike) continue;
    session.activity = `Trying ${name}`;
    const leftOut = { name, inputs: 0, seconds: 0, stopped: 0 };
    const leaveOut = (milliseconds: number) => {
      leftOut.inputs++;
      leftOut.seconds += Math.ceil(milliseconds / 1000);
      return 0;
    };
    const timeFor = ({ size }: Task<Result>) => {
      const left = 1000 * ((settings.time ?? DEFAULT_TIME) - session.seconds);
      if (inputs === groups[0].inputs) return Number.POSITIVE_INFINITY;
      if (pace.predict(size) > left) return leaveOut(pace.predict(size));
      return size < SMALL.size ? Math.max(left, SMALL.milliseconds) : left;
    };
    const onCut = ({ size }: Task<Result>) => {
      leftOut.stopped++;
      leaveOut(pace.limit(size, "most"));
    };

    const before = session.runs.length;
    const found = await session.first(inputs, { patience: "full", isWanted: (run) => !!run.failure, timeFor, onCut });
    const passed = session.runs.length - before - (found ? 1 : 0);
    if (passed > 0) tried.passed.push({ name, inputs: passed });
    if (found && !unlike) return { passed: tried.passed, leftOut: [], failed: found.run };
    if (found) Object.assign(tried, { failed: found.run, unlike });
    else if (leftOut.inputs > 0) tried.leftOut.push(leftOut);
    else if (passed > 0) settings.onPassed?.(name, passed);
  }
  return tried;
}
