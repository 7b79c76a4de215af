// A day 23 solution as parameters: the rule that it plays, and how it counts its answers.

import { type Bounds, boundsOf } from "../../../core/geometry.js";
import { PART_1_ROUNDS } from "../../../diffusion/answers.js";
import type { KnownMistake } from "../../judge/search/catalogue.js";
import type { Rule } from "../replay/rule.js";

/** What a program has at hand when it counts part 1: the input's rectangle, and the elves after rounds 0 to 11. */
export interface FirstRounds {
  input: Bounds;
  /** x0, y0, x1, y1, … Two elves on one cell count as two. */
  after(round: number): Int32Array;
}

export interface Solution extends Rule {
  part1(rounds: FirstRounds): number;
  part2(settledAt: number): number;
  /** How often the order has turned in part 2 after so many rounds, if part 1 affects that. */
  turnsInPart2(played: number): number;
}

export type DiffusionMistake = KnownMistake<Solution>;

export function emptyGround({ after }: FirstRounds, round = PART_1_ROUNDS): number {
  const { width, height } = boundsOf(after(round));
  return width * height - after(round).length / 2;
}
