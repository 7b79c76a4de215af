// Replays the known mistakes, to find those that give what a person's program gave.

import { boundsOf } from "../../core/geometry.js";
import { follow } from "../compare/follow.js";
import { Run } from "../compare/run.js";
import type { Evidence } from "../evidence.js";
import { area, MISTAKES, type Mistake } from "./mistakes.js";

/** No mistake in counting lowers part 2 by more than this. */
const MOST_ROUNDS_UNCOUNTED = 10;

export interface Cause {
  mistakes: Mistake[];
  /** The rounds that the dump's frames then show. */
  rounds: number[];
}

/** The smallest sets of mistakes that fit: at most one in playing, and one in counting each part. */
export function diagnose(evidence: Evidence): { causes: Cause[]; cutShort: string[] } {
  const { start, rectangle: input } = evidence.puzzle;
  const right = new Run(start);
  const found = causesUnder([], right, right, evidence, start.count);
  const cutShort = new Set<string>();
  for (const mistake of MISTAKES) {
    for (const rules of mistake.rules?.(input) ?? []) {
      const run = new Run(start, rules);
      found.push(...causesUnder([mistake], mistake.onlyPart2 ? right : run, run, evidence, start.count));
      if (run.cutShort) cutShort.add(mistake.id);
    }
  }

  const causes: Cause[] = [];
  for (const cause of found.sort((a, b) => a.mistakes.length - b.mistakes.length)) {
    const isImplied = ({ mistakes }: Cause) => mistakes.every((mistake) => cause.mistakes.includes(mistake));
    if (!causes.some(isImplied)) causes.push(cause);
  }
  return { causes, cutShort: [...cutShort] };
}

function causesUnder(playing: Mistake[], part1Run: Run, part2Run: Run, evidence: Evidence, elves: number): Cause[] {
  const { part1, part2, frames } = evidence;
  const forPart1 = part1 === undefined ? [[]] : waysToPart1(part1Run, part1, elves);
  if (forPart1.length === 0) return [];

  // The dump may come from either part.
  const rounds = [...new Set([part1Run, part2Run])]
    .map((run) => follow(frames, run))
    .find(({ length }) => length === frames.length);
  if (!rounds) return [];

  const forPart2 = part2 === undefined ? [[]] : waysToPart2(part2Run, part2);
  return forPart1.flatMap((first) =>
    forPart2.map((second) => ({ mistakes: [...playing, ...first, ...second], rounds })),
  );
}

/** Each way of counting that gives the answer: with no mistake, or with one. */
function waysToPart1(run: Run, answer: number, elves: number): Mistake[][] {
  const [nine, ten, eleven] = [9, 10, 11].map((round) => run.after(round));
  if (!nine || !ten || !eleven) return [];
  const boxes = { 9: boundsOf(nine), 10: boundsOf(ten), 11: boundsOf(eleven) };
  if (area(boxes[10]) - elves === answer) return [[]];
  return MISTAKES.filter(({ part1 }) => part1?.((rounds) => boxes[rounds], elves).includes(answer)).map((one) => [one]);
}

function waysToPart2(run: Run, answer: number): Mistake[][] {
  const settledAt = run.settledBy(answer + MOST_ROUNDS_UNCOUNTED);
  if (settledAt === null) return [];
  if (settledAt === answer) return [[]];
  return MISTAKES.filter(({ part2 }) => part2?.(settledAt).includes(answer)).map((one) => [one]);
}
