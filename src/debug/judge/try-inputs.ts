// The search for a failure: tries the groups of inputs in turn, as far as the time allows.

import { formatTime } from "../../core/format.js";
import { counted } from "../../core/words.js";
import { type Group, NoVerdict, type Task, type TestRun } from "./puzzle.js";
import { DEFAULT_TIME, type Session } from "./session.js";
import type { Verdict } from "./verdict.js";

export interface Tried<Result> extends Pick<Verdict<Result>, "passed" | "leftOut"> {
  failed?: TestRun<Result>;
  /** A run of the failing input with another result. */
  other?: TestRun<Result> | undefined;
  /** How the failing input differs from every real one, if it does. */
  unlike?: string;
}

/** A task up to this size may run this far past the end of the time, so that a hang on it is seen as one. */
const SMALL = { size: 0.015, milliseconds: 10_000 };

/** Throws a `NoVerdict` if the program may only be too slow for its timeout. */
export async function tryInputs<Result>(session: Session<Result>): Promise<Tried<Result>> {
  const { groups } = session.puzzle.inputs;
  const isDue = (group: Group) => group === groups[0] || (!!group.isRequired && session.settings.time === undefined);
  const tried: Tried<Result> = { passed: [], leftOut: [] };
  let stopEarlyRun: (() => Promise<void>) | undefined;
  try {
    for (const group of groups) {
      const { name, unlike } = group;
      // After a failure on an unusual input, only a failure on a usual one is of more interest.
      if (tried.failed && unlike) continue;
      const { passed, failed, leftOut } = await tryGroup(session, group, isDue(group));
      if (passed > 0) tried.passed.push({ name, inputs: passed });
      if (failed && group !== groups[0] && mayBeSlow(session, group, failed)) {
        session.runs.pop();
        if (tried.failed) return tried;
        throw tooSlow(session, group, failed);
      }
      if (group.isRequired && isDue(group) && !failed && !tried.failed && passed === 0) {
        throw new NoVerdict(
          `Nothing could be read in the program's output for ${name}.\nTo do without it, give --time.`,
        );
      }
      if (failed && !unlike) return { passed: tried.passed, leftOut: [], failed };
      if (failed) Object.assign(tried, { failed, unlike });
      else if (leftOut.inputs > 0) tried.leftOut.push(leftOut);
      else if (passed > 0) session.settings.onPassed?.(name, passed);

      const required = group === groups[0] && groups.slice(1).find(isDue);
      if (required) stopEarlyRun = session.startEarly(required.inputs[0]);
    }
    return tried;
  } finally {
    await stopEarlyRun?.();
  }
}

/** A group that `isDue` is tried however long the search has taken. */
async function tryGroup<Result>(session: Session<Result>, { name, inputs }: Group, isDue: boolean) {
  const { pace, settings } = session;
  session.activity = `Trying ${name}`;
  const leftOut = { name, inputs: 0, seconds: 0, stopped: 0 };
  const leaveOut = (milliseconds: number) => {
    leftOut.inputs++;
    leftOut.seconds += Math.ceil(milliseconds / 1000);
    return 0;
  };
  const timeFor = ({ size }: Task<Result>) => {
    if (isDue) return Number.POSITIVE_INFINITY;
    const left = 1000 * ((settings.time ?? DEFAULT_TIME) - session.seconds);
    if (pace.predict(size) > left) return leaveOut(pace.predict(size));
    return size < SMALL.size ? Math.max(left, SMALL.milliseconds) : left;
  };
  const onCut = ({ size }: Task<Result>) => {
    leftOut.stopped++;
    leaveOut(pace.limit(size, "most"));
  };

  const before = session.runs.length;
  const found = await session.first(inputs, { patience: "full", isWanted: (run) => !!run.failure, timeFor, onCut });
  return { passed: session.runs.length - before - (found ? 1 : 0), failed: found?.run, leftOut };
}

/** Whether a run was stopped with nothing wrong in it, before its time showed that it would never end. */
function mayBeSlow<Result>({ pace }: Session<Result>, { isRequired }: Group, run: TestRun<Result>): boolean {
  const { outcome, task, failure } = run;
  const isLate = outcome.isLate && failure === outcome.end;
  return isLate && (isRequired || !pace.isOverdue(task.size, outcome.milliseconds));
}

function tooSlow<Result>({ runs, settings }: Session<Result>, { name }: Group, { outcome }: TestRun<Result>) {
  const timeout = 10 * Math.ceil(outcome.milliseconds / 2000);
  const shorter = settings.time === undefined ? " To test only what fits into a set time, give --time." : "";
  return new NoVerdict(
    `The program is right on ${counted(runs.length, "input")}, but was stopped after ${formatTime(outcome.milliseconds)} while trying ${name}.\n` +
      `It may only be slow, so give it longer, as with --timeout ${timeout}.${shorter}`,
  );
}
