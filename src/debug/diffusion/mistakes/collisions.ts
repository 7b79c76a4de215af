// What happens when two elves want one cell, in any sequence of the elves.

import { type DiffusionMistake, SEQUENCES } from "./solution.js";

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
  const nextFree = {
    id: "rival-tries-again",
    advice:
      "An elf whose cell another has proposed tries its next direction. Let it propose the same cell: then neither elf moves.",
  };
  const inPlace = {
    id: "one-at-a-time",
    advice: "Elves move one at a time, and later ones see those moves. Collect every proposal before you move anyone.",
  };
  return [
    ...SEQUENCES.flatMap(([rank, backwards, oneIn]): DiffusionMistake[] => [
      { ...first, oneIn, change: { collision: "first", rank } },
      { ...last, oneIn, change: { collision: "first", rank: backwards } },
      { ...inPlace, oneIn, change: { collision: "in-place", rank } },
      { ...nextFree, oneIn: 16 * oneIn, change: { collision: "next-free", rank } },
      { ...inPlace, oneIn: 4000, change: { collision: "in-place", rank: backwards } },
    ]),
    {
      id: first.id,
      advice:
        "When two elves propose a cell, one gets it: the first or the last that your loop meets. Count the proposals first: if two share a cell, neither elf moves.",
      oneIn: 100,
      change: { collision: "first", anySequence: true },
    },
    { ...inPlace, oneIn: 100, change: { collision: "in-place", anySequence: true } },
    {
      id: "proposals-not-cleared",
      advice: "The proposals of earlier rounds still count as rivals. Clear them as each round starts.",
      oneIn: 300,
      change: { collision: "ever" },
    },
    // A set keeps one of them. A list keeps both, and from then on they move as one.
    ...[true, false].map(
      (merges): DiffusionMistake => ({
        id: "rivals-merge",
        advice:
          "Two elves that propose the same cell both move there, and so merge into one. Count the proposals first: if two share a cell, neither elf moves.",
        oneIn: merges ? 150 : 400,
        change: { collision: "all", merges },
      }),
    ),
  ];
}
