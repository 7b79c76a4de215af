import { allocate } from "../limits.js";
import { seededRandom } from "../random.js";
import { MINE } from "./flood.js";

/**
 * Exactly `count` mines among `cells`, none on a cell in `safe`, each such board as likely as another.
 * This is Floyd's sampling: one random number a mine, however full the board.
 */
export function placeMines(cells: number, count: number, seed: number, safe: number[]): Uint8Array {
  const mines = allocate(Uint8Array, cells);
  const random = seededRandom(seed);
  const usable = cells - safe.length;
  for (let last = usable - count; last < usable; last++) {
    const pick = Math.floor(random() * (last + 1));
    mines[mines[pick] ? last : pick] = MINE;
  }
  // The last cells were left out of the draw, and stand in for the safe ones.
  const standIns = safe.map((_, index) => usable + index).filter((cell) => !safe.includes(cell));
  safe
    .filter((cell) => cell < usable)
    .forEach((cell, index) => {
      mines[standIns[index]] = mines[cell];
      mines[cell] = 0;
    });
  return mines;
}
