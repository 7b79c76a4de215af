// How the solver's hints and probabilities are shown, in a game, in its review and for a pasted position.

import { showPoint } from "../../src/core/geometry.js";
import { Button } from "../parts/controls.js";
import { formatCount } from "../parts/format.js";
import { Paragraph } from "../parts/report.js";
import type { Supposition } from "./chain.js";
import type { Overlay } from "./tiles.js";
import { listCells, type Walk } from "./walk.js";

/** What each colour of theme.css means as a mark. */
const MARKS = {
  clue: "clue",
  safe: "safe",
  mine: "mine",
  guess: "best guess",
  danger: "clues that clash",
  text: "the move",
};
const LEVELS = { easy: "Easy", medium: "Medium", hard: "Hard", guess: "A guess" };

/** The step on show, under the buttons that lead to the others. */
export function HintSteps({ walk }: { walk: Walk }) {
  const [hint, step, index, count] = [walk.hint.value, walk.step.value, walk.index.value, walk.steps.value.length];
  if (!hint || !step) return null;
  const end = walk.end.value;
  return (
    <>
      <div class="bar">
        <p class="gap">
          <span class="badge">{LEVELS[hint.level]}</span>{" "}
          {count > 1 && <span class="point">{`Step ${formatCount(index + 1)} of ${formatCount(count)}`}</span>}
        </p>
        {count > 1 && (
          <span class="bar one-line">
            <Button aria-label="Previous step" disabled={index === 0} onClick={() => walk.goTo(index - 1)}>
              ‹
            </Button>
            <Button aria-label="Next step" disabled={index === count - 1} onClick={() => walk.goTo(index + 1)}>
              Next ›
            </Button>
            <Button aria-label="Skip to the safe cells" disabled={index >= end} onClick={() => walk.goTo(end)}>
              »
            </Button>
          </span>
        )}
      </div>
      {step.kind === "suppose" ? <Chain {...step} /> : <Paragraph text={step.reason} />}
      {index < end && (
        <div class="hint">
          <Paragraph text={`The steps lead to opening ${listCells(hint.safe)}.`} />
        </div>
      )}
    </>
  );
}

/** Each link has the letter that its cells have on the board. */
function Chain({ supposed, chain }: Supposition) {
  const [suppose, conclude] = supposed.isMine ? ["a mine", "safe"] : ["safe", "a mine"];
  return (
    <>
      <Paragraph text={`Suppose that ${showPoint(supposed)}, marked “?”, were ${suppose}.`} />
      <ol class="chain" type="a">
        {chain.map(({ reason }) => (
          <li key={reason}>
            <Paragraph text={reason} />
          </li>
        ))}
      </ol>
      <Paragraph text={`So ${showPoint(supposed)} is ${conclude}.`} />
    </>
  );
}

export function MarksLegend({ overlay: { marks = {}, found = [], chances, chain } }: { overlay: Overlay }) {
  const shown = Object.entries(MARKS).filter(([colour]) => marks[colour]?.length > 0);
  if (shown.length === 0) return null;
  return (
    <p class="bar hint">
      {shown.map(([colour, meaning]) => (
        <span key={colour}>
          <i class="swatch outlined" style={{ color: `var(--${colour})` }} />
          {chain && colour === "danger" ? "would fail" : meaning}
        </span>
      ))}
      {chain && (
        <>
          <span>
            <i class="swatch extra" />
            would be a mine
          </span>
          <span>
            <i class="swatch missing good" />
            would be safe
          </span>
        </>
      )}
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
