// What the runs suggest about a failure in either problem, short of naming its cause.

import { longerSide } from "./grid.js";
import type { Mistake } from "./search/certainty.js";
import type { Trial } from "./session.js";
import type { Shrunk } from "./shrink-failure.js";

const HOW_TO_GIVE_INPUT =
  "If it opens a file of a fixed name, give that name with --as. If it takes the name as an argument, put {} there.";
/** Few mistakes in a rule need a grid with a side this long. */
const LARGE = 10;

/** Whether the program always ended alike, with the same `gist` of its output. That may be right for the example. */
export function isConstant<Finding>(trials: Trial<Finding>[], gist: (finding: Finding) => unknown): boolean {
  const results = new Set(
    trials.map(({ failure, outcome, finding }) => `${failure ?? "wrong"} ${outcome.crash} ${gist(finding)}`),
  );
  return trials.length > 2 && results.size === 1;
}

export function noteConstant({ failure }: Trial<unknown>): string {
  return failure === "hang" || failure === "flood"
    ? `The program finished on no input. If it is only slow to start, build it first or raise --timeout. ${HOW_TO_GIVE_INPUT}`
    : `The program did the same on every input, so it may not be reading them. ${HOW_TO_GIVE_INPUT}`;
}

export function noteSize({ smallest: { grids }, isMinimal }: Shrunk<unknown>, mistakes: Mistake[]): string[] {
  if (!isMinimal) return ["Shrinking ran out of time, so a smaller input may fail too. --shrink-time gives it longer."];
  const isLarge = grids.some((rows) => longerSide(rows) >= LARGE);
  return isLarge && !isNamed(mistakes)
    ? ["It takes an input this large to fail. Look for something of a fixed size, such as an array or a line buffer."]
    : [];
}

export function isNamed(mistakes: Mistake[]): boolean {
  return mistakes.some(({ certainty }) => certainty !== "guess");
}
