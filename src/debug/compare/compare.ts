// Compares what a program gave with the right run. It looks for no cause, so it is cheap.

import { InputError } from "../../core/errors.js";
import type { Diffusion } from "../../diffusion/diffusion.js";
import type { Dump } from "../dump/dump.js";
import type { Evidence, Frame, Puzzle } from "../evidence.js";
import { elvesAfter } from "../explain/source.js";
import { type Difference, findDifference, likeness } from "./difference.js";
import { bestReading, findRound } from "./follow.js";
import { Run } from "./run.js";

/** A wrong frame with no heading is compared with this many rounds, to see which it was meant to be. */
const GUESSED_ROUNDS = 20;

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

/** The verdict, and the evidence for a diagnosis, with the dump as it was best read. */
export function compare(puzzle: Puzzle, output: Output): { comparison: Comparison; evidence: Evidence } {
  const { start } = puzzle;
  const { part1: given1, part2: given2, dump } = output;
  const right = new Run(start);
  const { frames, headingOffset, rightRounds } = bestReading(dump ?? [], right);
  const wrong = frames.at(rightRounds.length);
  if (dump !== undefined && !wrong && rightRounds.every((round) => round === 0)) {
    const { line } = frames[0];
    throw new InputError(
      `Line ${line}, column 1: the dump shows only the initial state, so no round was compared.`,
      line,
      1,
    );
  }

  const part1 = given1 === undefined ? null : { given: given1, expected: start.clone().step(10).emptyGround };
  const part2 = given2 === undefined ? null : { given: given2, expected: start.clone().settle() };
  const ok = !wrong && [part1, part2].every((answer) => !answer || answer.given === answer.expected);
  const firstWrongRound = wrong ? (wrong.round ?? guessRound(start, wrong, rightRounds)) : null;
  const wrongFrame =
    wrong && firstWrongRound !== null
      ? {
          line: wrong.line,
          hasHeading: wrong.round !== undefined,
          showsRound: findRound(wrong, right, 0) ?? null,
          ...findDifference(start, wrong, firstWrongRound),
        }
      : null;
  const notes: string[] = [];
  if (headingOffset > 0) notes.push("The headings seem to count rounds from 0. Rounds here count from 1.");
  if (headingOffset < 0) notes.push("The headings seem to stand above each round's starting grid.");
  const compared = dump === undefined ? null : { frames: frames.length, rightRounds, headingOffset, notes, wrongFrame };
  return {
    comparison: { ok, part1, part2, firstWrongRound, dump: compared },
    evidence: { puzzle, part1: given1, part2: given2, frames },
  };
}

/** The round that a wrong frame with no heading was most likely meant to show. */
function guessRound(start: Diffusion, frame: Frame, rightRounds: number[]): number {
  const last = rightRounds.at(-1) ?? -1;
  const gap = rightRounds.length > 1 ? Math.max(1, last - rightRounds[rightRounds.length - 2]) : 1;
  const expected = Math.max(1, last + gap);
  if (gap === 1 && rightRounds.length > 1) return expected;

  // Keep to the dump's pace, unless another round is far closer.
  let best = { round: expected, error: (1 - likeness(frame, elvesAfter(start, expected).positions())) / 2 };
  const elves = elvesAfter(start, last + 1);
  for (; elves.round <= last + GUESSED_ROUNDS; elves.step()) {
    const error = 1 - likeness(frame, elves.positions());
    if (error < best.error) best = { round: elves.round, error };
  }
  return best.round;
}
