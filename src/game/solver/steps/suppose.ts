// Proves a cell safe or a mine by supposing the opposite, and following the clues to a contradiction.

import { type Content, MINE, SAFE, UNKNOWN } from "../cells.js";
import { type Deducer, type Deduction, sizeOf, traceBack } from "./deduction.js";
import { byTotal, type Undecided } from "./total.js";

/** How many times a supposition's consequences are followed to the next clues. A longer chain is too long to tell. */
const MOST_ROUNDS = 8;
/** The largest `sizeOf` whose sentences as a rule fit in a hint's reason, on a board of Expert's size. */
const MOST_SIZE = 18;

/** The looks at a clue that are left. */
export type Budget = { looks: number };

/** `rest` is given only if the total may be used. */
export function refuter(deducer: Deducer, rest: Undecided | undefined, budget: Budget) {
  const { history } = deducer;
  return refute;

  /** The shortest proof found that a cell does not hold `supposed`. It may end in a split into two cases. */
  function refute(cell: number, supposed: Content, hasCases: boolean): Deduction | undefined {
    const byPairs = follow(cell, supposed, true, hasCases);
    const byOnes = byPairs && follow(cell, supposed, false, false);
    const best = byOnes && sizeOf(byOnes) <= sizeOf(byPairs) ? byOnes : byPairs;
    return best && sizeOf(best) <= MOST_SIZE ? best : undefined;
  }

  function follow(cell: number, supposed: Content, usesPairs: boolean, hasCases: boolean): Deduction | undefined {
    if (budget.looks <= 0) return undefined;
    const { length } = history;
    deducer.decide(cell, supposed);
    const made: Deduction[] = [];
    const last = byClues(length, usesPairs, made) ?? failByTotal() ?? (hasCases ? byCases(length) : undefined);
    deducer.undo(length);
    if (!last) return undefined;

    // A contradiction proves nothing.
    const { chain, needs } = traceBack(made, { ...last, safe: [], mines: [] });
    needs.delete(cell);
    const used = new Set(chain.flatMap((deduction) => deduction.needs));
    const isUsed = (other: number) => used.has(other);
    const told = chain.map((link) => ({ ...link, safe: link.safe.filter(isUsed), mines: link.mines.filter(isUsed) }));
    return {
      kind: "suppose",
      supposed: { cell, isMine: supposed === MINE },
      chain: told,
      clues: [...new Set(chain.flatMap(({ clues }) => clues))],
      needs: [...needs],
      safe: supposed === MINE ? [cell] : [],
      mines: supposed === SAFE ? [cell] : [],
    };
  }

  /** Adds to `made` what follows from the history after its first `from` entries, up to a contradiction. */
  function byClues(from: number, usesPairs: boolean, made: Deduction[]): Deduction | undefined {
    for (let round = 0, start = from; round < MOST_ROUNDS && start < history.length; round++) {
      const clues = deducer.cluesTouchedSince(start);
      start = history.length;
      budget.looks -= clues.length;
      const broken = clues.map((clue) => deducer.byOne(clue)).find((deduction) => deduction?.fails);
      if (broken) return broken;
      for (const isPair of usesPairs ? [false, true] : [false]) {
        for (const clue of clues) {
          const deduction = isPair ? byNewPair(clue) : deducer.byOne(clue);
          if (deduction?.fails) return deduction;
          if (deduction) made.push(deducer.apply(deduction));
        }
      }
    }
    return undefined;
  }

  /** Only pairs that prove something new, and in which neither clue proves anything alone. */
  function byNewPair(clue: number): Deduction | undefined {
    const isOpen = (one: number) => deducer.unknown[one] !== 0 && !deducer.byOne(one);
    const isUnknown = (cell: number) => deducer.state[cell] === UNKNOWN;
    const isNew = ({ fails, safe, mines }: Deduction) => fails || safe.some(isUnknown) || mines.some(isUnknown);
    return isOpen(clue) ? deducer.byTwo(clue).find((pair) => isNew(pair) && pair.clues.every(isOpen)) : undefined;
  }

  function failByTotal(): Deduction | undefined {
    if (!rest) return undefined;
    budget.looks -= rest.clues.length + rest.unknown.length;
    for (const takesAll of [MINE, SAFE] as const) {
      const deduction = byTotal(deducer, rest, takesAll);
      if (deduction?.fails) return deduction;
    }
    return undefined;
  }

  /** Finds a cell that can be neither a mine nor safe. */
  function byCases(from: number): Deduction | undefined {
    const clues = rest?.clues ?? deducer.cluesTouchedSince(from);
    let best: Deduction | undefined;
    for (const cell of new Set(clues.flatMap((clue) => deducer.cellsAround(clue)))) {
      const first = refute(cell, MINE, false);
      const second = first && refute(cell, SAFE, false);
      if (!second) continue;
      const split: Deduction = {
        kind: "cases",
        chain: [first, second],
        clues: [...first.clues, ...second.clues],
        needs: [...first.needs, ...second.needs],
        safe: [],
        mines: [],
        fails: true,
      };
      if (!best || sizeOf(split) < sizeOf(best)) best = split;
    }
    return best;
  }
}
