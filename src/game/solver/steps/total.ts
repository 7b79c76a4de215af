// Arguments from the total of mines. Clues that share no cell need the sum of their mines. If that is all the mines
// that are left, every other cell is safe, and if it is more, no board fits. The same holds for safe cells.

import { countBits } from "../../../core/bits.js";
import { type Content, MINE, SAFE } from "../cells.js";
import type { Deducer, Deduction } from "./deduction.js";

/** `bestDisjoint` keeps this many partial selections. Played positions seldom have more. */
const MOST_SELECTIONS = 64;

/** The unfinished clues and the unknown cells, before anything was supposed. */
export interface Undecided {
  clues: number[];
  unknown: number[];
}

/**
 * What the total proves, if some clues take all the mines that are left, or all the safe cells. Its `needs` hold only
 * cells of `rest`. It also rests on every mine that was known before.
 */
export function byTotal(deducer: Deducer, { clues, unknown }: Undecided, takesAll: Content): Deduction | undefined {
  const { need, state, minesLeft, unknownCount } = deducer;
  const left = takesAll === MINE ? minesLeft : unknownCount - minesLeft;
  const takenBy = (clue: number) => (takesAll === MINE ? need[clue] : countBits(deducer.unknown[clue]) - need[clue]);
  const sum = (some: number[]) => some.reduce((taken, clue) => taken + takenBy(clue), 0);
  const useful = clues.filter((clue) => takenBy(clue) > 0);
  if (sum(useful) < left) return undefined;
  const chosen = bestDisjoint(deducer, useful, takenBy);
  if (sum(chosen) < left) return undefined;

  const isChosen = new Set(chosen);
  const needs: number[] = [];
  const others: number[] = [];
  for (const cell of unknown) {
    const touching = deducer.cluesAround(cell).filter((clue) => isChosen.has(clue)).length;
    if (touching > 1 || (touching === 0 && state[cell] === takesAll)) needs.push(cell);
    else if (touching === 0) others.push(cell);
  }
  const [safe, mines] = takesAll === SAFE ? [[], others] : [others, []];
  return { kind: "total", clues: chosen, needs, safe, mines, fails: sum(chosen) > left };
}

/** The clues that share no unknown cell and have the greatest sum of weights. Neighbours should be near in the list. */
function bestDisjoint(deducer: Deducer, clues: number[], weightOf: (clue: number) => number): number[] {
  interface Selection {
    score: number;
    clue?: number;
    earlier?: Selection;
  }
  const places = new Map(clues.map((clue, place) => [clue, place]));
  // The best selection so far, for each set of the coming clues that it rules out. Bit 0 is the next clue.
  let selections = new Map<bigint, Selection>([[0n, { score: 0 }]]);
  clues.forEach((clue, place) => {
    let overlaps = 0n;
    for (const cell of deducer.cellsAround(clue)) {
      for (const other of deducer.cluesAround(cell)) {
        const ahead = (places.get(other) ?? 0) - place;
        if (ahead > 0) overlaps |= 1n << BigInt(ahead);
      }
    }
    const next = new Map<bigint, Selection>();
    const offer = (ruledOut: bigint, selection: Selection) => {
      if (selection.score > (next.get(ruledOut)?.score ?? -1)) next.set(ruledOut, selection);
    };
    // Of equal sums, the one with fewer clues scores more.
    const score = weightOf(clue) * (clues.length + 1) - 1;
    for (const [ruledOut, earlier] of selections) {
      offer(ruledOut >> 1n, earlier);
      if ((ruledOut & 1n) === 0n) offer((ruledOut | overlaps) >> 1n, { score: earlier.score + score, clue, earlier });
    }
    selections =
      next.size > MOST_SELECTIONS
        ? new Map([...next].sort((a, b) => b[1].score - a[1].score).slice(0, MOST_SELECTIONS))
        : next;
  });
  const chosen = [];
  for (let last = selections.get(0n); last?.clue !== undefined; last = last.earlier) chosen.push(last.clue);
  return chosen;
}
