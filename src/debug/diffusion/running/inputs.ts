// The inputs that a day 23 program is tried on. None is larger or fuller than a real one, and no elf goes further
// beyond its edges. So a margin that is enough for real inputs is enough for these.

import { PART_1_ROUNDS } from "../../../diffusion/answers.js";
import { Diffusion } from "../../../diffusion/diffusion.js";
import { countMarks, drawGrid, type Grids, type InputGrid, longerSide, pad } from "../../judge/grid.js";
import type { Inputs } from "../../judge/puzzle.js";

export const EXAMPLE: InputGrid = ["....#..", "..###.#", "#...#.#", ".#...##", "#.###..", "##.#.##", ".#..#.."];
/** It has the ground that the puzzle draws around it, which is the window in which many programs print. */
export const PADDED_EXAMPLE = pad(EXAMPLE, 14, 14, 3, 2);
/** Two elves that never move: the answers are 23 and 1. */
export const SETTLED = drawGrid(7, 7, "#", (x, y) => x === y && x % 4 === 1);

/** One elf steps north and one south. If the rows are read as one, nobody does. */
const SIMPLEST = SETTLED.map((row, y) => (y === 2 ? SETTLED[1] : row));

/** About a third of real inputs need over 1,000 rounds. This is past the limits that people set: 1,000 and 1,024. */
const LONG_ROUNDS = 1025;
/** A grid with no more elves than this is quick to shrink as it is. */
const QUICK_TO_SHRINK = 30;
/** A wall that cuts a line's way short by fewer cells may leave its answers as they were. */
const OVERSHOOT = 3;

export function diffusionInputs(random: () => number, hasOnlyRounds: () => boolean): Inputs {
  const soup = (width: number, height = width, isIn = (_x: number, _y: number) => true) => [
    drawGrid(width, height, "#", (x, y) => isIn(x, y) && random() < 0.5),
  ];
  const soups = (...sizes: number[]) => sizes.map((size) => soup(size));
  const isOuter = (at: number, size: number, depth: number) => at < depth || at >= size - depth;
  const lasting = (): Grids => {
    const grids = soup(73);
    return (Diffusion.from(grids[0]).settle() ?? 0) > LONG_ROUNDS ? grids : lasting();
  };

  return {
    groups: [
      { name: "the example", inputs: [[EXAMPLE]] },
      { name: "small random grids", inputs: soups(7, 7, 8, 8, 9, 9, 10, 10, 11, 12, 13, 14) },
      { name: "grids aimed at walls and fixed sizes", inputs: [[toEdges(70, 18, 8)], [toEdges(73, 19, 12)]] },
      {
        name: "small grids with empty ground",
        unlike: UNLIKE.sparse,
        inputs: [
          [PADDED_EXAMPLE],
          soup(24, 24, (x, y) => x >= 14 && y >= 14),
          soup(24, 24, (_, y) => y >= 10 && y < 14),
          soup(24, 24, (x) => x >= 10 && x < 14),
          soup(24, 24, (x, y) => isOuter(x, 24, 3) || isOuter(y, 24, 3)),
          soup(73, 73, (x, y) => isOuter(x, 73, 8) && isOuter(y, 73, 8)),
        ],
      },
      { name: "grids that are not square", unlike: UNLIKE.oblong, inputs: [soup(16, 9), soup(9, 16)] },
      { name: "larger random grids", inputs: soups(17, 20, 24, 29, 35, 45) },
      { name: "a grid of puzzle size that needs over 1,000 rounds", inputs: [lasting()], isRequired: true },
      { name: "a random grid of puzzle size", inputs: soups(70) },
      { name: "a thin grid of puzzle size", unlike: UNLIKE.sparse, inputs: [soup(73, 73, () => random() < 0.25)] },
    ],
    simplest: [SIMPLEST],
    shortcuts: ([grid]) => [...(hasOnlyRounds() ? laterStates(grid) : []), ...shortcutsFor(grid, random)],
    fresh: ([grid]) => (random() < 0.5 ? [vary(grid, random)] : soup(5 + Math.floor(random() * 12))),
  };
}

const UNLIKE = {
  sparse: "it has wide stretches of empty ground, and a real one is half full all over",
  oblong: "it is not square, and a real one is",
};

/**
 * Few elves that go far. A lone row drifts north by two thirds of its length and a column west, about as far as the
 * elves of a real input do. A full square in the far corner spreads south and east.
 */
function toEdges(side: number, line: number, square: number): InputGrid {
  const isInLine = (along: number, across: number) => across === 0 && along >= 20 && along < 20 + line;
  return drawGrid(side, side, "#", (x, y) => isInLine(x, y) || isInLine(y, x) || Math.min(x, y) >= side - square);
}

/** Some mistakes show only on inputs like one that has failed: the same, a little larger, with a few more elves. */
function vary(grid: InputGrid, random: () => number): InputGrid {
  const [width, height] = [grid[0].length, grid.length].map((side) => side + Math.floor(random() * 3));
  return drawGrid(width, height, "#", (x, y) => grid[y]?.[x] === "#" || random() < 2 / (width * height + 2));
}

/** A step that goes wrong in a late round may go wrong at once if the elves start as they stood by then. */
function laterStates(grid: InputGrid): Grids[] {
  const after = (round: number) => String(Diffusion.from(grid).step(round)).trim().split("\n");
  return Array.from({ length: PART_1_ROUNDS }, (_, back) => [after(PART_1_ROUNDS - back)]);
}

/** A row or a column may meet the wall that a full grid met. Scattered elves may meet keys that collide. */
function shortcutsFor(grid: InputGrid, random: () => number): Grids[] {
  if (countMarks(grid) <= QUICK_TO_SHRINK) return [];
  // They go little further than the grid's own elves, or they might meet a wall that no real input does.
  const reach = reachOf(grid) + OVERSHOOT;
  let length = 1;
  while (reachOf(["#".repeat(length + 1)]) <= reach) length++;
  const scattered = (side: number) => [drawGrid(side, side, "#", () => random() < QUICK_TO_SHRINK / side ** 2)];
  return [
    ...[14, 16, 18, 20, 24, longerSide(grid) + reach].map(scattered),
    [["#".repeat(length)]],
    [Array(length).fill("#")],
  ];
}

/** How many cells beyond the grid's edges any elf ever goes. */
function reachOf(grid: InputGrid): number {
  const elves = Diffusion.from(grid);
  let reach = 0;
  while (elves.settledAt === null) {
    const { x, y, width, height } = elves.step().bounds;
    reach = Math.max(reach, -x, -y, x + width - grid[0].length, y + height - grid.length);
  }
  return reach;
}
