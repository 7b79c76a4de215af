// Elves that vanish, never wake, or are not read.

import { type Bounds, fromPoints, type Point, toPoints } from "../../../core/geometry.js";
import { BLOCKED, LONE, LOST } from "../replay/rule.js";
import type { DiffusionMistake } from "./solution.js";

const OUTCOMES = {
  "loses a collision": LOST,
  "has no neighbour": LONE,
  "is blocked in every direction": BLOCKED,
  "proposes nothing": LONE | BLOCKED,
  "has a neighbour but cannot move": BLOCKED | LOST,
  "does not move": LONE | BLOCKED | LOST,
};

export function elves(): DiffusionMistake[] {
  return Object.entries(OUTCOMES).flatMap(([who, outcomes]) => [
    {
      id: "elves-vanish",
      advice: `An elf that ${who} vanishes. Carry every elf into the next round: their number never changes.`,
      change: { vanishes: outcomes },
    },
    {
      id: "elves-never-wake",
      advice: `Once an elf ${who}, it sleeps for good and never moves again. Ask every elf in every round, since others may come near.`,
      change: { sleeps: outcomes },
    },
  ]);
}

/** By what is dropped: whether an elf is still read. */
const SHORT_READS: Record<string, (elf: Point, input: Bounds) => boolean> = {
  "the last column": ({ x }, { width }) => x < width - 1,
  "the last row": ({ y }, { height }) => y < height - 1,
  "the first column": ({ x }) => x > 0,
  "the first row": ({ y }) => y > 0,
  "the last 2 columns": ({ x }, { width }) => x < width - 2,
  "the last 2 rows": ({ y }, { height }) => y < height - 2,
  "the last row and the last column": ({ x, y }, { width, height }) => x < width - 1 && y < height - 1,
  "the first row and the first column": ({ x, y }) => x > 0 && y > 0,
  "the last cell": ({ x, y }, { width, height }) => x < width - 1 || y < height - 1,
  "columns, because it takes the number of rows for the width": ({ x }, { height }) => x < height,
  "rows, because it takes the number of columns for the height": ({ y }, { width }) => y < width,
  "every second row": ({ y }) => y % 2 === 0,
};

export function reading(): DiffusionMistake[] {
  return Object.entries(SHORT_READS).map(([lost, isRead]) => ({
    id: "input-read-short",
    advice: `Your program reads the input short: it drops ${lost}. Check the bounds of your parsing, and print the number of elves that it finds.`,
    change: { reads: (xy, input) => Int32Array.from(fromPoints(toPoints(xy).filter((elf) => isRead(elf, input)))) },
  }));
}
