import { type Point, showPoint } from "../../core/geometry.js";
import { Game } from "../game.js";
import { type Analysis, Analyst, decideCertain } from "./analyse.js";
import { CLUE, FLAG, HIDDEN, SAFE, type VisibleBoard } from "./cells.js";
import { clashError, trimClash } from "./clash.js";
import { chooseSolverEngine } from "./engines/choose.js";
import { chooseGuess } from "./guess.js";
import { Knowledge } from "./knowledge.js";
import { type Position, type PositionOptions, visibleBoardOf } from "./position.js";
import { ProofSearch, SURE_SIZE } from "./proof.js";
import { type Deduction, explain } from "./reasons.js";
import { nameCells } from "./words.js";

/** Every list is in reading order. */
export interface Hint {
  /** The cells that the easiest deduction proves safe. Others may be safe too. */
  safe: Point[];
  /** The mines that the same deduction finds. */
  mines: Point[];
  /** The numbers that it uses. */
  clues: Point[];
  /** Every flag on a cell that is certainly safe. */
  wrongFlags: Point[];
  /** The cell to try when none is safe. Null if one is, or if the board is cleared. */
  guess: Point | null;
  /** The deduction or the choice of guess, in sentences. It writes a cell as (x, y), counting from 0. */
  reason: string;
}

/**
 * The easiest deduction that leads to a safe cell or, if there is none, the best guess found.
 * @param position A game, or its text. Flags count as hidden cells.
 * @param options The board's total of mines, if the text does not state it, and the engine.
 */
export function hint(position: Position, options: PositionOptions = {}): Hint {
  const visible = visibleBoardOf(position, options);
  const analyst = new Analyst(chooseSolverEngine(options.engine));
  if (position instanceof Game && position.status === "ready" && position.mines() === null) {
    return withoutDeduction(visible, firstMove(visible));
  }

  const known = analyst.engine.readClues(visible);
  const analysis = analyst.analyse(known, "chances");
  if (!analysis) throw clashError(analyst, visible, position);
  decideCertain(known, analysis);
  const { flagged, unflagged } = safeCells(visible, known);
  if (flagged.length + unflagged.length > 0) {
    const { safe, mines, clues, reason } = deduce(analyst, visible, known, flagged.concat(unflagged));
    const wrongFlags = known.pointsOf(flagged);
    return { safe, mines, clues, wrongFlags, guess: null, reason: reason + flagWarning(wrongFlags) };
  }
  if (known.unknownCount === 0) return withoutDeduction(visible, { guess: null, reason: "Every safe cell is open." });
  // Each count of the whole position has a full budget, so that a position with probabilities also has a hint.
  const withCertainMines = analyst.withBudget().analyse(known, "chances") as Analysis;
  return withoutDeduction(visible, chooseGuess(analyst, known, withCertainMines));
}

/** For a game that has yet to lay its mines. Away from the edges, the first region is larger. */
function firstMove({ width, height }: VisibleBoard): Pick<Hint, "guess" | "reason"> {
  const [x, y] = [width, height].map((size) => Math.min(size < 16 ? 2 : 3, (size - 1) >> 1));
  return { guess: { x, y }, reason: `The first reveal never hits a mine. ${showPoint({ x, y })} is a good start.` };
}

function withoutDeduction({ width, cells }: VisibleBoard, { guess, reason }: Pick<Hint, "guess" | "reason">): Hint {
  const advice = guess && cells[guess.y * width + guess.x] === FLAG ? " Take its flag off first." : "";
  return { safe: [], mines: [], clues: [], wrongFlags: [], guess, reason: reason + advice };
}

/** The closed cells that are known to be safe, in reading order. */
function safeCells(
  { width, height, cells }: VisibleBoard,
  known: Knowledge,
): { flagged: number[]; unflagged: number[] } {
  const { state } = known;
  const flagged: number[] = [];
  const unflagged: number[] = [];
  for (let y = 0, at = 0; y < height; y++) {
    for (let cell = known.cellAt(0, y), end = cell + width; cell < end; cell++, at++) {
      if (state[cell] === SAFE && cells[at] >= HIDDEN) (cells[at] === FLAG ? flagged : unflagged).push(cell);
    }
  }
  return { flagged, unflagged };
}

/** Proves one of the `safe` cells safe. Among equally easy proofs, that of an earlier cell wins. */
function deduce(analyst: Analyst, visible: VisibleBoard, known: Knowledge, safe: number[]): Deduction {
  const blank = new Knowledge(visible).fill(visible.cells);
  const search = new ProofSearch(blank, known);
  const short = search.find(safe, 1, SURE_SIZE);
  if (short) return explain(analyst, visible, blank, short, "certainties from clues alone");

  const byClues = analyst.engine.readClues(visible);
  decideCertain(byClues, analyst.withBudget().analyse(byClues, "certainties from clues alone") as Analysis);
  const targets = safe.filter((cell) => byClues.state[cell] === SAFE);
  const question = targets.length > 0 ? "certainties from clues alone" : "certainties";
  const target = targets[0] ?? safe[0];
  const clues =
    search.find(targets, SURE_SIZE + 1) ??
    trimClash(analyst, blank, cluesByDistance(blank, known, target), question, target);
  return explain(analyst, visible, blank, clues, question);
}

/** The numbers that touch a closed cell, with those nearest to `cell` first. */
function cluesByDistance(blank: Knowledge, known: Knowledge, cell: number): number[] {
  const centre = known.pointOf(cell);
  const clues: { clue: number; distance: number }[] = [];
  for (let clue = 0; clue < known.state.length; clue++) {
    if (known.state[clue] !== CLUE || blank.unknown[clue] === 0) continue;
    const { x, y } = known.pointOf(clue);
    clues.push({ clue, distance: (x - centre.x) ** 2 + (y - centre.y) ** 2 });
  }
  return clues.sort((a, b) => a.distance - b.distance).map(({ clue }) => clue);
}

function flagWarning(flags: Point[]): string {
  if (flags.length === 0) return "";
  const [noun, verdict] =
    flags.length === 1 ? ["flag", "is wrong: that cell is"] : ["flags", "are wrong: those cells are"];
  return ` The ${noun} at ${nameCells(flags)} ${verdict} safe.`;
}
