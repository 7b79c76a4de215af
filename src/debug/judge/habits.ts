// Finds what a day 23 program takes for granted of its input. Real inputs are square, and take hundreds of
// rounds. A shrunk input that fails only for being otherwise would hide the real mistake.

import type { Answers, Part } from "./answers.js";
import { drawGrid } from "./inputs.js";
import type { Outcome } from "./program.js";
import type { Grid } from "./shrink.js";

export interface Habits {
  /** The parts that it still answers when the elves settle before part 1's ten rounds are over. */
  earlyParts: Part[];
  needsSquare: boolean;
}

export interface Seen {
  outcome: Outcome;
  answers: Answers;
}

/** Two elves that never move: the answers are 23 and 1. */
const SETTLED = drawGrid(7, 7, "#", (x, y) => x === y && x % 4 === 1);
/** Three elves, of whom two step apart beyond the grid's first square, and none nears an edge. */
const isFar = (along: number, across: number) => across === 2 && [1, 7, 8].includes(along);
const OBLONGS = [drawGrid(11, 5, "#", isFar), drawGrid(5, 11, "#", (x, y) => isFar(y, x))];

/** `failed` is how it failed on an input like a real one. If it does the same here, that is no habit. */
export async function findHabits(failed: Seen, observe: (grid: Grid) => Promise<Seen>): Promise<Habits> {
  const settled = await observe(SETTLED);
  const { outcome, answers } = settled;
  const isMute = ({ answers }: Seen) => Object.keys(answers).length === 0;
  const failsAlike =
    outcome.end === "crash" ? signature(settled) === signature(failed) : isMute(settled) && isMute(failed);
  if (failsAlike) return { earlyParts: [1, 2], needsSquare: false };
  if (outcome.end === "crash") return { earlyParts: [], needsSquare: false };

  // It may stop before round 10 and print a 0 or nothing, or play ten rounds before it looks for a still one.
  const earlyParts: Part[] = [];
  if ((answers[1] ?? 0) > 2) earlyParts.push(1);
  if (outcome.end !== "exit" || (answers[2] ?? 10) < 10) earlyParts.push(2);
  if (outcome.end !== "exit") return { earlyParts, needsSquare: false };

  const differs = await Promise.all(
    OBLONGS.map(async (grid) => signature(await observe(grid)) !== signature(await observe(toSquare(grid)))),
  );
  return { earlyParts, needsSquare: differs.includes(true) };
}

/** With empty ground added below or to the right. */
export function toSquare(grid: Grid): Grid {
  const side = Math.max(grid.length, grid[0].length);
  return Array.from({ length: side }, (_, y) => (grid[y] ?? "").padEnd(side, "."));
}

function signature({ outcome: { end, crash, stderr }, answers }: Seen): string {
  return end === "crash" ? crash + stderr.replace(/\S*[\d/\\]\S*/g, "") : `${end} ${answers[1]} ${answers[2]}`;
}
