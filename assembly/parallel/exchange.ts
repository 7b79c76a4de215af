// Passes the rows at a cut from one slab to the next. Both functions work on the selected slab.

import { ALL_PAIRS, includePairs, SPREAD, STEP_ROUNDS, wakeRows } from "../diffusion/crowd";
import { awakeRows, bandOf, cellsAt, crowdRows, stripCount } from "../diffusion/layout";
import { CORE_PAIRS, ROW_BYTES } from "../diffusion/row";
import { COPIED_ROWS, PARCEL_BYTES } from "./slab";

const AWAKE_OFFSET = COPIED_ROWS * ROW_BYTES;
/** How far the crowd may have spread from the rows noted as awake. */
const SPREAD_ROWS = STEP_ROUNDS * SPREAD;

/** Fills an outbox with the rows from `top` on. */
export function send(outbox: usize, top: i32): void {
  for (let strip = 0; strip < stripCount; strip++) {
    const parcel = outbox + strip * PARCEL_BYTES;
    copyRows(parcel, cellsAt(strip, top));
    store<bool>(parcel, isAwake(strip, top - SPREAD_ROWS, top + COPIED_ROWS - 1 + SPREAD_ROWS), AWAKE_OFFSET);
  }
}

/** Takes the rows from `top` on from a neighbour's outbox, and wakes them where they were awake there. */
export function receive(outbox: usize, top: i32): void {
  const bottom = top + COPIED_ROWS - 1;
  for (let strip = 0; strip < stripCount; strip++) {
    const parcel = outbox + strip * PARCEL_BYTES;
    copyRows(cellsAt(strip, top), parcel);
    if (!load<bool>(parcel, AWAKE_OFFSET)) continue;
    wakeRows(strip, top, bottom);
    crowdRows.include(top, bottom);
    includePairs(strip * CORE_PAIRS, ALL_PAIRS);
  }
}

function isAwake(strip: i32, top: i32, bottom: i32): bool {
  for (let band = bandOf(top); band <= bandOf(bottom); band++) {
    const awake = awakeRows(strip, band);
    if (awake.first <= bottom && awake.last >= top) return true;
  }
  return false;
}

function copyRows(to: usize, from: usize): void {
  for (let at = 0; at < COPIED_ROWS * ROW_BYTES; at += ROW_BYTES) v128.store(to + at, v128.load(from + at));
}
