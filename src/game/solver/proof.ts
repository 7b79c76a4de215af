// Finds the fewest clues that prove some cell safe.

import { countBits, lowestBit } from "../../core/bits.js";
import { type Cells, CLUE, MINE, UNKNOWN } from "./cells.js";

/** Proofs of up to this many clues are always found. The search for longer ones has a budget. */
export const SURE_SIZE = 3;
/** In placements tried. */
const BUDGET = 2 ** 17;
/** A set of cells is the bits of one word. */
const MOST_CELLS = 31;
const MOST_CLUES = 32;
const IMPOSSIBLE = -1;

/**
 * Supposes a mine on a safe cell, and places others to meet the clues chosen so far. If that is impossible, they
 * are a proof. Otherwise, a proof must have a clue that objects to the placement, and only one that touches a
 * cell where it may differ from the real board can. The search tries each of those in turn.
 */
export class ProofSearch {
  readonly #blank: Cells;
  readonly #known: Cells;
  /** The chosen clues, and the set of each one's hidden neighbours. */
  readonly #chosen: number[] = [];
  readonly #touched: number[] = [];
  /** The chosen clues, and those that have had their turn in an earlier branch. */
  readonly #closed: number[] = [];
  /** The cell of each bit, starting with the safe one, and the sets of those known to be mines and not known at all. */
  readonly #cells: number[] = [];
  #realMines = 0;
  #undecided = 0;
  #budget = BUDGET;

  /** `blank` knows only the position. `known` has all its clues, and whatever has been deduced from them. */
  constructor(blank: Cells, known: Cells) {
    this.#blank = blank;
    this.#known = known;
  }

  /** The smallest proof for any target, from `fewest` to `most` clues. Among equals, an earlier target wins. */
  find(targets: number[], fewest: number, most = MOST_CLUES): number[] | undefined {
    this.#budget = most <= SURE_SIZE ? Number.POSITIVE_INFINITY : BUDGET;
    for (let size = fewest; size <= most && this.#budget > 0; size++) {
      for (const target of targets) {
        this.#cells[0] = target;
        if (this.#extend(size, 1)) return this.#chosen.sort((a, b) => a - b);
      }
    }
    return undefined;
  }

  /** Whether `room` more clues can complete a proof. The chosen ones touch the first `cellCount` cells. */
  #extend(room: number, cellCount: number): boolean {
    const mines = this.#place(0, 1, 1);
    if (mines === IMPOSSIBLE) return true;
    if (room === 0 || this.#budget <= 0) return false;
    const { state, around } = this.#known;
    const closed = this.#closed;
    const { length } = closed;
    const doubtful = ((mines ^ this.#realMines) | this.#undecided) & (-1 >>> (32 - cellCount));
    for (let bits = doubtful; bits !== 0; bits &= bits - 1) {
      for (let side = 0; side < 8; side++) {
        const clue = this.#cells[lowestBit(bits)] + around[side];
        if (state[clue] !== CLUE || closed.includes(clue)) continue;
        closed.push(clue);
        const newCount = this.#choose(clue, cellCount);
        if (newCount <= MOST_CELLS && this.#extend(room - 1, newCount)) return true;
        this.#chosen.pop();
        this.#touched.pop();
      }
    }
    while (closed.length > length) closed.pop();
    return false;
  }

  /** Gives a bit to each of the clue's hidden neighbours that has none, and returns how many cells then have one. */
  #choose(clue: number, cellCount: number): number {
    const { unknown, around } = this.#blank;
    const cells = this.#cells;
    let count = cellCount;
    let touched = 0;
    for (let bits = unknown[clue]; bits !== 0 && count <= MOST_CELLS; bits &= bits - 1) {
      const cell = clue + around[lowestBit(bits)];
      let bit = 0;
      while (bit < count && cells[bit] !== cell) bit++;
      touched |= 1 << bit;
      if (bit < count) continue;
      cells[count++] = cell;
      const state = this.#known.state[cell];
      this.#realMines = (this.#realMines & ~(1 << bit)) | (state === MINE ? 1 << bit : 0);
      this.#undecided = (this.#undecided & ~(1 << bit)) | (state === UNKNOWN ? 1 << bit : 0);
    }
    this.#chosen.push(clue);
    this.#touched.push(touched);
    return count;
  }

  /** A set of mines that meets the chosen clues from `index` on, and is `mines` on the `settled` cells. */
  #place(index: number, settled: number, mines: number): number {
    if (index === this.#chosen.length) return mines;
    const touched = this.#touched[index];
    const free = touched & ~settled;
    const need = this.#blank.need[this.#chosen[index]] - countBits(mines & touched);
    if (need < 0 || need > countBits(free)) return IMPOSSIBLE;
    // `changes` goes through the subsets of `free`, from none, so that a placement is near the real board.
    for (let changes = 0; ; changes = (changes - free) & free) {
      this.#budget--;
      const added = (this.#realMines & free) ^ changes;
      const all = countBits(added) === need ? this.#place(index + 1, settled | free, mines | added) : IMPOSSIBLE;
      if (all !== IMPOSSIBLE || changes === free) return all;
    }
  }
}
