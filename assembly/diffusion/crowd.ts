// The crowd: the elves that have a neighbour. Only they can move.
//
// An elf moves one cell and disturbs its new neighbours, so the next round's crowd lies within two
// cells of this round's. Everything else sleeps.

import { awakeRows, bandOf, crowdedAt, endOfBand, rowCount, stripCount } from "./layout";
import { RANGE_BYTES, Range } from "./range";
import { CORE_PAIRS, HALO_PAIRS, ROW_BYTES } from "./row";

/** How far the crowd can spread in a round: in rows, that is, or one pair of columns. */
export const SPREAD: i32 = 2;
/** The rows that the next sweep touches beyond the crowd: its spread, and two for the sweep itself. */
export const REACH: i32 = SPREAD + 2;
/** A halo and the six columns inside it: crowded elves there can change what the next strip holds. */
export const EDGE_PAIRS: i32 = HALO_PAIRS + 3;

// The box around the last round's crowd. Pairs count from the west halo of strip 0.
export const crowdRows = changetype<Range>(memory.data(RANGE_BYTES));
export const crowdPairs = changetype<Range>(memory.data(RANGE_BYTES));

/** Whether nobody moved. Of any crowd, the elf furthest in the round's first direction does. */
export function isSettled(): bool {
  return crowdRows.isEmpty;
}

/** Whether the crowd is so near the grid's border that another round needs a larger grid. */
export function isCramped(): bool {
  if (crowdRows.first < REACH || crowdRows.last >= rowCount - REACH) return true;
  return crowdPairs.first < EDGE_PAIRS || crowdPairs.last >= stripCount * CORE_PAIRS + 2 * HALO_PAIRS - EDGE_PAIRS;
}

/** The westmost strip that the crowd can disturb. */
export function firstAwakeStrip(): i32 {
  return max(crowdPairs.first - EDGE_PAIRS, 0) / CORE_PAIRS;
}

/** The eastmost: the crowd spreads by a pair, and an edge starts a pair before the next strip's halo. */
export function lastAwakeStrip(): i32 {
  return min((crowdPairs.last + 2) / CORE_PAIRS, stripCount - 1);
}

/** Marks the crowd's whole box for the next round. */
export function wakeBox(): void {
  for (let strip = firstAwakeStrip(); strip <= lastAwakeStrip(); strip++) {
    for (let row = crowdRows.first; row <= crowdRows.last; row = endOfBand(row) + 1) {
      awakeRows(strip, bandOf(row)).include(row, min(crowdRows.last, endOfBand(row)));
    }
  }
}

// The rest reads what the latest sweep met. A u64 holds one bit for each pair of columns.

export const ALL_PAIRS: u64 = u64.MAX_VALUE;

export function pairsCrowded(top: i32, bottom: i32): u64 {
  let elves = i64x2.splat(0);
  const end = crowdedAt(bottom);
  for (let at = crowdedAt(top); at <= end; at += ROW_BYTES) elves = v128.or(elves, v128.load(at));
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
