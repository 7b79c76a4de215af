// Elves that move rightly, and an answer that is counted wrongly.

import { type Bounds, contains, toPoints, union } from "../../../core/geometry.js";
import { PART_1_ROUNDS } from "../../../diffusion/answers.js";
import { COMMON } from "../../judge/search/catalogue.js";
import type { FirstRounds } from "../replay/replays.js";
import { positionsOf } from "../shape.js";
import { type DiffusionMistake, emptyGround, type Solution } from "./solution.js";

export function counting(): DiffusionMistake[] {
  return [...sideMistakes(), ...boxMistakes(), ...part2Mistakes()];
}

const BOX = "Measure the smallest box around the elves after round 10. Each side is max - min + 1.";

/** A side of the box: its least and greatest coordinate. */
type Span = { min: number; max: number };
type Length = (side: Span, other: Span) => number;

const RIGHT_LENGTH: Length = ({ min, max }) => max - min + 1;

/** Each may be the program's way with the width, the height or both. */
const LENGTHS: [id: string, does: string, oneIn: number, length: Length][] = [
  ["box-too-small", "lacks its +1", COMMON, ({ min, max }) => max - min],
  ["box-too-large", "is one too large", 600, ({ min, max }) => max - min + 2],
  ["box-too-large", "is two too large, as if it had a border", 1000, ({ min, max }) => max - min + 3],
  ["box-from-origin", "is measured from the origin, 0, not from the first elf", 200, ({ max }) => max + 1],
  ["box-from-origin", "is measured from the origin, 0, and lacks its +1", 2000, ({ max }) => max],
  [
    "box-from-origin",
    "always takes in the origin, as if the least and greatest coordinates started at 0",
    300,
    ({ min, max }) => Math.max(0, max) - Math.min(0, min) + 1,
  ],
  ["box-mismeasured", "adds the least coordinate in place of subtracting it", 4000, ({ min, max }) => max + min + 1],
  ["box-axes-mixed", "uses the other axis's least coordinate", 2000, ({ max }, other) => max - other.min + 1],
  ["box-axes-mixed", "uses the other axis's greatest coordinate", 2000, ({ min }, other) => other.max - min + 1],
];

function measured(width: Length, height: Length): Solution["part1"] {
  return ({ after }) => {
    const { x, y, width: columns, height: rows } = after(PART_1_ROUNDS).bounds;
    const [across, down] = [
      { min: x, max: x + columns - 1 },
      { min: y, max: y + rows - 1 },
    ];
    return width(across, down) * height(down, across) - after(PART_1_ROUNDS).count;
  };
}

function mistake(id: string, does: string, oneIn: number, part1: Solution["part1"]): DiffusionMistake {
  return { id, advice: `${does}. ${BOX}`, oneIn, change: { part1 } };
}

function sideMistakes(): DiffusionMistake[] {
  const otherLength: Length = (side, other) => RIGHT_LENGTH(other, side);
  const twice = (side: string, part1: Solution["part1"]) =>
    mistake("box-axes-mixed", `Part 1 uses the box's ${side} twice, as if it were square`, 300, part1);
  return [
    twice("width", measured(RIGHT_LENGTH, otherLength)),
    twice("height", measured(otherLength, RIGHT_LENGTH)),
    ...LENGTHS.flatMap(([id, does, oneIn, length]) => [
      mistake(id, `The box's size ${does}`, oneIn, measured(length, length)),
      mistake(id, `The box's width ${does}`, 4 * oneIn, measured(length, RIGHT_LENGTH)),
      mistake(id, `The box's height ${does}`, 4 * oneIn, measured(RIGHT_LENGTH, length)),
    ]),
  ];
}

function boxMistakes(): DiffusionMistake[] {
  /** `boxOf` is given the right box. */
  const groundIn = (does: string, oneIn: number, boxOf: (box: Bounds, rounds: FirstRounds) => Bounds) =>
    mistake("box-mismeasured", `Part 1 counts the ground in ${does}`, oneIn, (rounds) => {
      const elves = rounds.after(PART_1_ROUNDS);
      const box = boxOf(elves.bounds, rounds);
      return box.width * box.height - toPoints(positionsOf(elves)).filter(({ x, y }) => contains(box, x, y)).length;
    });
  return [
    groundIn("a box without its last row and column, as a loop that stops before the maximum does", 150, (box) => ({
      ...box,
      width: box.width - 1,
      height: box.height - 1,
    })),
    groundIn("the input's rectangle", 800, (_, { input }) => input),
    groundIn("a box that always takes in the input's rectangle", 800, (box, { input }) => union(box, input)),
    groundIn("a box that grows each round but never shrinks", 800, (box, { after }) =>
      Array.from({ length: PART_1_ROUNDS }, (_, round) => after(round).bounds).reduce(union, box),
    ),
    mistake(
      "box-mismeasured",
      "Part 1 subtracts the elves from the input's rectangle, not from their box",
      800,
      ({ input, after }) => input.width * input.height - after(PART_1_ROUNDS).count,
    ),
    {
      id: "elves-counted-as-ground",
      advice: "Part 1 counts the whole box. Subtract the number of elves.",
      oneIn: COMMON,
      change: { part1: (rounds) => emptyGround(rounds) + rounds.after(PART_1_ROUNDS).count },
    },
    ...[9, 11].map((rounds) => ({
      id: "not-ten-rounds",
      advice: `Part 1 is measured after ${rounds} rounds, not 10. Check the bounds of your loop.`,
      oneIn: COMMON,
      change: { part1: (first: FirstRounds) => emptyGround(first, rounds) },
    })),
  ];
}

function part2Mistakes(): DiffusionMistake[] {
  return [
    ...[-1, 1].map((by) => ({
      id: "off-by-one",
      advice: `Part 2 is counted one too ${by < 0 ? "low" : "high"}. It is the first round in which nobody moves, counting from 1.`,
      oneIn: COMMON / 2,
      change: { part2: (settledAt: number) => settledAt + by },
    })),
    {
      id: "grid-carried-over",
      advice:
        "Part 2 carries on from part 1's grid but counts from 1 again. Parse the input afresh, or count those 10 rounds.",
      oneIn: COMMON,
      change: { part2: (settledAt) => Math.max(1, settledAt - PART_1_ROUNDS) },
    },
    {
      id: "early-rest-missed",
      advice:
        "Part 2 is looked for only after part 1's ten rounds. That does no harm on a real input, but a small one can settle sooner.",
      oneIn: 200,
      change: { part2: (settledAt) => Math.max(PART_1_ROUNDS + 1, settledAt) },
    },
  ];
}
