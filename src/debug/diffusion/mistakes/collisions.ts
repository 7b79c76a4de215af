// What happens when two elves want one cell.

import type { Rule } from "../replay/rule.js";
import type { DiffusionMistake } from "./solution.js";

/** A program may keep a list of its elves, or scan its grid by rows or by columns. */
const SEQUENCES: Rule["rank"][] = [null, (x, y) => (y << 16) + x, (x, y) => (x << 16) + y];

export function collisions(): DiffusionMistake[] {
  const first = {
    id: "first-claimant-wins",
    advice:
      "The first elf to propose a cell gets it. Count the proposals first: if two share a cell, neither elf moves.",
  };
  const last = {
    id: "last-claimant-wins",
    advice:
      "A later proposal for a cell overwrites the earlier one. Keep both: if two share a cell, neither elf moves.",
  };
  const inPlace = {
    id: "one-at-a-time",
    advice: "Elves move one at a time, and later ones see those moves. Collect every proposal before you move anyone.",
  };
  return [
    ...SEQUENCES.flatMap((rank): DiffusionMistake[] => [
      { ...first, isCommon: !rank, change: { collision: "first", rank } },
      { ...last, isCommon: !rank, change: { collision: "last", rank } },
      { ...inPlace, isCommon: !rank, change: { collision: "in-place", rank } },
    ]),
    {
      id: "proposals-not-cleared",
      advice: "The proposals of earlier rounds still count as rivals. Clear them as each round starts.",
      change: { collision: "ever" },
    },
    // A set keeps one of them. A list keeps both, and from then on they move as one.
    ...[true, false].map(
      (merges): DiffusionMistake => ({
        id: "rivals-merge",
        advice:
          "Two elves that propose the same cell both move there, and so merge into one. Count the proposals first: if two share a cell, neither elf moves.",
        change: { collision: "all", merges },
      }),
    ),
  ];
}
