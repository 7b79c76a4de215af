// Finds the states of a merged table: which pairs of states fit together, and which pairs end up alike.

import { isOverBudget, nextFree, spend, take } from "./budget";
import { Merge } from "./plan";
import { PAIR_BYTES, Pair, STATE_BYTES, State, Table } from "./table";

/** The work of trying one pair. */
const TRY_COST = 8;

/**
 * Lists the pairs that break no clue. A closing clue must get exactly its mines, so a left state
 * fixes what its partners must hold in those lanes, and a hash table finds
 * them without trying every pair.
 */
export function findPairs(merge: Merge, left: Table, right: Table, merged: Table): void {
  if (!startBuckets(right.stateCount)) return;
  const closing = merge.closing;
  for (let index = 0; index < right.stateCount; index++) {
    const state = right.state(index);
    addTo(bucketOf(v128.and(state.key, closing)), state);
  }

  merged.pairs = nextFree;
  merged.pairCount = 0;
  for (let index = 0; index < left.stateCount; index++) {
    const state = left.state(index);
    const missing = i32x4.sub(v128.and(merge.least, closing), v128.and(state.key, closing));
    let next = firstIn(bucketOf(missing));
    while (next) {
      const partner: State = next;
      next = partner.next;
      spend(TRY_COST);
      // A clue has only 8 neighbours, so no lane carries into the next: one addition serves all 32.
      if (!fits(merge, i32x4.add(state.key, partner.key))) continue;
      const pair = changetype<Pair>(take(PAIR_BYTES));
      if (isOverBudget()) return;
      pair.left = state;
      pair.right = partner;
      merged.pairCount++;
    }
    if (isOverBudget()) return;
  }
}

/**
 * Compares all 32 lanes at once, by their top bits. Say a clue needs 3 mines, and at least 2 by now:
 *
 *    lane                      1     2     3     4
 *    + headroom of 4        0101  0110  0111  1000    top bit set: too many
 *    + 8 - least of 2       0111  1000  1001  1010    top bit clear: too few
 */
function fits(merge: Merge, key: v128): bool {
  const topBits = i32x4.splat(0x88888888);
  const tooMany = i32x4.add(key, merge.headroom);
  const enough = i32x4.sub(v128.or(key, topBits), merge.least);
  return !v128.any_true(v128.andnot(topBits, v128.andnot(enough, tooMany)));
}

/** Gives each pair its merged state. The closed clues leave the key, which is why many pairs share one. */
export function findStates(merge: Merge, merged: Table): void {
  if (!startBuckets(merged.pairCount)) return;
  merged.states = nextFree;
  merged.stateCount = 0;
  for (let index = 0; index < merged.pairCount; index++) {
    const pair = merged.pair(index);
    const key = v128.andnot(i32x4.add(pair.left.key, pair.right.key), merge.closing);
    const bucket = bucketOf(key);
    let state = firstIn(bucket);
    while (state && v128.any_true(v128.xor(state.key, key))) state = state.next;
    if (!state) {
      state = changetype<State>(take(STATE_BYTES));
      if (isOverBudget()) return;
      state.key = key;
      state.fewest = i32.MAX_VALUE;
      state.most = 0;
      addTo(bucket, state);
      merged.stateCount++;
    }
    state.fewest = min(state.fewest, pair.left.fewest + pair.right.fewest);
    state.most = max(state.most, pair.left.most + pair.right.most);
    pair.merged = state;
  }
}

// The hash table: 2, 4, 8… buckets, each the address of the first state in a linked list.

let buckets: usize = 0;
let unusedBits: i32 = 0;

/** Makes an empty table with more buckets than `entries`, unless that is over the budget. */
function startBuckets(entries: i32): bool {
  unusedBits = clz(entries | 3);
  const bytes = (<i32>sizeof<usize>()) << (32 - unusedBits);
  buckets = take(bytes);
  if (isOverBudget()) return false;
  // Most tables are tiny, and for those a loop is quicker than memory.fill, which calls into the runtime.
  for (let at = 0; at < bytes; at += 16) v128.store(buckets + at, i32x4.splat(0));
  return true;
}

/** Multiplying by a large odd number mixes every bit of a word into its top bits, which pick the bucket. */
function bucketOf(key: v128): usize {
  const mixed = i32x4.mul(key, i32x4(0x9e3779b1, 0x85ebca6b, 0xc2b2ae35, 0x27d4eb2f));
  const halves = i64x2.extract_lane(mixed, 0) ^ i64x2.extract_lane(mixed, 1);
  const hash = <u32>halves ^ <u32>(halves >>> 32);
  return buckets + (hash >>> unusedBits) * sizeof<usize>();
}

function firstIn(bucket: usize): State | null {
  return changetype<State | null>(load<usize>(bucket));
}

function addTo(bucket: usize, state: State): void {
  state.next = firstIn(bucket);
  store<usize>(bucket, changetype<usize>(state));
}
