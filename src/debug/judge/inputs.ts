// The inputs that a program is tried on, in order: small before large, and like real ones before unlike.

import { drawGrid, type Grid } from "./grid.js";

/** Inputs of one kind. Each is a list of grids, since a kata file has several. */
export interface Group {
  name: string;
  inputs: Grid[][];
  /** How they differ from every real input, if they do. */
  unlike?: string;
}

export const EXAMPLE: Grid = ["....#..", "..###.#", "#...#.#", ".#...##", "#.###..", "##.#.##", ".#..#.."];

/** None is larger or fuller than a real input, so a margin that is enough for those is enough for these. */
export function diffusionInputs(random: () => number): Group[] {
  const soup = (width: number, height = width, isIn = (_x: number, _y: number) => true) => [
    drawGrid(width, height, "#", (x, y) => isIn(x, y) && random() < 0.5),
  ];
  const soups = (...sizes: number[]) => sizes.map((size) => soup(size));
  const isOuter = (at: number, size: number, depth: number) => at < depth || at >= size - depth;
  return [
    { name: "the example", inputs: [[EXAMPLE]] },
    { name: "small random grids", inputs: soups(7, 7, 8, 8, 9, 9, 10, 10, 11, 12, 13, 14) },
    { name: "larger random grids", inputs: soups(17, 20, 24, 29, 35, 45) },
    { name: "random grids of puzzle size", inputs: soups(70, 73) },
    {
      name: "grids aimed at the box, the edges and far cells",
      unlike: "it has wide stretches of empty ground, and a real one is half full all over",
      inputs: [
        soup(24, 24, (x, y) => x >= 14 && y >= 14),
        soup(24, 24, (_, y) => y >= 10 && y < 14),
        soup(24, 24, (x) => x >= 10 && x < 14),
        soup(24, 24, (x, y) => isOuter(x, 24, 3) || isOuter(y, 24, 3)),
        soup(73, 73, (x, y) => isOuter(x, 73, 8) && isOuter(y, 73, 8)),
        soup(73, 73, () => random() < 0.25),
      ],
    },
    {
      name: "grids that are not square",
      unlike: "it is not square, and a real one is",
      inputs: [soup(16, 9), soup(9, 16)],
    },
  ];
}

/** A file of random fields, each at most `size` by `size`. */
export function randomFields(random: () => number, count: number, size: number): Grid[] {
  const side = () => 1 + Math.floor(random() * size);
  return Array.from({ length: count }, () => {
    const density = 0.15 + 0.5 * random();
    return drawGrid(side(), side(), "*", () => random() < density);
  });
}

/** All within the kata's limit of 100 by 100. */
export function minesInputs(random: () => number): Group[] {
  const field = (width: number, height: number, density = 0.4) =>
    drawGrid(width, height, "*", () => random() < density);
  const ring = ["***", "*.*", "***"];
  return [
    {
      name: "the example",
      inputs: [
        [
          ["*...", "....", ".*..", "...."],
          ["**...", ".....", ".*..."],
        ],
      ],
    },
    {
      name: "fields aimed at the neighbours, the edges and what the last field leaves",
      inputs: [
        [["...", ".*.", "..."], ring, ["*...*", ".....", "*...*"]],
        [field(7, 1), field(1, 7), ["*"], ["."]],
        [field(8, 3), field(3, 8)],
        [field(6, 6, 1), field(4, 4, 0), field(2, 2, 0), field(5, 5, 0)],
        Array.from({ length: 12 }, () => field(2, 2)),
      ],
    },
    { name: "small random fields", inputs: [4, 6, 8, 10, 14, 20].map((size) => randomFields(random, 4, size)) },
    {
      name: "fields of up to 100 by 100",
      inputs: [
        randomFields(random, 4, 60),
        [field(100, 1), field(1, 100)],
        [field(100, 100), field(99, 99), field(100, 100)],
      ],
    },
  ];
}
