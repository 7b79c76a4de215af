// The pictures of the elves that a program printed in one run.

import type { Task } from "../../judge/puzzle.js";
import { type Comparison, comparePrinted } from "../compare/compare.js";
import { readPuzzle } from "../evidence.js";
import type { Picture } from "../picture.js";
import type { Glyphs } from "../read/rows.js";
import type { Solved } from "./task.js";

export interface PrintedRounds {
  comparison: Comparison;
  /** Those from which a cause can be drawn. */
  pictures: readonly Picture[];
}

/** Undefined if there are no pictures, or if they can be neither passed nor failed, as when a window cuts them off. */
export function readRounds(output: string, task: Task<Solved>, glyphs: Glyphs): PrintedRounds | undefined {
  const puzzle = readPuzzle(task.text);
  const compared = comparePrinted(puzzle, output, glyphs);
  const dump = compared?.comparison.dump;
  if (!dump || compared.doubt || dump.wrongFrame?.mayBeCutOff) return undefined;
  // An echo of the input shows no round.
  if (!dump.wrongFrame && dump.rightRounds.every((round) => round === 0)) return undefined;
  // After the first wrong picture, one that lacks elves may be cut off too.
  const { pictures } = compared.evidence;
  const cut = pictures.findIndex(({ count }, at) => at > dump.rightRounds.length && count < puzzle.start.count);
  return { comparison: compared.comparison, pictures: cut < 0 ? pictures : pictures.slice(0, cut) };
}
