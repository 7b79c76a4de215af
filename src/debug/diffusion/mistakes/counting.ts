// Elves that move rightly, and an answer that is counted wrongly.

import { type Bounds, boundsOf, contains, toPoints, union } from "../../../core/geometry.js";
import { PART_1_ROUNDS } from "../../../diffusion/answers.js";
import { type DiffusionMistake, emptyGround, type FirstRounds, type Solution } from "./solution.js";

export function counting(): DiffusionMistake[] {
  return [...sideMistakes(), ...boxMistakes(), ...part2Mistakes()];
}

const BOX = "Measure the smallest box around the elves after round 10. Each side is max - min + 1.";

/** A side of the box: its least and greatest coordinate. */
type Span = { min: number; max: number };
type Length = (side: Span, other: Span) => number;

const spanOf = (min: number, length: number): Span => ({ min, max: min + length - 1 });
const RIGHT_LENGTH: Length = ({ min, max }) => max - min + 1;

/** Each may be the program's way with the width, the height or both. */
const LENGTHS: [id: string, does: string, length: Length][] = [
  ["box-too-small", "lacks its +1", ({ min, max }) => max - min],
  ["box-too-large", "is one too large", ({ min, max }) => max - min + 2],
  ["box-too-large", "is two too large, as if it had a border", ({ min, max }) => max - min + 3],
  ["box-from-origin", "is measured from the origin, 0, not from the first elf", ({ max }) => max + 1],
  ["box-from-origin", "is measured from the origin, 0, and lacks its +1", ({ max }) => max],
  [
    "box-from-origin",
    "always takes in the origin, as if the least and greatest coordinates started at 0",
    ({ min, max }) => Math.max(0, max) - Math.min(0, min) + 1,
  ],
  ["box-mismeasured", "adds the least coordinate in place of subtracting it", ({ min, max }) => max + min + 1],
  ["box-axes-mixed", "uses the other axis's least coordinate", ({ max }, other) => max - other.min + 1],
  ["box-axes-mixed", "uses the other axis's greatest coordinate", ({ min }, other) => other.max - min + 1],
];

function measured(width: Length, height: Length): Solution["part1"] {
  return ({ after }) => {
    const { x, y, width: columns, height: rows } = boundsOf(after(PART_1_ROUNDS));
    const [across, down] = [spanOf(x, columns), spanOf(y, rows)];
    return width(across, down) * height(down, across) - after(PART_1_ROUNDS).length / 2;
  };
}

function mistake(id: string, does: string, part1: Solution["part1"]): DiffusionMistake {
  return { id, advice: `${does}. ${BOX}`, change: { part1 } };
}

function sideMistakes(): DiffusionMistake[] {
  const otherLength: Length = (side, other) => RIGHT_LENGTH(other, side);
  const twice = (side: string, part1: Solution["part1"]) =>
    mistake("box-axes-mixed", `Part 1 uses the box's ${side} twice, as if it were square`, part1);
  return [
    twice("width", measured(RIGHT_LENGTH, otherLength)),
    twice("height", measured(otherLength, RIGHT_LENGTH)),
    ...LENGTHS.flatMap(([id, does, length]) => [
      { ...mistake(id, `The box's size ${does}`, measured(length, length)), isCommon: id === "box-too-small" },
      mistake(id, `The box's width ${does}`, measured(length, RIGHT_LENGTH)),
      mistake(id, `The box's height ${does}`, measured(RIGHT_LENGTH, length)),
    ]),
  ];
}

/** The box around all that the elves have stood on in part 1. */
function everyBox({ after }: FirstRounds): Bounds {
  return Array.from({ length: PART_1_ROUNDS + 1 }, (_, round) => boundsOf(after(round))).reduce((a, b) => union(a, b));
}

function boxMistakes(): DiffusionMistake[] {
  /** `boxOf` is given the right box. */
  const groundIn = (does: string, boxOf: (box: Bounds, rounds: FirstRounds) => Bounds) =>
    mistake("box-mismeasured", `Part 1 counts the ground in ${does}`, (rounds) => {
      const elves = rounds.after(PART_1_ROUNDS);
      const box = boxOf(boundsOf(elves), rounds);
      return box.width * box.height - toPoints(elves).filter(({ x, y }) => contains(box, x, y)).length;
    });
  return [
    groundIn("a box without its last row and column, as a loop that stops before the maximum does", (box) => ({
      ...box,
      width: box.width - 1,
      height: box.height - 1,
    })),
    groundIn("the input's rectangle", (_, { input }) => input),
    groundIn("a box that always takes in the input's rectangle", (box, { input }) => union(box, input)),
    groundIn("a box that grows each round but never shrinks", (_, rounds) => everyBox(rounds)),
    groundIn("a grid that starts as the input, and grows but never shrinks", (_, rounds) =>
      union(rounds.input, everyBox(rounds)),
    ),
    mistake(
      "box-mismeasured",
      "Part 1 subtracts the elves from the input's rectangle, not from their box",
      ({ input, after }) => input.width * input.height - after(PART_1_ROUNDS).length / 2,
    ),
    {
      id: "elves-counted-as-ground",
      advice: "Part 1 counts the whole box. Subtract the number of elves.",
      isCommon: true,
      change: { part1: (rounds) => emptyGround(rounds) + rounds.after(PART_1_ROUNDS).length / 2 },
    },
    ...[9, 11].map((rounds) => ({
      id: "not-ten-rounds",
      advice: `Part 1 is measured after ${rounds} rounds, not 10. Check the bounds of your loop.`,
      isCommon: true,
      change: { part1: (first: FirstRounds) => emptyGround(first, rounds) },
    })),
  ];
}

function part2Mistakes(): DiffusionMistake[] {
  return [
    ...[-1, 1].map((by) => ({
      id: "off-by-one",
      advice: `Part 2 is counted one too ${by < 0 ? "low" : "high"}. It is the first round in which nobody moves, counting from 1.`,
      isCommon: true,
      change: { part2: (settledAt: number) => settledAt + by },
    })),
    {
      id: "grid-carried-over",
      advice:
        "Part 2 carries on from part 1's grid but counts from 1 again. Parse the input afresh, or count those 10 rounds.",
      isCommon: true,
      change: { part2: (settledAt) => Math.max(1, settledAt - PART_1_ROUNDS) },
    },
    {
      id: "early-rest-missed",
      advice:
        "Part 2 is looked for only after part 1's ten rounds. That does no harm on a real input, but a small one can settle sooner.",
      change: { part2: (settledAt) => Math.max(PART_1_ROUNDS + 1, settledAt) },
    },
  ];
}
