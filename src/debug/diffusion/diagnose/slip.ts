// A slip is one exact way of going wrong. families/ lists them.

import type { Bounds } from "../../../core/geometry.js";
import type { Rule } from "../replay/rule.js";

/** What a program has at hand when it counts part 1. */
export interface Counting {
  /** The elves after so many rounds, from 0 to 11, and their box. */
  elves(rounds: number): Int32Array;
  box(rounds: number): Bounds;
  input: Bounds;
}

/** It changes the rule, or how one answer is counted. */
export interface Slip {
  /** The mistake that it is a form of. */
  id: string;
  /** What the program does, and the fix. */
  advice: string;
  /** Roughly one wrong program in this many has it. A rarer slip is tried later, and needs more evidence. */
  oneIn: number;
  rule?: Partial<Rule>;
  /** The changed rule holds only in part 2. */
  onlyPart2?: true;
  /** The elves take turns in an order that cannot be known, such as a hash set's. */
  anySequence?: true;
  part1?: (counting: Counting) => number;
  part2?: (settledAt: number) => number;
}

/** The `oneIn` of the slips that people make most. */
export const COMMON = 64;

/** A program may keep a list of its elves, or scan its grid by rows or by columns. */
export const SEQUENCES: [forwards: Rule["rank"], backwards: Rule["rank"], oneIn: number][] = [
  [null, (_x, _y, index) => -index, COMMON],
  [(x, y) => (y << 16) + x, (x, y) => (-y << 16) - x, COMMON],
  [(x, y) => (x << 16) + y, (x, y) => (-x << 16) - y, 400],
];

export function emptyGround({ elves, box }: Counting, rounds = 10): number {
  return box(rounds).width * box(rounds).height - elves(rounds).length / 2;
}
