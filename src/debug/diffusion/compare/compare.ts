// Compares what a program gave with the right run. It looks for no cause, so it is cheap.

import type { Evidence, Puzzle } from "../evidence.js";
import type { Dump } from "../read/dump.js";
import type { PrintedFrame } from "../read/frames.js";
import { errorAtLine, lineNumber } from "../read/lines.js";
import type { Run } from "../read/run.js";
import { likeness, shapeOf } from "../read/shape.js";
import { type Difference, findDifference } from "./difference.js";
import { follow } from "./follow.js";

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

/** The verdict, and the evidence for a diagnosis. Throws an `InputError` if the dump allows no verdict. */
export function compare(puzzle: Puzzle, output: Output): { comparison: Comparison; evidence: Evidence } {
  const { start } = puzzle;
  const { part1: given1, part2: given2 } = output;
  const { dump, firstWrongRound, frames } = output.dump ? compareDump(output.dump) : NO_DUMP;
  const part1 = given1 === undefined ? null : { given: given1, expected: start.clone().step(10).emptyGround };
  const part2 = given2 === undefined ? null : { given: given2, expected: start.clone().settle() };
  const ok = !dump?.wrongFrame && [part1, part2].every((answer) => !answer || answer.given === answer.expected);
  return {
    comparison: { ok, part1, part2, firstWrongRound, dump },
    evidence: { puzzle, part1: given1, part2: given2, frames },
  };
}

type DumpVerdict = Pick<Comparison, "dump" | "firstWrongRound"> & Pick<Evidence, "frames">;

const NO_DUMP: DumpVerdict = { dump: null, firstWrongRound: null, frames: [] };

function compareDump(dump: Dump): DumpVerdict {
  const { run } = dump;
  const { frames, headingOffset, rightRounds, wrong, kept } = follow(dump);
  const notes = [...dump.notes];
  if (headingOffset > 0) notes.push("The headings seem to count rounds from 0. Rounds here count from 1.");
  if (headingOffset < 0) notes.push("The headings seem to stand above each round's starting grid.");
  const read = { frames, rightRounds, headingOffset, notes };
  if (!wrong) {
    if (rightRounds.some((round) => round > 0))
      return { dump: { ...read, wrongFrame: null }, firstWrongRound: null, frames: kept };
    const [{ at }] = dump.frames();
    throw errorAtLine(at, "the dump shows only the initial state, so no round was compared.");
  }

  const { frame } = wrong;
  if (frame.doubt) {
    const before = rightRounds.length > 0 ? " The frames before it are right." : "";
    throw errorAtLine(frame.doubt.at, frame.doubt.problem + before);
  }
  if (frame.endIsGuessed && frame.positions.length !== 2 * run.start.count) {
    notes.push("Nothing marks the end of that frame, so its last rows are a guess. Print a heading above each frame.");
  }
  const round = wrong.round ?? guessRound(run, frame, rightRounds);
  const wrongFrame = {
    line: lineNumber(frame.at),
    hasHeading: wrong.round !== undefined,
    showsRound: run.find(shapeOf(frame.positions), 0) ?? null,
    ...findDifference(run.start, frame, round),
  };
  return { dump: { ...read, wrongFrame }, firstWrongRound: round, frames: kept };
}

/** The round that a wrong frame with no heading was most likely meant to show. */
function guessRound(run: Run, { positions }: PrintedFrame, rightRounds: number[]): number {
  const last = rightRounds.at(-1) ?? -1;
  const gap = rightRounds.length > 1 ? Math.max(1, last - rightRounds[rightRounds.length - 2]) : 1;
  const expected = Math.max(1, last + gap);
  if (gap === 1 && rightRounds.length > 1) return expected;

  // Keep to the dump's pace, unless another round is far closer.
  const errorAt = (round: number) => 1 - likeness(positions, run.positionsAfter(round));
  let best = { round: expected, error: errorAt(expected) / 2 };
  for (let round = last + 1; round <= last + GUESSED_ROUNDS; round++) {
    const error = errorAt(round);
    if (error < best.error) best = { round, error };
  }
  return best.round;
}
