import { checkInteger } from "../core/arguments.js";
import { temporaryBytes } from "../text/bytes.js";
import type { Settings } from "./options.js";
import type { Random } from "./seed.js";

/** A cell's place in reading order. */
export function checkedIndex(x: number, y: number, width: number, height: number): number {
  // Small enough to be inlined into a loop over every cell.
  if (Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < width && y < height) return y * width + x;
  return checkInteger("x", x, 0, width - 1) + checkInteger("y", y, 0, height - 1) * width;
}

/** The cells that must hold no mine: the first and, by default and if there is room, its neighbours. */
export function freeCells({ width, height, mines, firstReveal }: Settings, first: number): number[] {
  const x = first % width;
  const block = [];
  for (let middle = first - width; middle <= first + width; middle += width) {
    if (middle < 0 || middle >= width * height) continue;
    for (let at = x > 0 ? middle - 1 : middle; at <= (x < width - 1 ? middle + 1 : middle); at++) block.push(at);
  }
  return firstReveal !== "safe" && block.length <= width * height - mines ? block : [first];
}

/**
 * Exactly `count` mines among `cells`, none on a cell in `safe`, each such board as likely as another.
 * This is Floyd's sampling: one random number a mine, however full the board.
 */
export function placeMines(cells: number, count: number, random: Random, safe: number[]): Uint8Array {
  const mines = temporaryBytes(cells);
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
