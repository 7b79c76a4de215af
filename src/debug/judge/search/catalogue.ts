// All that the search knows of a puzzle. `Rule` holds the parameters of a solution, such as its order of directions.

import type { Mistake } from "./certainty.js";

/** One exact way of going wrong. Two together are one too, with the id "first + second". */
export interface KnownMistake<Rule> {
  /** Forms of one mistake share their id. */
  id: string;
  /** What the program does, and the fix. */
  advice: string;
  /** An estimate: one wrong program in this many has it. A rarer mistake is tried later, and needs more evidence. */
  oneIn: number;
  /** The parameters in which it differs from the right solution. */
  change: Partial<Rule>;
}

/** The `oneIn` of the mistakes that people make most. */
export const COMMON = 64;

export interface Catalogue<Input, Run, Rule = object> {
  mistakes(): KnownMistake<Rule>[];
  /** The change that makes both, or undefined if one program cannot. */
  combine(first: Partial<Rule>, second: KnownMistake<Rule>): Partial<Rule> | undefined;
  /** One for each different run of a program. Those that refute a mistake most cheaply come first. */
  trials(runs: readonly Run[], budget: Budget): Trial<Rule>[];
  /** The run of a right program on an input, with the kinds of output that `like` has. */
  rightRun(input: Input, like: readonly Run[]): Run;
  /** The mistakes that one run proves with no search. */
  evident?(run: Run): Mistake[];
}

/** The work that trials may still do. A unit is about as much as one round of one elf. */
export interface Budget {
  left: number;
}

/** Tests changed solutions against one run. */
export interface Trial<Rule> {
  isWrong: boolean;
  /** Whether testing every mistake would keep a person waiting. */
  isLarge?: boolean;
  /** The evidence in the run: n bits if one wrong solution in 2 ** n would give its output by chance. 0 if it is right. */
  bits: number;
  /** Work that takes long is left undone unless `isThorough`. */
  test(change: Partial<Rule>, isThorough: boolean): Match;
  /** How far its output is from the run's. Each wrong frame or answer adds up to 1. Infinity if it is not known. */
  distance(change: Partial<Rule>): number;
}

export interface Match {
  /** Whether the changed solution was seen to give the run's output. */
  gives: boolean;
  /** The evidence for it. Below 0 it is evidence against it. */
  bits: number;
  /** Whether some of the output was not compared. */
  isPartial: boolean;
}

export const REFUTED: Match = { gives: false, bits: -Infinity, isPartial: false };
export const UNTESTED: Match = { gives: false, bits: 0, isPartial: true };

/** Both changes, unless they give one parameter two values. */
export function merge<Rule>(first: Partial<Rule>, second: Partial<Rule>): Partial<Rule> | undefined {
  for (const name in second) if (name in first && first[name] !== second[name]) return undefined;
  return { ...first, ...second };
}
