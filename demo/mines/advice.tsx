// How the solver's hints and probabilities are shown, in a game, in its review and for a pasted position.

import { Button } from "../parts/controls.js";
import { formatCount } from "../parts/format.js";
import { Paragraph } from "../parts/report.js";
import type { Overlay } from "./tiles.js";
import { listCells, type Walk } from "./walk.js";

/** What each colour of theme.css means as a mark. */
const MARKS = {
  clue: "clue",
  safe: "safe",
  mine: "mine",
  guess: "best guess",
  danger: "clues that clash",
  text: "your move",
};
const LEVELS = { easy: "Easy", medium: "Medium", hard: "Hard", guess: "A guess" };

/** The step on show, under the buttons that lead to the others. */
export function HintSteps({ walk }: { walk: Walk }) {
  const [hint, step, index, count] = [walk.hint.value, walk.step.value, walk.index.value, walk.steps.value.length];
  if (!hint || !step) return null;
  const end = walk.end.value;
  return (
    <>
      <div class="bar one-line">
        <p class="gap">
          <span class="badge">{LEVELS[hint.level]}</span>{" "}
          {count > 1 && <span class="point">{`Step ${formatCount(index + 1)} of ${formatCount(count)}`}</span>}
        </p>
        {count > 1 && (
          <>
            <Button aria-label="Previous step" disabled={index === 0} onClick={() => walk.goTo(index - 1)}>
              ‹
            </Button>
            <Button aria-label="Next step" disabled={index === count - 1} onClick={() => walk.goTo(index + 1)}>
              Next ›
            </Button>
            <Button aria-label="Skip to the safe cells" disabled={index >= end} onClick={() => walk.goTo(end)}>
              »
            </Button>
          </>
        )}
      </div>
      <Paragraph text={step.reason} />
      {index < end && (
        <div class="hint">
          <Paragraph text={`The steps lead to opening ${listCells(hint.safe)}.`} />
        </div>
      )}
    </>
  );
}

export function MarksLegend({ overlay: { marks = {}, found = [], chances } }: { overlay: Overlay }) {
  const shown = Object.entries(MARKS).filter(([colour]) => marks[colour]?.length > 0);
  if (shown.length === 0) return null;
  return (
    <p class="bar hint">
      {shown.map(([colour, meaning]) => (
        <span key={colour}>
          <i class="swatch outlined" style={{ color: `var(--${colour})` }} />
          {meaning}
        </span>
      ))}
      {found.length > 0 && !chances && (
        <span>
          <i class="swatch found" />
          mine from an earlier step
        </span>
      )}
    </p>
  );
}

export function HeatLegend() {
  return (
    <p class="hint">
      Chance of a mine, in %: <i class="swatch heat-safe" />
      none, <i class="swatch heat" />
      low to certain. Flags are ignored.
    </p>
  );
}
