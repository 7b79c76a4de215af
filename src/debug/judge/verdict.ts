// What the judge finds out about a program, in the same terms for every puzzle.

import { keepMessage } from "./excerpt.js";
import type { Failure, TestRun } from "./puzzle.js";
import type { Mistake } from "./search/catalogue.js";
import { DEFAULT_TIME, type Session } from "./session.js";

export interface Verdict<Result> {
  ok: boolean;
  /** How many times the program was run to reach the verdict. */
  runs: number;
  /** Give it again to repeat the runs. */
  seed: number;
  /** The seconds that the search for a failure was allowed. */
  time: number;
  /** The kinds of input on which the program was right, and how many of each. */
  passed: { name: string; inputs: number }[];
  /** Those for which there was no time, the `seconds` to allow for them, and how many were started and `stopped`. */
  leftOut: { name: string; inputs: number; seconds: number; stopped: number }[];
  /** How it fails on `input`. This and the next four are null for a pass. */
  failure: Failure | null;
  /** The smallest failing input that was found, as the program was given it. */
  input: string | null;
  /** The right result for `input`. */
  expected: Result | null;
  /** The program's. */
  got: Result | null;
  /** That run: the end of what it printed, how it crashed if it did, and how long it took or was given. */
  run: { stdout: string; stderr: string; crash: string | null; milliseconds: number } | null;
  /** For each answer, such as "part 1": on how many different `inputs` it was read, and on how many it was `wrong`. */
  counts: { name: string; inputs: number; wrong: number }[];
  /** The proven cause, or else the guesses at it. */
  mistakes: Mistake[];
  /** A sentence on an event without which the program never failed, if one was found. */
  onlyWhen: string | null;
  /** Sentences on what else a reader should know, such as that `input` is unlike a real one. */
  notes: string[];
}

/** What was found out about a failure. */
export interface Finding<Result> extends Partial<Pick<Verdict<Result>, "mistakes" | "onlyWhen" | "notes">> {
  smallest: TestRun<Result>;
  /** False if the shrinking was given up. */
  isMinimal: boolean;
}

const MOST_KEPT = { characters: 2 ** 16, errorLines: 80 };

export function toVerdict<Result>(
  session: Session<Result>,
  { passed, leftOut, unlike }: Pick<Verdict<Result>, "passed" | "leftOut"> & { unlike?: string },
  finding: Finding<Result> | undefined,
): Omit<Verdict<Result>, "expected" | "got"> {
  const { seed, time = DEFAULT_TIME } = session.settings;
  const [counts, onlyWhen] = [count(session.runs), finding?.onlyWhen ?? null];
  const always = { runs: session.outcomes.size, seed, time, passed, leftOut, counts, onlyWhen };
  if (!finding) {
    return { ok: true, failure: null, input: null, run: null, ...always, mistakes: [], notes: [] };
  }

  const { smallest, isMinimal, mistakes = [] } = finding;
  const { failure, task, outcome } = smallest;
  const notes = [...(finding.notes ?? [])];
  if (unlike) notes.push(`No realistic input failed. The first that did is unlike a real one: ${unlike}.`);
  if (outcome.mayBeUnflushed && outcome.end !== "enough") {
    notes.push("Its output may not have been flushed when it was stopped. Flush it after each answer, and test again.");
  }
  if (!isMinimal)
    notes.push("Shrinking ran out of time, so a smaller input may fail too. --shrink-time gives it longer.");
  const run = {
    stdout: outcome.stdout.slice(-MOST_KEPT.characters),
    stderr: keepMessage(outcome.stderr, MOST_KEPT.errorLines).slice(-MOST_KEPT.characters),
    crash: outcome.crash ?? null,
    milliseconds: Math.round(outcome.milliseconds),
  };
  return { ok: false, failure, input: session.inputOf(task), run, ...always, mistakes, notes };
}

function count(runs: TestRun<unknown>[]): Verdict<unknown>["counts"] {
  const names = new Set(runs.flatMap(({ given }) => given.map(({ name }) => name)));
  return [...names].sort().map((name) => {
    const answers = runs.flatMap(({ task, given }) =>
      given.filter((it) => it.name === name).map(({ isRight }) => [task.text, isRight] as const),
    );
    const byInput = [...new Map(answers).values()];
    return { name, inputs: byInput.length, wrong: byInput.filter((isRight) => !isRight).length };
  });
}
