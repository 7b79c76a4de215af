import { allocate } from "../core/limits.js";
import { seededRandom } from "../core/random.js";

/**
 * Exactly `count` mines among `cells`, none on a cell in `safe`, each such board as likely as another.
 * This is Floyd's sampling: one random number a mine, however full the board.
 */
export function placeMines(cells: number, count: number, seed: number, safe: number[]): Uint8Array {
  const mines = allocate(Uint8Array, cells);
  const random = seededRandom(seed);
  const usable = cells - safe.length;
  // On a board that is mostly mines, it is the free cells that are drawn.
  const [drawn, background] = 2 * count > usable ? [usable - count, 1] : [count, 0];
  mines.fill(background, 0, usable);
  for (let last = usable - drawn; last < usable; last++) {
    const pick = Math.floor(random() * (last + 1));
    mines[mines[pick] === background ? pick : last] = background ^ 1;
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
