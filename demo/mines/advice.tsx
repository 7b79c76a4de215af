// How the solver's hints and probabilities are shown, in a game and for a pasted position.

import type { Hint } from "moorefield/game";
import { Paragraph } from "../parts/report.js";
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

export function Reason({ hint }: { hint: Hint }) {
  const marks = marksOf(hint);
  const kinds = (Object.keys(KINDS) as (keyof typeof KINDS)[]).filter((kind) => marks[kind].length > 0);
  return (
    <>
      <Paragraph text={hint.reason} />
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
      low to certain. Flags are ignored.
    </p>
  );
}
