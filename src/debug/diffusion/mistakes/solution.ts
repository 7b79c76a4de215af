// A day 23 solution as parameters: the rule that it plays, and how it counts its answers.

import { boundsOf } from "../../../core/geometry.js";
import { PART_1_ROUNDS } from "../../../diffusion/answers.js";
import type { KnownMistake } from "../../judge/search/catalogue.js";
import type { FirstRounds } from "../replay/replays.js";
import type { Rule } from "../replay/rule.js";

export interface Solution extends Rule {
  part1(rounds: FirstRounds): number;
  part2(settledAt: number): number;
  /** How often the order has turned in part 2 after so many rounds, if part 1 affects that. */
  turnsInPart2(played: number): number;
}

export type DiffusionMistake = KnownMistake<Solution>;

/** A program may keep a list of its elves, or scan its grid by rows or by columns. */
export const SEQUENCES: [forwards: Rule["rank"], backwards: Rule["rank"]][] = [
  [null, (_x, _y, index) => -index],
  [(x, y) => (y << 16) + x, (x, y) => (-y << 16) - x],
  [(x, y) => (x << 16) + y, (x, y) => (-x << 16) - y],
];

export function emptyGround({ after }: FirstRounds, round = PART_1_ROUNDS): number {
  const { width, height } = boundsOf(after(round));
  return width * height - after(round).length / 2;
}
