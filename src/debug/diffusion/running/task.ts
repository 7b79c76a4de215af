// An input as a day 23 program is given it, with its right answers.

import { PART_1_ROUNDS } from "../../../diffusion/answers.js";
import { Diffusion } from "../../../diffusion/diffusion.js";
import { type InputGrid, toText } from "../../judge/grid.js";
import type { Task } from "../../judge/puzzle.js";
import type { PartAnswers } from "./numbers.js";

/** Both right answers, and the empty ground once the elves have settled. */
export type Solved = Required<PartAnswers> & { lastGround: number };

/** The rounds of a puzzle input times its elves. */
const PUZZLE_WORK = 1000 * 2700;

export function toTask(grid: InputGrid): Task<Solved> {
  const text = toText(grid);
  const elves = Diffusion.from(text);
  const expected = {
    1: elves.step(PART_1_ROUNDS).emptyGround,
    2: elves.settle() ?? Number.POSITIVE_INFINITY,
    lastGround: elves.emptyGround,
  };
  // A program may go through its elves, or through the cells of a grid that is as large as the input or fixed.
  const round = Math.max(elves.count, text.length / 4) + 100;
  return { text, expected, size: (Math.max(PART_1_ROUNDS, expected[2]) * round) / PUZZLE_WORK };
}
