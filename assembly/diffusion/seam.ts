// Seams: where two strips meet, and each holds a copy of the other's nearest columns.
//
// A cell's next state depends on cells up to three away. So each round spoils three more columns of a halo, from
// the outside in, and the last column is lost in the sweep's shifts. After two rounds the halo
// must be copied afresh from the next strip's core.

import { firstCrowded, lastCrowded, SPREAD } from "./crowd";
import { awakeRows, bandOf, cellsAt, crowdRows, seamRows } from "./layout";
import { CORE_PAIRS, ROW_BYTES, WEST_HALO } from "./row";

/** How far from its first crowd a step can change cells: the crowd spreads once, and then moves. */
const CHANGED_ROWS = SPREAD + 1;

/** Notes the rows in which two strips' copies of the cells at their seam may now differ. */
export function tearSeam(seam: i32, edge: u64, top: i32, bottom: i32): void {
  seamRows(seam, bandOf(top)).include(firstCrowded(edge, top, bottom), lastCrowded(edge, bottom));
}

/** Refreshes the halos wherever a seam is torn, and wakes the strips on both sides. */
export function mendSeam(seam: i32): void {
  if (crowdRows.isEmpty) return;
  for (let band = bandOf(crowdRows.first); band <= bandOf(crowdRows.last); band++) {
    const torn = seamRows(seam, band);
    if (torn.isEmpty) continue;
    swapHalos(seam, torn.first - CHANGED_ROWS, torn.last + CHANGED_ROWS);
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
    // Line up the sixteen columns that both strips hold. Each is right about the eight in its core.
    const differences = v128.xor(i64x2.shr_u(westCells, CORE_PAIRS), eastCells);
    const wrongInEast = v128.and(differences, westHalo);
    v128.store(east, v128.xor(eastCells, wrongInEast));
    v128.store(west, v128.xor(westCells, i64x2.shl(v128.xor(differences, wrongInEast), CORE_PAIRS)));
    west += ROW_BYTES;
    east += ROW_BYTES;
  } while (west <= end);
}
