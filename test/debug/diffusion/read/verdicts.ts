import { InputError } from "../../../../src/core/errors.js";
import { compare } from "../../../../src/debug/diffusion/compare/compare.js";
import { readPuzzle } from "../../../../src/debug/diffusion/evidence.js";
import { readDump } from "../../../../src/debug/diffusion/read/dump.js";
import { draw, MISTAKES, solve } from "../../../learners/day23.mjs";

export const framesOf = (input, mistake) => solve(input, MISTAKES[mistake], { maxRounds: 10 }).frames;

/** A run from the right start, and its first wrong round. */
export function runOf(input, mistake) {
  const right = framesOf(input, "none");
  const frames = [right[0], ...framesOf(input, mistake).slice(1)];
  const round = frames.findIndex((cells, index) => draw(cells).join("\n") !== draw(right[index]).join("\n"));
  return { frames, round: round < 0 ? null : round };
}

/** What `check` finds, with no diagnosis. */
export function compared(input, dump) {
  const puzzle = readPuzzle(input);
  return compare(puzzle, { dump: readDump(dump, puzzle) }).comparison;
}

export function verdictOn(input, dump) {
  try {
    const { ok, firstWrongRound } = compared(input, dump);
    return { verdict: ok ? "right" : "wrong", round: firstWrongRound };
  } catch (error) {
    if (error instanceof InputError) return { verdict: "none" };
    throw error;
  }
}
