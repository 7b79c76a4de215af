// Judges a guess by how safe the moves after it would be, for each number that it could show.

import { countBits } from "../../core/bits.js";
import type { Analysis, Analyst } from "./analyse.js";
import { CLUE, SAFE } from "./cells.js";
import type { Knowledge } from "./knowledge.js";

/** Chances this close are a tie, whatever the last digits of a runtime's logarithms. */
export const TIE = 1e-9;
/** How much the safest next move counts, and the two after it. A guess that frees several cells leads further. */
const WEIGHTS = [0.75, 0.19, 0.06];
/** Numbers that are this unlikely in all are not worth a count. */
const NEGLIGIBLE = 0.002;

interface Prospect {
  /** The expected safety of the next moves, if the cell is safe. */
  outlook: number;
  /** The chance that the cell is safe and proves another safe. */
  progress: number;
}

/** Undefined if the outlook is no better than `toBeat`, or if the cell's number is known beforehand. */
export function lookAhead(
  analyst: Analyst,
  knowledge: Knowledge,
  before: Analysis,
  cell: number,
  safety: number,
  toBeat: number,
): Prospect | undefined {
  const { length } = knowledge.history;
  const fewest = -knowledge.need[cell];
  const most = fewest + countBits(knowledge.unknown[cell]);
  let untried = 1;
  let outlook = 1;
  let progress = 0;
  for (let number = fewest; number <= most && untried > NEGLIGIBLE && outlook > toBeat; number++) {
    knowledge.open(cell, number);
    try {
      const after = analyst.decide(knowledge, "chances");
      if (!after) continue;
      const share = Math.exp(after.logBoards - before.logBoards) / safety;
      if (share > 1 - TIE) return undefined;
      const freed = knowledge.history.slice(length + 1).filter((one) => one >= 0 && knowledge.state[one] === SAFE);
      untried -= share;
      outlook -= share * nextRisk(knowledge, after, freed);
      if (freed.length > 0) progress += share * safety;
    } finally {
      knowledge.undo(length);
      knowledge.need[cell] -= number;
    }
  }
  return outlook > toBeat ? { outlook, progress } : undefined;
}

/** A weighted mean of the least risks among the moves that could teach something. */
function nextRisk(knowledge: Knowledge, { cells, chances, farCount, farChance }: Analysis, freed: number[]): number {
  if (knowledge.unknownCount === 0) return 0;
  const least: number[] = [];
  const isLow = (risk: number) => least.length < WEIGHTS.length || risk < least[WEIGHTS.length - 1];
  function note(risk: number): void {
    let at = Math.min(least.length, WEIGHTS.length - 1);
    for (; at > 0 && least[at - 1] > risk; at--) least[at] = least[at - 1];
    least[at] = risk;
  }

  for (const cell of freed) if (knowledge.unknown[cell] !== 0) note(0);
  for (let far = 0; far < farCount && farChance > 0 && isLow(farChance); far++) note(farChance);
  chances.forEach((risk, at) => {
    if (risk > 0 && risk < 1 && isLow(risk) && !isNumberKnown(knowledge, cells[at])) note(risk);
  });
  // With no such move, all that is left is a coin toss.
  return WEIGHTS.reduce((sum, weight, at) => sum + weight * (least[at] ?? least.at(-1) ?? 0.5), 0);
}

/** Whether a cell's number is plain without opening it: it has no unknown neighbour, or just the other cells of a clue. */
function isNumberKnown(knowledge: Knowledge, cell: number): boolean {
  const { state, unknown, around } = knowledge;
  const size = countBits(unknown[cell]) + 1;
  const isOwn = (other: number) => other === cell || around.includes(other - cell);
  const covers = (clue: number) => countBits(unknown[clue]) === size && knowledge.cellsAround(clue).every(isOwn);
  return size === 1 || around.some((step) => state[cell + step] === CLUE && covers(cell + step));
}
