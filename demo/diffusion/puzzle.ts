// What follows from the puzzle's text.

import { computed } from "@preact/signals";
import type { Point } from "../../src/core/geometry.js";
import { inputOf } from "../parts/texts.js";
import { state } from "../state/state.js";
import { derive } from "../work/jobs.js";
import type { MoveCounts } from "./count-moves.js";

const UNDRAWN: Point = { x: 0, y: 0 };

export const input = inputOf(state.puzzle);
export const { text } = state.puzzle;
export const round = computed(() => state.puzzle.present.round);
export const isDrawn = computed(() => state.puzzle.present.origin !== null);
/** Where the text's first cell lies on the canvas. */
export const origin = computed(() => state.puzzle.present.origin ?? UNDRAWN);

interface Answers {
  part1: number;
  /** Null if the elves do not settle. */
  part2?: number | null;
  ms?: number;
  moves?: MoveCounts;
}

/** Each part is shown as soon as it is known. */
export const answers = derive<Answers>(() => {
  const puzzle = text.value;
  if (puzzle.trim() === "") return undefined;
  return async (jobs, showSoFar) => {
    showSoFar({ part1: await jobs.solvePart1(puzzle) });
    const solved = await jobs.solve(puzzle);
    showSoFar(solved);
    return solved.part2 === null ? solved : { ...solved, moves: await jobs.countMoves(puzzle, solved.part2) };
  };
});

export const isValid = computed(() => answers.value.value !== undefined);
export const isRagged = computed(() => answers.value.problem?.fault?.code === "row-length");
/** The first round in which no elf moves, once it is known. */
export const lastRound = computed(() => answers.value.value?.part2 ?? undefined);
