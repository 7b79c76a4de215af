// Finds a program that gives different results for the same input.

import type { TestRun } from "./puzzle.js";
import type { Session } from "./session.js";

/** A run is repeated no more often than fits into this. */
const REPEAT_MS = 6000;
const LONGEST_VALUE = 60;

/** Another run of the same input with another result, if so many `repeats` bring one. */
export async function findOtherResult<Result>(session: Session<Result>, run: TestRun<Result>, repeats: number) {
  session.activity = "Running the failing input again";
  const count = isComplete(run) ? Math.min(repeats, Math.floor(REPEAT_MS / run.outcome.milliseconds)) : 0;
  const isWanted = (other: TestRun<Result>) => isComplete(other) && differ(run, other);
  return (await session.first(Array(count).fill(run.grids), { patience: "full", isWanted }))?.run;
}

export function noteOtherResult(run: TestRun<unknown>, other: TestRun<unknown>): string {
  const tell = ({ outcome: { crash }, given }: TestRun<unknown>) => {
    const show = (value: unknown) => (typeof value === "string" ? JSON.stringify(value) : `${value ?? "nothing"}`);
    const answers = given.map(({ name, value }) => `${show(value).slice(0, LONGEST_VALUE)} for ${name}`);
    return crash ? `ended with ${crash}` : `gave ${answers.join(" and ")}`;
  };
  return `One run ${tell(run)}. Another run on the same input ${tell(other)}. No cause is looked for until they agree.`;
}

/** Whether a limit stops a run depends on the machine, so such a run is not compared. */
function isComplete({ outcome: { end } }: TestRun<unknown>): boolean {
  return end === "exit" || end === "enough" || end === "crash";
}

function differ(a: TestRun<unknown>, b: TestRun<unknown>): boolean {
  const wereBothLeftToEnd = a.outcome.end !== "enough" && b.outcome.end !== "enough";
  if (wereBothLeftToEnd && a.outcome.end !== b.outcome.end) return true;
  return a.given.some(({ name, value }) => b.given.some((other) => other.name === name && other.value !== value));
}
