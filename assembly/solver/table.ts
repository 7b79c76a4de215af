// A table sums up every way to place mines in some groups. Placements that give the open clues the
// same mines are alike to the rest of the board, so they share a state, and are only counted:
//
//    key (clue A, clue B)     ways with  2  3  4  5 mines
//          0  1                          1  4  2
//          1  1                             3  6  1
//          1  2                                2  2
//
// Each count of ways has a weight beside it: the ways to fill in the rest of the board.

import { take } from "./budget";
import { F64_BYTES } from "./floats";

export const STATE_BYTES = 32;
export const PAIR_BYTES = 16;
const TABLE_BYTES = 32;

@unmanaged
export class State {
  key!: v128;
  /** The next state in the same bucket of a hash table. */
  next!: State | null;
  /** The range of mines that has a count. */
  fewest!: i32;
  most!: i32;
  /** The address of the counts, one f64 for each number of mines. */
  ways!: usize;

  get length(): i32 {
    return this.most - this.fewest + 1;
  }

  waysWith(mines: i32): usize {
    assert(mines >= this.fewest && mines <= this.most);
    return this.ways + (mines - this.fewest) * F64_BYTES;
  }
}

/** A state from each side of a merge, and the state that the two make together. */
@unmanaged
export class Pair {
  left!: State;
  right!: State;
  merged!: State;
}

@unmanaged
export class Table {
  states!: usize;
  stateCount!: i32;
  pairs!: usize;
  pairCount!: i32;
  /** The counts of all its states, end to end. Their weights follow in the same order. */
  ways!: usize;
  length!: i32;

  state(index: i32): State {
    assert(index >= 0 && index < this.stateCount);
    return changetype<State>(this.states + index * STATE_BYTES);
  }

  pair(index: i32): Pair {
    assert(index >= 0 && index < this.pairCount);
    return changetype<Pair>(this.pairs + index * PAIR_BYTES);
  }

  /** From the address of a count to that of its weight. */
  get toWeights(): usize {
    return this.length * F64_BYTES;
  }
}

let tables: usize = 0;

export function takeTables(count: i32): void {
  tables = take(count * TABLE_BYTES);
}

export function tableAt(index: i32): Table {
  return changetype<Table>(tables + index * TABLE_BYTES);
}
