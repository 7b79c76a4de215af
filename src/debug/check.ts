import { checkInteger } from "../arguments.js";
import { inputRectangle } from "../diffusion/parse.js";
import { Diffusion, type GridInput, InputError } from "../index.js";
import { type Cause, diagnose } from "./diagnose.js";
import { type Difference, findDifference, likeness } from "./difference.js";
import { type Frame, readDump } from "./dump.js";
import { bestReading, findRound } from "./follow.js";
import { Run } from "./run.js";
import { elvesAfter } from "./source.js";

/** A wrong frame with no heading is compared with this many rounds, to see which it was meant to be. */
const GUESSED_ROUNDS = 20;

export interface CheckOptions {
  part1?: number | undefined;
  part2?: number | undefined;
  /** The grids that the program printed. */
  dump?: GridInput | undefined;
}

export interface Answer {
  given: number;
  /** Null if the elves do not settle in 1,000,000 rounds. */
  expected: number | null;
}

export interface Check {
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
    /** `showsRound` is another round of which the frame is a right picture. */
    wrongFrame: (Difference & { line: number; hasHeading: boolean; showsRound: number | null }) | null;
  } | null;
  /** Each set of known mistakes that gives exactly what the program gave. */
  mistakes: { ids: string[]; advice: string }[];
  /** The mistakes whose replay was stopped before it could be compared. */
  cutShort: string[];
}

/** Checks a program's answers, its printed grids or both, and looks for the mistake behind any difference. */
export function check(input: GridInput, options: CheckOptions): Check {
  const { part1: given1, part2: given2, dump } = options;
  if (given1 === undefined && given2 === undefined && dump === undefined) {
    throw new TypeError("check needs part1, part2 or dump.");
  }
  if (given1 !== undefined) checkInteger("part1", given1, -Number.MAX_SAFE_INTEGER);
  if (given2 !== undefined) checkInteger("part2", given2, -Number.MAX_SAFE_INTEGER);
  const start = Diffusion.from(input);

  const right = new Run(start);
  const { frames, headingOffset, rightRounds } = bestReading(
    dump === undefined ? [] : readDump(dump, String(start)),
    right,
  );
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
  const { causes, cutShort } = ok
    ? { causes: [], cutShort: [] }
    : diagnose(start, inputRectangle(input), { part1: given1, part2: given2, frames });

  const firstWrongRound = wrong ? (wrong.heading?.round ?? guessRound(start, wrong, rightRounds, causes)) : null;
  const wrongFrame =
    wrong && firstWrongRound !== null
      ? {
          line: wrong.line,
          hasHeading: wrong.heading !== undefined,
          showsRound: findRound(wrong, right, 0) ?? null,
          ...findDifference(start, wrong, firstWrongRound),
        }
      : null;
  return {
    ok,
    part1,
    part2,
    firstWrongRound,
    dump: dump === undefined ? null : { frames: frames.length, rightRounds, headingOffset, wrongFrame },
    mistakes: causes.map(({ mistakes }) => ({
      ids: mistakes.map(({ id }) => id),
      advice: mistakes.map(({ advice }) => advice).join(" "),
    })),
    cutShort,
  };
}

/** The round that a wrong frame with no heading was most likely meant to show. */
function guessRound(start: Diffusion, frame: Frame, rightRounds: number[], causes: Cause[]): number {
  if (causes.length > 0) return Math.min(...causes.map(({ rounds }) => rounds[rightRounds.length]));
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
