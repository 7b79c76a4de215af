// The crowd: the elves that have a neighbour. Only they can move.
//
// An elf moves one cell and disturbs its new neighbours, so the next round's crowd lies within two
// cells of this round's. Everything else sleeps.

import { awakeRows, bandOf, crowdedAt, crowdPairs, crowdRows, endOfBand, rowCount, stripCount } from "./layout";
import { CORE_PAIRS, HALO_PAIRS, ROW_BYTES } from "./row";

/** How far the crowd can spread in a round: in rows, that is, or one pair of columns. */
export const SPREAD: i32 = 2;
/** A step is up to two rounds: as long as a strip can go without news of its neighbours. */
export const STEP_ROUNDS: i32 = 2;
/** The rows that a sweep reads or writes beyond those that it plays. */
export const SWEEP_ROWS: i32 = 2;
/** The rows that a step touches beyond the last one's crowd, which may be two rounds old. */
export const REACH: i32 = (STEP_ROUNDS + 1) * SPREAD + SWEEP_ROWS;
/** The pairs that two strips share, and those from which a crowd can spread into them within a step. */
export const EDGE_PAIRS: i32 = 2 * HALO_PAIRS + STEP_ROUNDS;

/**
 * Whether nobody moved. A crowd always has a mover: if north is tried first, say, then nobody stands north of the
 * crowd's northmost elf, and nobody can come to meet it.
 */
export function isSettled(): bool {
  return crowdRows.isEmpty;
}

/** Whether the crowd is so near the grid's border that another step needs a larger grid. */
export function isCramped(): bool {
  return isNearBorder(0);
}

/** Whether the crowd could be cramped after some more rounds. */
export function isNearBorder(rounds: i32): bool {
  const rows = REACH + rounds * SPREAD;
  // A step takes the crowd two pairs further and then moves it, and no elf may leave the cores.
  const pairs = HALO_PAIRS + STEP_ROUNDS + 1 + rounds;
  if (crowdRows.first < rows || crowdRows.last >= rowCount - rows) return true;
  return crowdPairs.first < pairs || crowdPairs.last >= stripCount * CORE_PAIRS + 2 * HALO_PAIRS - pairs;
}

/** The westmost strip that the crowd can disturb. */
export function firstAwakeStrip(): i32 {
  return max(crowdPairs.first - EDGE_PAIRS, 0) / CORE_PAIRS;
}

/** The eastmost: the crowd spreads by a pair, and an edge starts two pairs before the next strip's halo. */
export function lastAwakeStrip(): i32 {
  return min((crowdPairs.last + 1 + STEP_ROUNDS) / CORE_PAIRS, stripCount - 1);
}

/** Marks the crowd's whole box for the next step. */
export function wakeBox(): void {
  for (let strip = firstAwakeStrip(); strip <= lastAwakeStrip(); strip++)
    wakeRows(strip, crowdRows.first, crowdRows.last);
}

export function wakeRows(strip: i32, top: i32, bottom: i32): void {
  for (let row = top; row <= bottom; row = endOfBand(row) + 1) {
    awakeRows(strip, bandOf(row)).include(row, min(bottom, endOfBand(row)));
  }
}

// The rest reads what the latest sweep met. A u64 holds one bit for each pair of columns.

export const ALL_PAIRS: u64 = u64.MAX_VALUE;

export function pairsCrowded(top: i32, bottom: i32): u64 {
  // From both ends at once, so that each turn waits for one operation and not two.
  let elves = i64x2.splat(0);
  for (let up = crowdedAt(top), down = crowdedAt(bottom); up <= down; up += ROW_BYTES, down -= ROW_BYTES) {
    elves = v128.or(elves, v128.or(v128.load(up), v128.load(down)));
  }
  return i64x2.extract_lane(elves, 0) | i64x2.extract_lane(elves, 1);
}

/** The first row with a crowded elf in `pairs`, or the one after `bottom`. */
export function firstCrowded(pairs: u64, top: i32, bottom: i32): i32 {
  const start = crowdedAt(top);
  const end = crowdedAt(bottom);
  let at = start;
  while (!hasCrowded(pairs, at)) {
    if (at === end) return bottom + 1;
    at += ROW_BYTES;
  }
  return top + <i32>((at - start) / ROW_BYTES);
}

/** The last row with a crowded elf in `pairs`. There must be one. */
export function lastCrowded(pairs: u64, bottom: i32): i32 {
  const end = crowdedAt(bottom);
  let at = end;
  while (!hasCrowded(pairs, at)) at -= ROW_BYTES;
  return bottom - <i32>((end - at) / ROW_BYTES);
}

function hasCrowded(pairs: u64, at: usize): bool {
  return ((load<u64>(at) | load<u64>(at, 8)) & pairs) !== 0;
}

/** Widens the crowd's box to hold `pairs` of a row whose bit 0 is pair `origin`. */
export function includePairs(origin: i32, pairs: u64): void {
  crowdPairs.include(origin + <i32>ctz(pairs), origin + 63 - <i32>clz(pairs));
}
