// Finds what a day 23 program takes for granted of its input. Real inputs are square, and take hundreds of
// rounds. A shrunk input that fails only for being otherwise would hide the real mistake.

import { PART_1_ROUNDS } from "../../../diffusion/answers.js";
import { drawGrid, type InputGrid, longerSide, pad } from "../../judge/grid.js";
import { crashGist } from "../../judge/harness.js";
import type { RunOutcome } from "../../judge/program.js";
import { SETTLED } from "./inputs.js";
import type { Part, PartAnswers } from "./numbers.js";

export interface Habits {
  /** The parts that it still answers when the elves settle before part 1's ten rounds are over. */
  earlyParts: Part[];
  needsSquare: boolean;
  /** It may draw only the input's own rectangle, and its pictures are wrong even with room around the elves. */
  needsRoom: boolean;
}

/** How a run ended, and the answers that it printed. */
export interface Answered {
  outcome: RunOutcome;
  answers: PartAnswers;
  /** It prints no answers, and is wrong in its rounds. */
  hasWrongPicture: boolean;
}

/** Until more is known, a program is given no input that settles early. */
export const CAUTIOUS: Habits = { earlyParts: [], needsSquare: false, needsRoom: false };
/** The cells of ground on each side, for a program that needs room. */
const ROOM = 4;

/** Three elves, of whom two step apart beyond the grid's first square, and none nears an edge. */
const isFar = (along: number, across: number) => across === 2 && [1, 7, 8].includes(along);
const OBLONGS = [drawGrid(11, 5, "#", isFar), drawGrid(5, 11, "#", (x, y) => isFar(y, x))];

/** The program has `failed` on `grid`. */
export async function findHabits(
  run: (grid: InputGrid) => Promise<Answered>,
  grid: InputGrid,
  failed: Answered,
): Promise<Habits> {
  const settled = await run(SETTLED);
  const habits = {
    earlyParts: findEarlyParts(settled, failed),
    needsRoom: failed.hasWrongPicture && (await run(withRoom(grid))).hasWrongPicture,
    needsSquare: false,
  };
  // If it failed on an oblong, that may be the very mistake to show.
  for (const oblong of settled.outcome.end === "exit" && grid.length === grid[0].length ? OBLONGS : []) {
    habits.needsSquare ||= gist(await run(oblong)) !== gist(await run(toSquare(oblong)));
  }
  return habits;
}

/** The grid as a program with these habits is given it. */
export function toSuit({ needsSquare, needsRoom }: Habits, grid: InputGrid): InputGrid {
  const roomy = needsRoom ? withRoom(grid) : grid;
  return needsSquare ? toSquare(roomy) : roomy;
}

function withRoom(grid: InputGrid): InputGrid {
  return pad(grid, grid[0].length + 2 * ROOM, grid.length + 2 * ROOM, ROOM, ROOM);
}

function toSquare(grid: InputGrid): InputGrid {
  return pad(grid, longerSide(grid), longerSide(grid));
}

/** If the program does on `settled` what it did when it `failed`, that is its mistake and no habit. */
function findEarlyParts(settled: Answered, failed: Answered): Part[] {
  const { outcome, answers } = settled;
  if (outcome.end === "crash") return gist(settled) === gist(failed) ? [1, 2] : [];
  if (Object.keys({ ...answers, ...failed.answers }).length === 0) return [1, 2];

  const parts: Part[] = [];
  // It may stop before round 10, and give for part 1 nothing, the 0 or -1 that it began with, or the round.
  if (Math.abs(answers[1] ?? 0) > 2) parts.push(1);
  // It may play ten rounds before it looks for a still one.
  const isAsFailed = answers[2] !== undefined && answers[2] === failed.answers[2];
  if (outcome.end !== "exit" || isAsFailed || (answers[2] ?? PART_1_ROUNDS) < PART_1_ROUNDS) parts.push(2);
  return parts;
}

/** The same for two runs that did the same. */
function gist({ outcome, answers }: Answered): string {
  return outcome.end === "crash" ? crashGist(outcome) : `${outcome.end} ${answers[1]} ${answers[2]}`;
}
