// For a day 23 program that may run out of room: inputs whose elves go far, and inputs that leave them more.

import { Diffusion } from "../../../diffusion/diffusion.js";
import { countMarks, drawGrid, type Grid, longerSide } from "../../judge/grid.js";

/** A grid with no more elves than this is quick to shrink as it is. */
const FEW_ELVES = 30;
/** A wall that cuts a line's way short by fewer cells may leave its answers as they were. */
const OVERSHOOT = 3;

/**
 * Inputs of few elves that may fail as a full grid does. A lone row drifts north by two thirds of its length,
 * and a column west, so they meet a wall. Elves scattered over a wide ground meet keys that collide.
 */
export function shortcutsFor(grid: Grid, random: () => number): Grid[][] {
  if (countMarks(grid) <= FEW_ELVES) return [];
  // They go little further than the grid's own elves, or they might meet a wall that no real input does.
  const reach = reachOf(grid) + OVERSHOOT;
  let length = 1;
  while (reachOf(["#".repeat(length + 1)]) <= reach) length++;
  const side = longerSide(grid) + reach;
  const scattered = () => drawGrid(side, side, "#", () => random() < FEW_ELVES / side ** 2);
  return [[["#".repeat(length)]], [Array(length).fill("#")], [scattered()], [scattered()]];
}

/** With so much empty ground on every side that no elf looks beyond it. */
export function withRoom(grid: Grid): Grid {
  const margin = reachOf(grid) + 1;
  const isElf = (x: number, y: number) => grid[y - margin]?.[x - margin] === "#";
  return drawGrid(grid[0].length + 2 * margin, grid.length + 2 * margin, "#", isElf);
}

/** How many cells beyond the grid's edges any elf ever goes. */
function reachOf(grid: Grid): number {
  const elves = Diffusion.from(grid);
  let reach = 0;
  while (elves.settledAt === null) {
    const { x, y, width, height } = elves.step().bounds;
    reach = Math.max(reach, -x, -y, x + width - grid[0].length, y + height - grid.length);
  }
  return reach;
}
