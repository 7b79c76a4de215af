import type { Mistake } from "./catalogue.js";

const MOST_GUESSES = 3;

/**
 * A list of causes as paragraphs. Guesses are shown only if nothing is proven. `nextStep` is a sentence that says how
 * to get more evidence, and `given` is what the mistakes were compared with, such as "your number".
 */
export function tellMistakes(mistakes: readonly Mistake[], nextStep: string, given = "your output"): string[] {
  if (mistakes.length === 0) return [wrap(`No known mistake was found to give exactly this. ${nextStep}`)];
  const tell = (heading: string, { ids, advice }: Mistake) => `${heading}: ${ids.join(" + ")}\n${wrap(advice, "  ")}`;
  const proven = mistakes.filter(({ certainty }) => certainty === "proven");
  if (proven.length > 0) return proven.map((mistake) => tell("Proven cause", mistake));
  // Three forms of one mistake would hide the others.
  const isFirstForm = ({ ids }: Mistake, at: number) => mistakes.findIndex((it) => `${it.ids}` === `${ids}`) === at;
  const shown = mistakes.filter(isFirstForm).slice(0, MOST_GUESSES);
  const others = mistakes.length > shown.length ? `So would ${mistakes.length - shown.length} more. ` : "";
  return [
    ...shown.map((mistake) => tell(`A guess, as this mistake would give ${given}`, mistake)),
    wrap(`${others}That may be chance. ${nextStep}`),
  ];
}

/** What one output has shown of a proven cause, and what it has not. */
export function tellProof(cause: Mistake | undefined, given: string): string[] {
  if (cause?.certainty !== "proven") return [];
  const shown = `Of the known mistakes, only ${cause.ids.join(" + ")} gives ${given}.`;
  return [wrap(`${shown} An unknown one may give them too, above all on a small input.`)];
}

/** Breaks text into lines for a terminal, but never inside a point such as (1, -1). */
export function wrap(text: string, indent = ""): string {
  return text.replace(/(.{1,76})(?: (?!-?\d+\))|\n|$)/g, `${indent}$1\n`).trimEnd();
}
