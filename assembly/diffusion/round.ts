// A round on the whole grid: sweep the rows that are awake, note the crowd, and mend the seams.

import {
  ALL_PAIRS,
  crowdPairs,
  crowdRows,
  EDGE_PAIRS,
  firstAwakeStrip,
  firstCrowded,
  includePairs,
  lastAwakeStrip,
  lastCrowded,
  pairsCrowded,
  SPREAD,
} from "./crowd";
import { awakeRows, bandOf, cellsAt, endOfBand, seamRows, stripCount } from "./layout";
import { CORE_PAIRS, HALO_PAIRS, ROW_BYTES, ROW_PAIRS } from "./row";
import { sweep } from "./sweep";

const WEST_HALO: u64 = (1 << HALO_PAIRS) - 1;
const WEST_EDGE: u64 = (1 << EDGE_PAIRS) - 1;
const EAST_EDGE: u64 = WEST_EDGE << (ROW_PAIRS - EDGE_PAIRS);
/** Runs of rows this close are swept as one. Closer than three, one would see the other's moves. */
const GAP_ROWS = 4;
const SURVEY_ROWS = 16;

/**
 * The module exports this only to keep it a function of its own. V8 swaps in optimised code at a
 * function's next call, so a round inlined into `play` would stay slow for the whole first run.
 */
export function playRound(first: i32): void {
  const firstStrip = firstAwakeStrip();
  const lastStrip = lastAwakeStrip();
  const firstBand = bandOf(crowdRows.first);
  const lastBand = bandOf(crowdRows.last);
  crowdRows.clear();
  crowdPairs.clear();
  for (let strip = firstStrip; strip <= lastStrip; strip++) {
    playStrip(first, strip, firstBand, lastBand);
    // Both sides of this seam are done, and still in the cache.
    if (strip > 0) mendSeam(strip);
  }
}

/** Joins the bands' awake rows into runs, and plays each run. */
function playStrip(first: i32, strip: i32, firstBand: i32, lastBand: i32): void {
  let top = 0;
  let bottom = -1;
  for (let band = firstBand; band <= lastBand; band++) {
    const awake = awakeRows(strip, band);
    if (awake.isEmpty) continue;
    const nextTop = awake.first - SPREAD;
    const nextBottom = awake.last + SPREAD;
    awake.clear();
    if (bottom < 0) {
      top = nextTop;
    } else if (nextTop - bottom > GAP_ROWS) {
      playRun(first, strip, top, bottom);
      top = nextTop;
    }
    bottom = nextBottom;
  }
  if (bottom >= 0) playRun(first, strip, top, bottom);
}

function playRun(first: i32, strip: i32, top: i32, bottom: i32): void {
  sweep(first, strip, top, bottom);
  for (let row = top; row <= bottom; row = endOfBand(row) + 1) {
    noteCrowd(strip, row, min(bottom, endOfBand(row)));
  }
}

/** Records the crowd that a sweep met in some rows of one band. */
function noteCrowd(strip: i32, top: i32, bottom: i32): void {
  const pairs = surveyPairs(top, bottom);
  if (pairs === 0) return;
  const first = firstCrowded(ALL_PAIRS, top, bottom);
  const last = lastCrowded(ALL_PAIRS, bottom);
  awakeRows(strip, bandOf(top)).include(first, last);
  crowdRows.include(first, last);
  includePairs(strip * CORE_PAIRS, pairs);
  if (pairs & WEST_EDGE && strip > 0) tearSeam(strip, WEST_EDGE, first, last);
  if (pairs & EAST_EDGE && strip + 1 < stripCount) tearSeam(strip + 1, EAST_EDGE, first, last);
}

/** As `pairsCrowded`, but inside a large crowd it stops early and answers that all pairs are. */
function surveyPairs(top: i32, bottom: i32): u64 {
  let pairs: u64 = 0;
  for (let row = top; row <= bottom; row += SURVEY_ROWS) {
    pairs |= pairsCrowded(row, min(bottom, row + SURVEY_ROWS - 1));
    if (pairs & WEST_EDGE && pairs & EAST_EDGE) return ALL_PAIRS;
  }
  return pairs;
}

/** Notes the rows in which two strips' copies of the cells at their seam may now differ. */
function tearSeam(seam: i32, edge: u64, top: i32, bottom: i32): void {
  seamRows(seam, bandOf(top)).include(firstCrowded(edge, top, bottom), lastCrowded(edge, bottom));
}

/** Refreshes the halos wherever a seam is torn, and wakes the strips on both sides. */
function mendSeam(seam: i32): void {
  if (crowdRows.isEmpty) return;
  for (let band = bandOf(crowdRows.first); band <= bandOf(crowdRows.last); band++) {
    const torn = seamRows(seam, band);
    if (torn.isEmpty) continue;
    swapHalos(seam, torn.first - 1, torn.last + 1);
    awakeRows(seam - 1, band).include(torn.first, torn.last);
    awakeRows(seam, band).include(torn.first, torn.last);
    torn.clear();
  }
}

function swapHalos(seam: i32, top: i32, bottom: i32): void {
  const westHalo = i64x2.splat(WEST_HALO);
  const end = cellsAt(seam - 1, bottom);
  let east = cellsAt(seam, top);
  let west = cellsAt(seam - 1, top);
  do {
    const westCells = v128.load(west);
    const eastCells = v128.load(east);
    // Line up the eight columns that both strips hold. Each is right about the four in its core.
    const differences = v128.xor(i64x2.shr_u(westCells, CORE_PAIRS), eastCells);
    const wrongInEast = v128.and(differences, westHalo);
    v128.store(east, v128.xor(eastCells, wrongInEast));
    v128.store(west, v128.xor(westCells, i64x2.shl(v128.xor(differences, wrongInEast), CORE_PAIRS)));
    west += ROW_BYTES;
    east += ROW_BYTES;
  } while (west <= end);
}
