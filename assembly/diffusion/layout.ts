// Where the grid lies in linear memory.
//
// The grid is cut into strips, 112 columns wide. A strip's rows follow one another, so a sweep
// reads memory in order. Each strip is cut into bands, and a band notes which of its rows need work.
//
//    strip 0   strip 1   strip 2
//   ┌─────────┬─────────┬─────────┐
//   │         │   ▒▒▒▒  │         │  band 0
//   ├─────────┼──▒▒▒▒▒▒─┼─────────┤          ▒ crowded elves: those with a neighbour
//   │         │   ▒▒▒▒▒▒▒▒        │  band 1
//   └─────────┴─────────┴─────────┘
//           seam 1    seam 2
//
// In memory: the box around the crowd, the strips, a spare strip for the focus,
// a scratch strip of crowded elves, and the bands. A grid keeps nothing elsewhere, so any thread can take it up.

import { RANGE_BYTES, Range } from "./range";
import { ROW_BYTES } from "./row";

export const BAND_ROWS: i32 = 256;
/** A whole cache line, so that the strips start on one. */
const BOX_BYTES: i32 = 64;

export let stripCount: i32 = 0;
export let rowCount: i32 = 0;
export let bandCount: i32 = 0;
// The box around the last round's crowd. Pairs count from the west halo of strip 0.
export let crowdRows = changetype<Range>(0);
export let crowdPairs = changetype<Range>(0);
let cellsStart: usize = 0;
let crowdedStart: usize = 0;
let bandsStart: usize = 0;

/** The memory that a grid takes. A float, so that a grid too large for any memory does not wrap. */
export function gridBytes(strips: f64, rows: f64): f64 {
  return BOX_BYTES + (strips + 2) * rows * ROW_BYTES + strips * ceil(rows / BAND_ROWS) * 2 * RANGE_BYTES;
}

/** Places a grid at `start`, for all the other functions to work on. */
export function layOut(start: usize, strips: i32, rows: i32): void {
  stripCount = strips;
  rowCount = rows;
  bandCount = bandOf(rows - 1) + 1;
  crowdRows = changetype<Range>(start);
  crowdPairs = changetype<Range>(start + RANGE_BYTES);
  cellsStart = start + BOX_BYTES;
  crowdedStart = cellsStart + (strips + 1) * rows * ROW_BYTES;
  bandsStart = crowdedStart + rows * ROW_BYTES;
}

export function bandOf(row: i32): i32 {
  return <u32>row / <u32>BAND_ROWS;
}

export function endOfBand(row: i32): i32 {
  return row | (BAND_ROWS - 1);
}

/** The address of a row. Strip `stripCount` is the spare. */
export function cellsAt(strip: i32, row: i32): usize {
  assert(strip >= 0 && strip <= stripCount && row >= 0 && row < rowCount);
  return cellsStart + (strip * rowCount + row) * ROW_BYTES;
}

/** The crowded elves that the latest sweep met in a row. */
export function crowdedAt(row: i32): usize {
  assert(row >= 0 && row < rowCount);
  return crowdedStart + row * ROW_BYTES;
}

/** The rows of a band that held crowded elves as the last step began, in the strip or on its seams. */
export function awakeRows(strip: i32, band: i32): Range {
  assert(strip >= 0 && strip < stripCount && band >= 0 && band < bandCount);
  return changetype<Range>(bandsStart + (strip * bandCount + band) * 2 * RANGE_BYTES);
}

/** The rows of a band that held crowded elves near the seam on the strip's west side. */
export function seamRows(strip: i32, band: i32): Range {
  return changetype<Range>(changetype<usize>(awakeRows(strip, band)) + RANGE_BYTES);
}
