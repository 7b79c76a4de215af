// Finds a program that gives different results for the same input.

import { isComplete } from "./program.js";
import type { TestRun } from "./puzzle.js";
import type { Session } from "./session.js";
import type { Finding } from "./verdict.js";

/** A run is repeated this often, or as often as fits into the time. */
const REPEATS = { most: 4, milliseconds: 6000 };
const LONGEST_VALUE = 60;

/** Another run of the same input with another result, if a few repeats bring one. */
export async function findOtherResult<Result>(session: Session<Result>, run: TestRun<Result>) {
  session.activity = "Running the failing input again";
  const count = isComplete(run.outcome)
    ? Math.min(REPEATS.most, Math.floor(REPEATS.milliseconds / run.outcome.milliseconds))
    : 0;
  const isWanted = (other: TestRun<Result>) => isComplete(other.outcome) && differ(run, other);
  return (await session.first(Array(count).fill(run.grids), { patience: "full", isWanted }))?.run;
}

export function unsteady<Result>({ smallest, isMinimal }: Finding<Result>, other: TestRun<Result>): Finding<Result> {
  const tell = ({ outcome: { crash }, given }: TestRun<unknown>) => {
    const show = (value: unknown) => (typeof value === "string" ? JSON.stringify(value) : `${value ?? "nothing"}`);
    const answers = given.map(({ name, value }) => `${show(value).slice(0, LONGEST_VALUE)} for ${name}`);
    return crash ? `ended with ${crash}` : `gave ${answers.join(" and ")}`;
  };
  const note = `One run ${tell(smallest)}. Another run on the same input ${tell(other)}. No cause is sought until they agree.`;
  return { smallest: { ...smallest, failure: "unsteady" }, isMinimal, notes: [note] };
}

function differ(a: TestRun<unknown>, b: TestRun<unknown>): boolean {
  const wereBothLeftToEnd = a.outcome.end !== "enough" && b.outcome.end !== "enough";
  if (wereBothLeftToEnd && a.outcome.end !== b.outcome.end) return true;
  return a.given.some(({ name, value }) => b.given.some((other) => other.name === name && other.value !== value));
}
