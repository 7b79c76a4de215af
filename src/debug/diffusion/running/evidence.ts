// A run of a day 23 program, as the catalogue of mistakes takes it.

import { PART_1_ROUNDS } from "../../../diffusion/answers.js";
import type { Task, TestRun } from "../../judge/puzzle.js";
import { type Evidence, readPuzzle } from "../evidence.js";
import { pictureOf } from "../picture.js";
import { answersOf, type Examiner } from "./examiner.js";
import { PARTS } from "./numbers.js";
import type { Solved } from "./task.js";

/** The printed rounds of a larger task are not read for evidence. */
const MOST_SIZE_FOR_PICTURES = 0.05;

export function evidenceIn(run: TestRun<Solved>, examiner: Examiner): Evidence | undefined {
  if (run.failure === "crash" || run.failure === "memory") return undefined;
  const { 1: part1, 2: part2 } = answersOf(run);
  // Beside right answers, a wrong picture may be the printer's fault.
  const readsPictures = (run.failure || examiner.reader.hasOnlyRounds) && run.task.size < MOST_SIZE_FOR_PICTURES;
  const pictures = (readsPictures && examiner.roundsIn(run)?.pictures) || [];
  if (part1 === undefined && part2 === undefined && pictures.length === 0) return undefined;
  return { puzzle: readPuzzle(run.task.text), part1, part2, pictures };
}

/** What a right program would give, if it printed what this one does. */
export function rightEvidence({ text, expected }: Task<Solved>, examiner: Examiner): Evidence {
  const puzzle = readPuzzle(text);
  if (examiner.reader.hasOnlyRounds) {
    const pictures = [pictureOf(puzzle.start.clone().step(PART_1_ROUNDS).positions())];
    return { puzzle, part1: undefined, part2: undefined, pictures };
  }
  const [part1, part2] = PARTS.map((part) => (examiner.partsFor(expected).includes(part) ? expected[part] : undefined));
  return { puzzle, part1, part2, pictures: [] };
}
