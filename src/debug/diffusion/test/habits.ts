// Finds what a day 23 program takes for granted of its input. Real inputs are square, and take hundreds of
// rounds. A shrunk input that fails only for being otherwise would hide the real mistake.

import { drawGrid, type Grid, toSquare } from "../../judge/grid.js";
import type { Outcome } from "../../judge/program.js";
import type { Session, Trial } from "../../judge/session.js";
import type { AnswerReader } from "./answer-reader.js";
import { type Answers, isEmpty, type Part } from "./answers.js";
import { type DiffusionFinding, type Habits, solveGrid } from "./diffusion-task.js";

interface Seen {
  outcome: Outcome;
  answers: Answers;
}

/** Until more is known, a program is given no input that settles early. */
export const CAUTIOUS: Habits = { earlyParts: [], needsSquare: false };

/** Two elves that never move: the answers are 23 and 1. */
const SETTLED = drawGrid(7, 7, "#", (x, y) => x === y && x % 4 === 1);
/** Three elves, of whom two step apart beyond the grid's first square, and none nears an edge. */
const isFar = (along: number, across: number) => across === 2 && [1, 7, 8].includes(along);
const OBLONGS = [drawGrid(11, 5, "#", isFar), drawGrid(5, 11, "#", (x, y) => isFar(y, x))];

export async function findHabits(
  session: Session<DiffusionFinding>,
  reader: AnswerReader,
  failed: Trial<DiffusionFinding>,
): Promise<Habits> {
  session.stage = "Learning what the program takes for granted";
  const observe = async (grid: Grid): Promise<Seen> => {
    const { input, right, size } = solveGrid(grid);
    const outcome = await session.observe(input, size);
    return { outcome, answers: reader.read(outcome.stdout, right, outcome.end === "exit") };
  };

  const settled = await observe(SETTLED);
  const earlyParts = findEarlyParts(settled, { outcome: failed.outcome, answers: failed.finding.answers });
  // If it failed on an oblong, that may be the very mistake to show.
  const [grid] = failed.grids;
  if (settled.outcome.end === "exit" && grid.length === grid[0].length) {
    for (const oblong of OBLONGS) {
      const [bare, padded] = [await observe(oblong), await observe(toSquare(oblong))];
      if (signature(bare) !== signature(padded)) return { earlyParts, needsSquare: true };
    }
  }
  return { earlyParts, needsSquare: false };
}

/** If the program does on `settled` what it did when it `failed`, that is its mistake and no habit. */
function findEarlyParts(settled: Seen, failed: Seen): Part[] {
  const { outcome, answers } = settled;
  if (outcome.end === "crash") return signature(settled) === signature(failed) ? [1, 2] : [];
  if (isEmpty(answers) && isEmpty(failed.answers)) return [1, 2];

  const parts: Part[] = [];
  // It may stop before round 10, and print nothing for part 1, or the 0 that it began with.
  if ((answers[1] ?? 0) > 2) parts.push(1);
  // It may play ten rounds before it looks for a still one.
  if (outcome.end !== "exit" || (answers[2] ?? 10) < 10) parts.push(2);
  return parts;
}

/** Two runs with the same signature did the same. The numbers and paths in an error may differ. */
function signature({ outcome: { end, crash, stderr }, answers }: Seen): string {
  return end === "crash" ? crash + stderr.replace(/\S*[\d/\\]\S*/g, "") : `${end} ${answers[1]} ${answers[2]}`;
}
