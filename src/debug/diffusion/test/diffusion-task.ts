// Makes a day 23 input ready to run, and judges what a program did with it.

import { Diffusion } from "../../../diffusion/diffusion.js";
import { countMarks, type Grid, toInput, toSquare } from "../../judge/grid.js";
import { EXAMPLE } from "../../judge/inputs.js";
import type { Patience } from "../../judge/pace.js";
import type { Task } from "../../judge/session.js";
import { compare } from "../compare/compare.js";
import { readPuzzle } from "../evidence.js";
import { findDump } from "../read/dump.js";
import type { AnswerReader } from "./answer-reader.js";
import type { Answers, Part } from "./answers.js";

/** What a program takes for granted of its input. */
export interface Habits {
  /** The parts that it still answers when the elves settle before part 1's ten rounds are over. */
  earlyParts: Part[];
  needsSquare: boolean;
}

export interface DiffusionFinding {
  /** The parts that the program is held to on this input. */
  parts: Part[];
  right: Required<Answers>;
  /** Those that can be relied on. Part 2 is `Infinity` for a program that surely does not finish. */
  answers: Answers;
}

export const PART_1_ROUNDS = 10;
/** The work of a puzzle input. A round is worth 100 elves more, for a program that scans a large fixed grid. */
const PUZZLE_WORK = 1000 * 2700;

export function solveGrid(grid: Grid): { input: string; right: Required<Answers>; size: number } {
  const input = toInput(grid);
  const elves = Diffusion.from(input);
  const right = { 1: elves.step(PART_1_ROUNDS).emptyGround, 2: elves.settle() ?? Number.POSITIVE_INFINITY };
  return { input, right, size: (Math.max(PART_1_ROUNDS, right[2]) * (elves.count + 100)) / PUZZLE_WORK };
}

export function prepareDiffusion(
  grid: Grid,
  patience: Patience,
  reader: AnswerReader,
  { earlyParts, needsSquare }: Habits,
): Task<DiffusionFinding> | undefined {
  if (countMarks(grid) === 0) return undefined;
  const { input, right, size } = solveGrid(needsSquare ? toSquare(grid) : grid);
  const testedParts = () => reader.parts.filter((part) => right[2] > PART_1_ROUNDS || earlyParts.includes(part));
  if (testedParts().length === 0) return undefined;

  // Most programs that never settle print a wrong part 1 first, and then there is no need to wait for them.
  const isDecidedBy = (part1: number | undefined): part1 is number =>
    part1 !== undefined &&
    testedParts().includes(1) &&
    (!testedParts().includes(2) || (part1 !== right[1] && patience !== "fair"));

  return {
    input,
    size,
    isEnough: (lines) => isDecidedBy(reader.readEarly(lines)),
    judge(outcome) {
      const { end, stdout } = outcome;
      const hasFinished = end === "exit";
      const part1 = reader.readEarly(stdout);
      const frames = () => compareFrames(input, stdout)?.comparison;
      if (hasFinished && grid === EXAMPLE) {
        reader.learnStream(outcome, right);
        reader.learn(reader.outputOf(outcome), right, () => frames() !== undefined);
      }
      const printed = reader.read(reader.outputOf(outcome), right, hasFinished);
      const finding: DiffusionFinding = { parts: testedParts(), right, answers: {} };
      const { parts, answers } = finding;
      // Whether part 2 came before the program was stopped is chance, so it is never used.
      if (isDecidedBy(part1) && (!hasFinished || part1 === printed[1])) {
        answers[1] = part1;
        return { failure: part1 === right[1] ? null : "wrong", finding };
      }

      for (const part of parts) if (printed[part] !== undefined) answers[part] = printed[part];
      const isEndless = end === "hang" || end === "flood";
      if (isEndless && patience !== "quick" && parts.includes(2)) answers[2] ??= Number.POSITIVE_INFINITY;
      if (isEndless || end === "crash") return { failure: end, finding };
      if (answers[2] === Number.POSITIVE_INFINITY) return { failure: "hang", finding };
      const isRight = reader.hasOnlyRounds ? frames()?.ok : parts.every((part) => answers[part] === right[part]);
      if (isRight === undefined) return undefined;
      return { failure: isRight ? null : "wrong", finding };
    },
  };
}

/** Undefined if the program printed no rounds, or if no elf should move: such frames are too easily misread. */
export function compareFrames(input: string, stdout: string): ReturnType<typeof compare> | undefined {
  const puzzle = readPuzzle(input);
  if (puzzle.start.clone().step().settledAt !== null) return undefined;
  const dump = findDump(stdout, puzzle);
  return dump && compare(puzzle, { dump });
}
