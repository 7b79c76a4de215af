import { checkInteger } from "../core/arguments.js";
import type { Point } from "../core/geometry.js";
import { allocate } from "../core/limits.js";
import { seededRandom } from "../core/random.js";
import type { BoardOptions } from "./options.js";

/** A cell's place in reading order. */
export function checkedIndex(x: number, y: number, width: number, height: number): number {
  return checkInteger("x", x, 0, width - 1) + checkInteger("y", y, 0, height - 1) * width;
}

export function pointAt(at: number, width: number): Point {
  return { x: at % width, y: Math.floor(at / width) };
}

/** A cell and its neighbours. */
export function blockAround(at: number, width: number, height: number): number[] {
  const near = (centre: number, size: number) => [centre - 1, centre, centre + 1].filter((n) => n >= 0 && n < size);
  const columns = near(at % width, width);
  return near(Math.floor(at / width), height).flatMap((y) => columns.map((x) => y * width + x));
}

/** The cells that must hold no mine: the first and, by default and if there is room, its neighbours. */
export function freeCells({ width, height, mines, firstReveal }: BoardOptions, first: number): number[] {
  const block = blockAround(first, width, height);
  return firstReveal !== "safe" && block.length <= width * height - mines ? block : [first];
}

/** Reduces a seed to the generator's 32 bits. One that fits already stays as it is. */
export function shortSeed(seed: number): number {
  return seed ^ Math.imul(Math.floor(seed / 2 ** 32), 0x9e3779b1);
}

/** The board that a game with this seed lays at its first reveal. */
export function randomBoard(options: BoardOptions & Point & { seed: number }): Uint8Array {
  const { width, height, mines, seed, x, y } = options;
  return placeMines(width * height, mines, shortSeed(seed), freeCells(options, y * width + x));
}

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
