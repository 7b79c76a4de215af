// What happens when two elves want one cell.

import type { Rule } from "../replay/rule.js";
import type { DiffusionMistake } from "./solution.js";

/** A program may keep a list of its elves, or scan its grid by rows or by columns. */
const SEQUENCES: Rule["rank"][] = [null, (x, y) => (y << 16) + x, (x, y) => (x << 16) + y];

const NEITHER = "if two share a cell, neither elf moves.";
/** No output tells the first from the last where a program goes through its elves in a sequence of its own. */
const either = (one: string, other: string) =>
  `Of two elves that propose a cell, one gets it: the ${one}, or the ${other} if your elves go in another sequence. Count the proposals first: ${NEITHER}`;

/** The mistakes whose result depends on that sequence. */
const IN_SEQUENCE: [id: string, collision: Rule["collision"], advice: string][] = [
  ["first-claimant-wins", "first", either("first", "last")],
  ["last-claimant-wins", "last", either("last to overwrite the proposal", "first")],
  [
    "one-at-a-time",
    "in-place",
    "Elves move one at a time, and later ones see those moves. Collect every proposal before you move anyone.",
  ],
];

export function collisions(): DiffusionMistake[] {
  return [
    ...SEQUENCES.flatMap((rank) =>
      IN_SEQUENCE.map(([id, collision, advice]) => ({ id, advice, isCommon: !rank, change: { collision, rank } })),
    ),
    {
      id: "proposals-not-cleared",
      advice: "The proposals of earlier rounds still count as rivals. Clear them as each round starts.",
      change: { collision: "ever" },
    },
    // A set keeps one of them. A list keeps both, and from then on they move as one.
    ...[true, false].map((merges) => ({
      id: "rivals-merge",
      advice: `Two elves that propose the same cell both move there, and so merge into one. Count the proposals first: ${NEITHER}`,
      change: { collision: "all" as const, merges },
    })),
  ];
}
