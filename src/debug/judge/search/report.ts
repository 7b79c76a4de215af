import type { Mistake } from "./certainty.js";

const MOST_GUESSES = 3;
const HEADINGS = { proven: "Proven cause", likely: "Likely cause", guess: "A guess" };

/**
 * A list of causes, best first, as paragraphs. Guesses are shown only if there is nothing better.
 * `nextStep` is a sentence that says how to get more evidence.
 */
export function tellMistakes(mistakes: readonly Mistake[], nextStep: string): string[] {
  if (mistakes.length === 0) return [wrap(`No known mistake gives exactly this. ${nextStep}`)];
  const sure = mistakes.filter(({ certainty }) => certainty !== "guess");
  if (sure.length > 0) return sure.map(tellMistake);
  // Three forms of one mistake would hide the others.
  const isFirstForm = ({ ids }: Mistake, at: number) => mistakes.findIndex((it) => `${it.ids}` === `${ids}`) === at;
  const shown = mistakes.filter(isFirstForm).slice(0, MOST_GUESSES);
  const unshown = mistakes.length - shown.length;
  const others = unshown > 0 ? `, and ${unshown} more ${unshown === 1 ? "guess fits" : "guesses fit"} it` : "";
  return [...shown.map(tellMistake), wrap(`The evidence is too thin to name the cause${others}. ${nextStep}`)];
}

function tellMistake({ ids, advice, certainty }: Mistake): string {
  return `${HEADINGS[certainty]}: ${ids.join(" + ")}\n${wrap(advice, "  ")}`;
}

/** Breaks text into lines for a terminal, but never inside a point such as (1, -1). */
export function wrap(text: string, indent = ""): string {
  return text.replace(/(.{1,76})(?: (?!-?\d+\))|\n|$)/g, `${indent}$1\n`).trimEnd();
}
