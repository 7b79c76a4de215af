// The pictures of the elves that a program printed in one run.

import { CannotTell } from "../../judge/cannot-tell.js";
import { compare } from "../compare/compare.js";
import { readPuzzle } from "../evidence.js";
import { readPictures } from "../read/pictures.js";
import type { Glyphs } from "../read/rows.js";

/**
 * Their comparison, and those from which a cause can be drawn. Undefined if there are none, or if they can be neither
 * passed nor failed, as when a window cuts them off.
 */
export function readRounds(output: string, input: string, glyphs: Glyphs) {
  const puzzle = readPuzzle(input);
  try {
    const { comparison, evidence, doubt } = compare(puzzle, { pictures: readPictures(output, puzzle, glyphs) });
    const [{ dump }, { pictures }] = [comparison, evidence];
    if (!dump || doubt || dump.wrongFrame?.mayBeCutOff) return undefined;
    // An echo of the input shows no round.
    if (!dump.wrongFrame && dump.rightRounds.every((round) => round === 0)) return undefined;
    // After the first wrong picture, one that lacks elves may be cut off too.
    const cut = pictures.findIndex(({ count }, at) => at > dump.rightRounds.length && count < puzzle.start.count);
    return { comparison, pictures: cut < 0 ? pictures : pictures.slice(0, cut) };
  } catch (error) {
    if (error instanceof CannotTell) return undefined;
    throw error;
  }
}
