// Finds a small set of clues that no board fits.

import { type Analyst, type Question, withinBudget } from "./analyse.js";
import type { Knowledge } from "./knowledge.js";

/**
 * Given clues that no board fits, leaves out those that play no part, and the later ones by preference. This
 * is Junker's QuickXplain, which tries to drop half of them at a time. If the budget runs out, some are spare.
 * @param blank Knowledge with no clues. It is left so.
 */
export function trimClash(trimmer: Analyst, blank: Knowledge, clues: number[], question: Question) {
  let isSpent = false;
  function clashes(): boolean {
    const fits = withinBudget(() => {
      trimmer.spend(blank.clues.length);
      return trimmer.analyse(blank, question) !== undefined;
    }, undefined);
    isSpent = fits === undefined;
    return fits === false;
  }

  /** The clues in use, `more` and `doubtful` clash together. Returns those of `doubtful` that are needed for it. */
  function needed(more: number[], doubtful: number[]): number[] {
    if (isSpent) return doubtful;
    const { length } = blank.history;
    for (const clue of more) blank.addClue(clue);
    const result = clashes() ? [] : neededOfHalves(doubtful);
    blank.undo(length);
    return result;
  }
  function neededOfHalves(doubtful: number[]): number[] {
    if (doubtful.length <= 1) return doubtful;
    const early = doubtful.slice(0, doubtful.length >> 1);
    const late = needed(early, doubtful.slice(early.length));
    return needed(late, early).concat(late);
  }

  return needed([], clues).sort((a, b) => a - b);
}
