// How the solver's hints and probabilities are shown, in a game and for a pasted position.

import type { Hint } from "moorefield/game";
import { Busy } from "../parts/controls.js";
import { Report } from "../parts/report.js";
import type { Outcome } from "../work/problem.js";
import type { Overlay } from "./tiles.js";

/** Each kind of marked cell has a colour of this name in theme.css. */
const KINDS = { clue: "clue", safe: "safe", mine: "mine", guess: "best guess" };

export function marksOf({ clues, safe, wrongFlags, mines, guess }: Hint) {
  return {
    clue: clues,
    mine: mines,
    safe: [...safe, ...wrongFlags],
    guess: guess ? [guess] : [],
  } satisfies Overlay["marks"];
}

/** Why the solver has no answer, or has none yet. */
export function Pending({ outcome: { isBusy, problem } }: { outcome: Outcome<unknown> }) {
  if (isBusy) return <Busy>Thinking…</Busy>;
  return problem ? (
    <div class="problem">
      <Report text={problem.message} />
    </div>
  ) : null;
}

export function Reason({ hint }: { hint: Hint }) {
  const marks = marksOf(hint);
  const kinds = (Object.keys(KINDS) as (keyof typeof KINDS)[]).filter((kind) => marks[kind].length > 0);
  return (
    <>
      <p>{hint.reason}</p>
      <p class="bar hint">
        {kinds.map((kind) => (
          <span key={kind}>
            <i class="swatch outlined" style={{ color: `var(--${kind})` }} />
            {KINDS[kind]}
          </span>
        ))}
      </p>
    </>
  );
}

export function HeatLegend() {
  return (
    <p class="hint">
      Chance of a mine: <i class="swatch heat-safe" />
      none, <i class="swatch heat" />
      low to certain. Flags count for nothing.
    </p>
  );
}
