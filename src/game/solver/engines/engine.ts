import type { Knowledge } from "../knowledge.js";

/** The words of a key, of a group and of a merge, as assembly/solver/plan.ts lays them out. */
export const KEY_WORDS = 4;
export const GROUP = { oneMine: 0, cells: 4, fewest: 5, most: 6, words: 8 } as const;
export const MERGE = { headroom: 0, least: 4, closing: 8, left: 12, right: 13, words: 16 } as const;

/** What a byte of memory costs in a budget where a multiplication costs 1. */
export const BYTE_COST = 4;
/** No count or weight is smaller than this, unless it is 0. */
export const TINY = 3.054936363499605e-151;

/** Its groups, then its merges. */
export interface CountPlan {
  groups: number;
  words: Int32Array;
}

/** The ways to meet all the clues. It is valid until the engine's next count. */
export interface Totals {
  /** The ways with `fewest` mines, with one more, and so on, each divided by 2 to the power `exponent`. */
  ways: Float64Array;
  fewest: number;
  exponent: number;
  /** To fill in before `weigh`: for each number of mines, the ways to place the board's other mines. */
  weights: Float64Array;
  /** See `weighGroups` in assembly/solver/weigh.ts. */
  weigh(): { minesAndFree: Float64Array; leastTotal: number };
}

export interface SolverEngine {
  /**
   * Fills new knowledge, applies the rule for one clue, and lists the clues that are left unfinished. With `hidden`, it
   * finds only the mines of the clues that need all their hidden neighbours, and writes each cell's mask of those there.
   */
  read(knowledge: Knowledge, hidden?: Uint8Array): void;
  /** See `countWays` in assembly/solver/count.ts. Both engines give the same bits, and spend the same budget. */
  count(plan: CountPlan, odds: number, budget: number): Totals | "impossible" | "over budget";
}
