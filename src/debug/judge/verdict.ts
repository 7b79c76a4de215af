// What the judge finds out about a program, in the same terms for both problems.

import type { Group } from "./inputs.js";
import type { Mistake } from "./search/certainty.js";
import type { Failure, Session } from "./session.js";
import type { Shrunk } from "./shrink-failure.js";

export interface Verdict<Result> {
  ok: boolean;
  /** How many times the program was run to reach the verdict. */
  runs: number;
  /** Give it again to repeat the runs. */
  seed: number;
  /** The kinds of input on which the program was right, and how many of each. */
  passed: { name: string; inputs: number }[];
  /** How it fails on `input`. "flood" is endless output. This and the next four are null for a pass. */
  failure: Failure | null;
  /** The smallest failing input that was found, as the program was given it. */
  input: string | null;
  /** The right result for `input`. */
  expected: Result | null;
  /** The program's. */
  got: Result | null;
  /** That run: the end of what it printed, how it crashed if it did, and how long it took or was given. */
  run: { stdout: string; stderr: string; crash: string | null; milliseconds: number } | null;
  /** The cause, or the guesses at it, best first. */
  mistakes: Mistake[];
  /** Sentences on what else a reader should know, such as that `input` is unlike a real one. */
  notes: string[];
}

const KEPT_OUTPUT = 2 ** 16;

/** Tries the groups in turn. The first input runs alone, since the program may have to be compiled for it. */
export async function tryGroups<Finding>(session: Session<Finding>, groups: Group[]) {
  const passed: Verdict<never>["passed"] = [];
  for (const group of groups) {
    session.stage = `Trying ${group.name}`;
    const before = session.trials.length;
    const failed = (await session.first(group.inputs, "full", ({ failure }) => failure !== null))?.trial;
    const inputs = session.trials.length - before - (failed ? 1 : 0);
    if (inputs > 0) passed.push({ name: group.name, inputs });
    if (failed) return { passed, failed, unlike: group.unlike };
  }
  return { passed, failed: undefined, unlike: undefined };
}

export const PASS = { ok: true, failure: null, input: null, expected: null, got: null, run: null } as const;

/** The part of a verdict that tells of the smallest failing run. */
export function describeFailure({ smallest: { failure, input, outcome } }: Shrunk<unknown>) {
  const { stdout, stderr, crash = null, milliseconds } = outcome;
  const run = { stdout: stdout.slice(-KEPT_OUTPUT), stderr, crash, milliseconds: Math.round(milliseconds) };
  return { ok: false, failure, input, run };
}
