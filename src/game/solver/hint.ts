import { type Point, showPoint } from "../../core/geometry.js";
import { Game } from "../game.js";
import { LEVELS, type Level } from "../options.js";
import { type Analysis, Analyst, decideCertain } from "./analyse.js";
import { FLAG, HIDDEN, SAFE, type VisibleBoard } from "./cells.js";
import { clashError } from "./clash.js";
import { chooseSolverEngine } from "./engines/choose.js";
import { chooseGuess, type Guess } from "./guess.js";
import type { Knowledge } from "./knowledge.js";
import { type Position, type PositionOptions, visibleBoardOf } from "./read/position.js";
import { levelOf } from "./steps/deduction.js";
import { findDeductions } from "./steps/find.js";
import { type Step, tellSteps } from "./steps/reasons.js";
import { joinReasons } from "./steps/summary.js";

/** Every list of cells is in reading order. */
export interface Hint {
  /** What the hardest step needs. */
  level: Level;
  /** The easiest way to a safe cell. Each step rests only on the board and the steps before it. */
  steps: Step[];
  /** The cells that the steps prove safe. Others may be safe too. */
  safe: Point[];
  /** The mines that they find. */
  mines: Point[];
  /** The numbers that they use. */
  clues: Point[];
  /** Every flag on a cell that is certainly safe. */
  wrongFlags: Point[];
  /** The cell to try when none is safe. Null if one is, or if the board is cleared. */
  guess: Point | null;
  /** With a guess: its exact chance of a mine. */
  risk?: number;
  /** With a guess, where it is known exactly: the chance of winning from here with the best play. */
  winChance?: number;
  /**
   * The steps or the choice of guess, in under 700 characters. It skips the steps whose mines are flagged, and writes a
   * cell as (x, y), counting from 0.
   */
  reason: string;
}

/**
 * The easiest steps that lead to a safe cell or, if there is none, the best guess found.
 * @param position A game, or what its player sees. Flags count as hidden cells.
 * @param options The board's total of mines, if the position does not state it, its characters, and the engine.
 */
export function hint(position: Position, options: PositionOptions = {}): Hint {
  const visible = visibleBoardOf(position, options);
  const analyst = new Analyst(chooseSolverEngine(options.engine));
  if (position instanceof Game && position.status === "ready" && position.mines() === null) {
    return guessHint(visible, firstMove(position));
  }
  const found = hintFor(analyst, visible);
  if (!found) throw clashError(analyst, visible, position, options);
  return found;
}

/** Undefined if no board fits. */
export function hintFor(analyst: Analyst, visible: VisibleBoard): Hint | undefined {
  const known = analyst.engine.readClues(visible);
  const analysis = analyst.analyse(known, "chances");
  if (!analysis) return undefined;
  decideCertain(known, analysis);
  const { hasSafeCell, wrongFlags } = findSafeCells(visible, known);
  if (hasSafeCell) {
    const deductions = findDeductions(analyst, visible, known);
    const steps = tellSteps(visible, deductions);
    const [safe, mines, clues] = (["safe", "mines", "clues"] as const).map((list) => {
      const cells: number[] = [];
      for (const deduction of deductions) for (const cell of deduction[list]) cells.push(cell);
      return known.pointsOf(cells);
    });
    const levels = deductions.map(levelOf);
    const level = LEVELS.filter((one) => levels.includes(one)).pop() as Level;
    const reason = joinReasons(steps, levels, (point) => isFlagged(visible, point), wrongFlags);
    return { level, steps, safe, mines, clues, wrongFlags, guess: null, reason };
  }
  if (known.unknownCount === 0) return { ...noSteps("easy"), guess: null, reason: "Every safe cell is open." };
  // Each count of the whole position has a full budget, so that a position with probabilities also has a hint.
  const withCertainMines = analyst.withBudget().analyse(known, "chances") as Analysis;
  return guessHint(visible, chooseGuess(analyst, known, withCertainMines));
}

/** Away from the edges, the first region is larger. Where a region is not certain, a corner is likeliest to open one. */
function firstMove({ width, height, firstReveal }: Game): Guess {
  const inset = (size: number) => (firstReveal === "safe" ? 0 : Math.min(size < 16 ? 2 : 3, (size - 1) >> 1));
  const guess = { x: inset(width), y: inset(height) };
  return { guess, risk: 0, reason: `The first reveal never hits a mine. ${showPoint(guess)} is a good start.` };
}

function guessHint(visible: VisibleBoard, guess: Guess): Hint {
  const advice = isFlagged(visible, guess.guess) ? " Take its flag off first." : "";
  return { ...noSteps("guess"), ...guess, reason: guess.reason + advice };
}

function noSteps(level: Level): Omit<Hint, "guess" | "reason"> {
  return { level, steps: [], safe: [], mines: [], clues: [], wrongFlags: [] };
}

function isFlagged({ width, cells }: VisibleBoard, { x, y }: Point): boolean {
  return cells[y * width + x] === FLAG;
}

function findSafeCells({ width, height, cells }: VisibleBoard, known: Knowledge) {
  const { state } = known;
  const wrongFlags: Point[] = [];
  let hasSafeCell = false;
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0, cell = known.cellAt(0, y); x < width; x++, cell++, at++) {
      if (state[cell] !== SAFE || cells[at] < HIDDEN) continue;
      hasSafeCell = true;
      if (cells[at] === FLAG) wrongFlags.push({ x, y });
    }
  }
  return { hasSafeCell, wrongFlags };
}
