// Compares what a program gave with the right run. It looks for no cause, so it is cheap.

import { PART_1_ROUNDS } from "../../../diffusion/answers.js";
import type { Mistake } from "../../judge/search/certainty.js";
import { findRound } from "../align.js";
import type { DiffusionInput, Evidence } from "../evidence.js";
import type { Dump } from "../read/dump.js";
import { type Difference, findDifference } from "./difference.js";

/** What a program gave. `dump` is from `readDump`. */
export interface Output {
  part1?: number | undefined;
  part2?: number | undefined;
  dump?: Dump | undefined;
}

export interface Answer {
  given: number;
  /** Null if the elves do not settle in 1,000,000 rounds. */
  expected: number | null;
}

export interface Comparison {
  ok: boolean;
  part1: Answer | null;
  part2: Answer | null;
  /** The round of the dump's first wrong frame. 0 is the initial state. */
  firstWrongRound: number | null;
  dump: {
    frames: number;
    /** The rounds that the frames before the first wrong one show. */
    rightRounds: number[];
    /** What was added to the numbers in the headings, for a program that counts rounds another way. */
    headingOffset: number;
    /** Sentences on how the dump was read, where that is not plain. */
    notes: string[];
    /** `showsRound` is another round of which the frame is a right picture. */
    wrongFrame: (Difference & { line: number; hasHeading: boolean; showsRound: number | null }) | null;
  } | null;
}

export interface Check extends Comparison {
  /** The causes that give exactly what the program gave, best first. */
  mistakes: Mistake[];
  /** The mistakes whose replay was stopped before it could be compared. */
  cutShort: string[];
  /** Sentences on what the elves did in a dump's first wrong round, and what the stray ones have in common. */
  observations: string[];
}

/** The verdict, and the evidence for a diagnosis. */
export function compare(puzzle: DiffusionInput, output: Output): { comparison: Comparison; evidence: Evidence } {
  const { start } = puzzle;
  const { part1: given1, part2: given2, dump } = output;
  const part1 =
    given1 === undefined ? null : { given: given1, expected: start.clone().step(PART_1_ROUNDS).emptyGround };
  const part2 = given2 === undefined ? null : { given: given2, expected: start.clone().settle() };
  const ok = !dump?.wrong && [part1, part2].every((answer) => !answer || answer.given === answer.expected);
  return {
    comparison: {
      ok,
      part1,
      part2,
      firstWrongRound: dump?.wrong?.round ?? null,
      dump: dump ? compareDump(puzzle, dump) : null,
    },
    evidence: { puzzle, part1: given1, part2: given2, frames: dump?.frames ?? [] },
  };
}

function compareDump({ start }: DiffusionInput, dump: Dump): Comparison["dump"] {
  const { length, rightRounds, headingOffset, wrong, right } = dump;
  const notes = [...dump.notes];
  if (headingOffset > 0) notes.push("The headings seem to count rounds from 0. Rounds here count from 1.");
  if (headingOffset < 0) notes.push("Only the numbering differs: each heading is one more than the rounds played.");
  if (wrong?.isCutByCount && wrong.shape.count !== start.count) {
    notes.push("Nothing marks the end of that frame, so its last rows are a guess. Print a heading above each frame.");
  }
  const wrongFrame = wrong && {
    line: wrong.line,
    hasHeading: !wrong.isGuessed,
    showsRound: (wrong.shape.count === start.count ? findRound(wrong.shape, right) : null) ?? null,
    ...findDifference(start, right, wrong, wrong.round),
  };
  return { frames: length, rightRounds, headingOffset, notes, wrongFrame: wrongFrame ?? null };
}
