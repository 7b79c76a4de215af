// Names for cells and clues in the solver's sentences.

import { type Point, showPoint } from "../../core/geometry.js";

/** A sentence names this many things at most. */
export const MOST_NAMED = 8;

export function nameCells(cells: Point[]): string {
  return list(cells, showPoint, "other cells");
}

type Numbered = Point & { number: number };

export function nameClue(clue: Numbered, article = "the"): string {
  return `${article} ${clue.number} at ${showPoint(clue)}`;
}

export function nameClues(clues: Numbered[]): string {
  return list(clues, nameClue, "other clues");
}

function list<Item>(points: Item[], name: (point: Item) => string, others: string): string {
  const named = points.length > MOST_NAMED ? MOST_NAMED - 2 : points.length;
  let names = "";
  for (let at = 0; at < named; at++)
    names += (at === 0 ? "" : at === points.length - 1 ? " and " : ", ") + name(points[at]);
  return named < points.length ? `${names} and ${points.length - named} ${others}` : names;
}

export function capital(text: string): string {
  return text[0].toUpperCase() + text.slice(1);
}

/** A chance that is neither 0 nor 1, which is never rounded to either. */
export function percent(chance: number, under = "under ", over = "over "): string {
  if (chance < 0.005) return `${under}1%`;
  return chance >= 0.995 ? `${over}99%` : `${Math.round(100 * chance)}%`;
}
