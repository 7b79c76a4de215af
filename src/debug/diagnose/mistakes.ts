// The mistakes that people make. To teach `check` another, add it here.

import type { Bounds } from "../../core/geometry.js";
import { contains } from "../../core/geometry.js";
import { E, N, orderIn, rotating, S, W } from "../explain/directions.js";
import type { Rules } from "../explain/simulation.js";

export interface Mistake {
  id: string;
  /** What the program does, and the fix. */
  advice: string;
  /** For a mistake in playing: each way in which it changes the rules, given the input's rectangle. */
  rules?: (input: Bounds) => Partial<Rules>[];
  /** The changed rules hold only in part 2. */
  onlyPart2?: true;
  /** For a mistake in counting part 1: the answers that it can give. */
  part1?: (boxAfter: (rounds: 9 | 10 | 11) => Bounds, elves: number) => number[];
  /** For a mistake in counting part 2: the answers that it can give. */
  part2?: (settledAt: number) => number[];
}

export const area = ({ width, height }: Bounds): number => width * height;

/** Where the elves' sequence matters, a program may keep a list of them or scan its grid. */
const inEitherSequence = (rules: Partial<Rules>) => [rules, { ...rules, scansGrid: true }];

export const MISTAKES: Mistake[] = [
  {
    id: "own-order",
    advice:
      "Each elf rotates its own order, and only when it has a neighbour. Keep one order for all, and rotate it every round.",
    rules: () => [{ order: (_round, elf) => orderIn(elf.crowdedRounds + 1) }],
  },
  {
    id: "fixed-order",
    advice: "The order never rotates. After each round, move its first direction to the end.",
    rules: () => [{ order: () => orderIn(1) }],
  },
  {
    id: "wrong-order",
    advice: "The order starts N, E, S, W. Start with N, S, W, E.",
    rules: () => [{ order: rotating(N, E, S, W) }],
  },
  {
    id: "west-east-swapped",
    advice: "The order starts N, S, E, W. West comes before east.",
    rules: () => [{ order: rotating(N, S, E, W) }],
  },
  {
    id: "north-south-swapped",
    advice: "North and south are swapped. North is towards the input's first row.",
    rules: () => [{ order: rotating(S, N, W, E) }],
  },
  {
    id: "rotates-early",
    advice: "The order rotates before round 1, which then starts with S. With rounds from 1, index it by round - 1.",
    rules: () => [{ order: (round) => orderIn(round + 1) }],
  },
  {
    id: "rotates-backwards",
    advice: "The order rotates the wrong way. Move the first direction to the end, not the last to the front.",
    rules: () => [{ order: (round) => orderIn(2 - round) }],
  },
  {
    id: "lone-elves-move",
    advice: "Isolated elves move too. An elf with none of its eight neighbours occupied proposes nothing.",
    rules: () => [{ loneElvesRest: false }],
  },
  {
    id: "no-diagonals",
    advice: "An elf looks only straight ahead. A direction is free only if both of its diagonals are free too.",
    rules: () => [{ diagonalsBlock: false }],
  },
  {
    id: "first-claimant-wins",
    advice:
      "The first elf to propose a cell gets it. Count the proposals first: if two share a cell, neither elf moves.",
    rules: () => inEitherSequence({ wins: (_claims, earlierClaims) => earlierClaims === 0 }),
  },
  {
    id: "last-claimant-wins",
    advice:
      "A later proposal for a cell overwrites the earlier one. Keep both: if two share a cell, neither elf moves.",
    rules: () => inEitherSequence({ wins: (claims, earlierClaims) => earlierClaims === claims - 1 }),
  },
  {
    id: "one-at-a-time",
    advice: "Elves move one at a time, and later ones see those moves. Collect every proposal before you move anyone.",
    rules: () => inEitherSequence({ simultaneous: false }),
  },
  {
    id: "grid-cannot-grow",
    advice:
      "Elves cannot leave the input's rectangle. The ground is endless: keep a set of positions, or grow the grid.",
    rules: (input) => [
      { canEnter: (x, y) => contains(input, x, y) },
      { wins: (claims, _earlierClaims, x, y) => claims === 1 && contains(input, x, y) },
    ],
  },
  {
    id: "order-carried-over",
    advice: "Part 2 restarts the grid but keeps part 1's order, so it begins with W. Reset the order too.",
    rules: () => [{ order: (round) => orderIn(round + 10) }],
    onlyPart2: true,
  },
  {
    id: "order-restarted",
    advice:
      "Part 2 goes on from round 10 but starts the order again at N. Keep the order rotating, or restart the grid too.",
    rules: () => [{ order: (round) => orderIn(round > 10 ? round - 10 : round) }],
    onlyPart2: true,
  },
  {
    id: "grid-carried-over",
    advice:
      "Part 2 carries on from part 1's grid but counts from 1 again. Parse the input afresh, or count those 10 rounds.",
    part2: (settledAt) => [Math.max(1, settledAt - 10)],
  },
  {
    id: "off-by-one",
    advice: "Part 2 is counted one too high or too low. It is the first round in which nobody moves, counting from 1.",
    part2: (settledAt) => [settledAt - 1, settledAt + 1],
  },
  {
    id: "box-too-small",
    advice: "The box's size lacks its +1. Its width is maxX - minX + 1, and its height likewise.",
    part1: (boxAfter, elves) => {
      const { width, height } = boxAfter(10);
      return [(width - 1) * (height - 1), (width - 1) * height, width * (height - 1)].map((cells) => cells - elves);
    },
  },
  {
    id: "elves-counted-as-ground",
    advice: "Part 1 counts the whole box. Subtract the number of elves.",
    part1: (boxAfter) => [area(boxAfter(10))],
  },
  {
    id: "not-ten-rounds",
    advice: "Part 1 is measured after 9 or 11 rounds. Check the bounds of your loop.",
    part1: (boxAfter, elves) => [area(boxAfter(9)) - elves, area(boxAfter(11)) - elves],
  },
];
