import type { Mistake } from "../certainty.js";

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
  const unshown = mistakes.length - MOST_GUESSES;
  const others = unshown > 0 ? `, and ${unshown} more ${unshown === 1 ? "guess fits" : "guesses fit"} it` : "";
  return [
    ...mistakes.slice(0, MOST_GUESSES).map(tellMistake),
    wrap(`The evidence is too thin to name the cause${others}. ${nextStep}`),
  ];
}

function tellMistake({ ids, advice, certainty }: Mistake): string {
  return `${HEADINGS[certainty]}: ${ids.join(" + ")}\n${wrap(advice, "  ")}`;
}

/** Breaks a paragraph into lines for a terminal, but never inside a point such as (1, -1). */
export function wrap(text: string, indent = ""): string {
  return text.replace(/(.{1,76})(?: (?!-?\d+\))|$)/g, `${indent}$1\n`).trimEnd();
}
