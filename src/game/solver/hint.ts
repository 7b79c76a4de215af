import type { Point } from "../../core/geometry.js";
import { type Game, progressOf } from "../game.js";
import { LEVELS, type Level } from "../options.js";
import { analystFor } from "./analyse.js";
import { FLAG, MINE, SAFE } from "./cells.js";
import { clashError } from "./clash-error.js";
import { chooseGuess } from "./guess.js";
import type { Knowledge } from "./knowledge.js";
import { gameOf, type Position, type PositionOptions } from "./read/position.js";
import { Deducer } from "./steps/deduction.js";
import { findSteps } from "./steps/find.js";
import { stepReason } from "./steps/reasons.js";
import type { Step } from "./steps/step.js";
import { joinReasons, levelOf } from "./steps/summary.js";
import { visibleBoardOf } from "./visible.js";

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
 * @param position A game, its save, or what its player sees. Flags count as hidden cells.
 * @param options The board's total of mines, if the position does not state it, its characters, and the engine.
 */
export function hint(position: Position, options: PositionOptions = {}): Hint {
  const game = gameOf(position);
  const visible = visibleBoardOf(game ?? position, options);
  const analyst = analystFor(options.engine);
  if (game) return progressOf(game).board ? hintFor(new Deducer(analyst, visible)) : firstMove(game);
  const counted = analyst.read(visible);
  if (!analyst.decide(counted)) throw clashError(analyst, counted);
  return hintFor(new Deducer(analyst, visible), counted);
}

/** For a position that some board fits. `counted` is all that is certain. Without it, this counts the boards only if it has to. */
export function hintFor(deducer: Deducer, counted?: Knowledge): Hint {
  const { analyst, visible } = deducer;
  let known = counted;
  const certain = () => (known ??= analyst.certainties(visible));
  const steps = findSteps(deducer, certain);
  const isFlagged = (point: Point) => visible.cells[deducer.placeOf(point)] === FLAG;
  if (steps.length > 0) return fromSteps(isFlagged, steps, wrongFlagsOf(deducer, certain));
  if (certain().unknownCount === 0)
    return { level: "easy", ...noSteps(), guess: null, reason: "Every safe cell is open." };
  const guess = chooseGuess(analyst, certain());
  const advice = isFlagged(guess.guess) ? " Take its flag off first." : "";
  return { level: "guess", ...noSteps(), ...guess, reason: guess.reason + advice };
}

function noSteps() {
  return { steps: [], safe: [], mines: [], clues: [], wrongFlags: [] };
}

function fromSteps(isFlagged: (point: Point) => boolean, steps: Step[], wrongFlags: Point[]): Hint {
  return {
    level: LEVELS[steps.reduce((highest, step) => Math.max(highest, LEVELS.indexOf(levelOf(step))), 0)],
    steps,
    safe: steps[steps.length - 1].safe.slice(),
    mines: gather(steps, "mines"),
    clues: gather(steps, "clues"),
    wrongFlags,
    guess: null,
    reason: joinReasons(steps, isFlagged, wrongFlags),
  };
}

/** One list of all the steps, in reading order and with each point once. */
function gather(steps: Step[], list: "mines" | "clues"): Point[] {
  const order = (a: Point, b: Point) => a.y - b.y || a.x - b.x;
  const all: Point[] = [];
  for (const step of steps) for (const point of step[list]) all.push(point);
  return all.sort(order).filter((point, at) => at === 0 || order(point, all[at - 1]) > 0);
}

/** Away from the edges, the first region is larger. Where a region is not certain, a corner is likeliest to open one. */
function firstMove(game: Game): Hint {
  const { width, height, firstReveal } = game;
  const inset = (size: number) => (firstReveal === "safe" ? 0 : Math.min(size < 16 ? 2 : 3, (size - 1) >> 1));
  const safe = [{ x: inset(width), y: inset(height) }];
  const step: Step = { kind: "first", clues: [], safe, mines: [], numbers: [], reason: "" };
  const isFlagged = ({ x, y }: Point) => game.cell(x, y) === "flag";
  return fromSteps(isFlagged, [{ ...step, reason: stepReason(step) }], safe.filter(isFlagged));
}

function wrongFlagsOf(deducer: Deducer, certain: () => Knowledge): Point[] {
  const { cells } = deducer.visible;
  const wrongFlags = [];
  for (let at = cells.indexOf(FLAG); at >= 0; at = cells.indexOf(FLAG, at + 1)) {
    const cell = deducer.cellOf(at);
    if (deducer.state[cell] !== MINE && certain().state[cell] === SAFE) wrongFlags.push(deducer.pointOf(cell));
  }
  return wrongFlags;
}
