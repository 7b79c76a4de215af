// A step of one or two rounds on the whole grid: sweep the rows that are awake, note the crowd, and mend the seams.
//
// A run of rows plays both rounds while it is in the cache, and only the first round's crowd is noted. That halves
// the bookkeeping.

import {
  ALL_PAIRS,
  EDGE_PAIRS,
  firstAwakeStrip,
  firstCrowded,
  includePairs,
  lastAwakeStrip,
  lastCrowded,
  pairsCrowded,
  SPREAD,
  STEP_ROUNDS,
  SWEEP_ROWS,
} from "./crowd";
import { awakeRows, bandOf, crowdPairs, crowdRows, endOfBand, stripCount } from "./layout";
import { CORE_PAIRS, EAST_HALO, ROW_PAIRS, WEST_HALO } from "./row";
import { mendSeam, tearSeam } from "./seam";
import { DEPENDS_ON, sweep } from "./sweep";

const WEST_EDGE: u64 = (1 << EDGE_PAIRS) - 1;
const EAST_EDGE: u64 = WEST_EDGE << (ROW_PAIRS - EDGE_PAIRS);
/** Runs of rows this close are swept as one, or one could see the other's moves. */
const GAP_ROWS = 2 * (SPREAD + SWEEP_ROWS);
const SURVEY_ROWS = 16;

// The step under way.
let direction = 0;
let isDouble = false;
let topLimit = 0;
let bottomLimit = 0;
let secondRoundMoved = false;

/**
 * Plays one or two rounds, of which the first tries direction `first` first. Returns in how many an elf moved.
 * Only rows `top` to `bottom` are played, and in a second round three fewer at each end.
 *
 * The module exports this only to keep it a function of its own. V8 swaps in optimised code at a
 * function's next call, so a step inlined into `play` would stay slow for the whole first run.
 */
export function playStep(first: i32, rounds: i32, top: i32, bottom: i32): i32 {
  direction = first;
  isDouble = rounds === STEP_ROUNDS;
  topLimit = top;
  bottomLimit = bottom;
  secondRoundMoved = false;

  const firstStrip = firstAwakeStrip();
  const lastStrip = lastAwakeStrip();
  const firstBand = bandOf(crowdRows.first);
  const lastBand = bandOf(crowdRows.last);
  crowdRows.clear();
  crowdPairs.clear();
  for (let strip = firstStrip; strip <= lastStrip; strip++) {
    playStrip(strip, firstBand, lastBand);
    // Both sides of this seam are done, and still in the cache.
    if (strip > 0) mendSeam(strip);
  }

  if (crowdRows.isEmpty) return 0;
  if (!isDouble) return 1;
  crowdRows.widen(SPREAD);
  crowdPairs.widen(1);
  return secondRoundMoved ? 2 : 1;
}

/** Joins the bands' awake rows into runs, and plays each run. */
function playStrip(strip: i32, firstBand: i32, lastBand: i32): void {
  let top = 0;
  let bottom = -1;
  for (let band = firstBand; band <= lastBand; band++) {
    const awake = awakeRows(strip, band);
    if (awake.isEmpty) continue;
    const nextTop = awake.first - STEP_ROUNDS * SPREAD;
    const nextBottom = awake.last + STEP_ROUNDS * SPREAD;
    awake.clear();
    if (bottom < 0) {
      top = nextTop;
    } else if (nextTop - bottom > GAP_ROWS) {
      playRun(strip, max(top, topLimit), min(bottom, bottomLimit));
      top = nextTop;
    }
    bottom = nextBottom;
  }
  if (bottom >= 0) playRun(strip, max(top, topLimit), min(bottom, bottomLimit));
}

function playRun(strip: i32, top: i32, bottom: i32): void {
  if (top > bottom) return;
  sweep(direction, strip, top, bottom);
  const first = firstCrowded(ALL_PAIRS, top, bottom);
  if (first > bottom) return;
  const last = lastCrowded(ALL_PAIRS, bottom);
  for (let row = first; row <= last; row = endOfBand(row) + 1) noteCrowd(strip, row, min(last, endOfBand(row)));

  const secondTop = max(first - SPREAD, topLimit + DEPENDS_ON);
  const secondBottom = min(last + SPREAD, bottomLimit - DEPENDS_ON);
  if (!isDouble || secondTop > secondBottom) return;
  sweep((direction + 1) & 3, strip, secondTop, secondBottom);
  // By now the halos may be wrong, so only the core can tell.
  if (!secondRoundMoved)
    secondRoundMoved = firstCrowded(~(WEST_HALO | EAST_HALO), secondTop, secondBottom) <= secondBottom;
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

/** As `pairsCrowded`, but in a crowd wider than the core it stops early and answers that all pairs are. */
function surveyPairs(top: i32, bottom: i32): u64 {
  let pairs: u64 = 0;
  for (let row = top; row <= bottom; row += SURVEY_ROWS) {
    pairs |= pairsCrowded(row, min(bottom, row + SURVEY_ROWS - 1));
    if (pairs & WEST_HALO && pairs & EAST_HALO) return ALL_PAIRS;
  }
  return pairs;
}
