import type { Point } from "../../core/geometry.js";
import { Game } from "../game.js";
import { type Analysis, Analyst, decideCertain, type Question } from "./analyse.js";
import { SAFE } from "./cells.js";
import { trimClash } from "./clash.js";
import { chooseCounter } from "./engines/choose.js";
import { chooseGuess, firstMove } from "./guess.js";
import { Knowledge } from "./knowledge.js";
import { FLAG, type Position, type PositionOptions, type View, viewOf } from "./position.js";
import { analyseView } from "./probabilities.js";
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
  const view = viewOf(position, options);
  const analyst = new Analyst(chooseCounter(options.engine));
  const nothing = { safe: [], mines: [], clues: [], wrongFlags: [] };
  if (position instanceof Game && position.status === "ready" && position.mines() === null) {
    return { ...nothing, ...firstMove(view) };
  }

  const known = new Knowledge(view).addOpenCells();
  const analysis = analyseView(analyst, view, known);
  decideCertain(known, analysis);
  const safe = safeCells(view, known);
  if (safe.length > 0) {
    const { reason, ...cells } = deduce(analyst, view, known, safe);
    const wrongFlags = known.pointsOf(safe.filter((cell) => isFlag(view, known, cell)));
    return { ...cells, wrongFlags, guess: null, reason: reason + flagWarning(wrongFlags) };
  }
  if (known.unknownCount === 0) return { ...nothing, guess: null, reason: "Every safe cell is open." };
  return { ...nothing, ...chooseGuess(analyst, known, analyst.analyse(known, "chances") as Analysis) };
}

/** In reading order, but flagged ones first. */
function safeCells(view: View, known: Knowledge): number[] {
  const safe = known.decidedSince(0, SAFE).sort((a, b) => a - b);
  return [...safe.filter((cell) => isFlag(view, known, cell)), ...safe.filter((cell) => !isFlag(view, known, cell))];
}

function isFlag(view: View, known: Knowledge, cell: number): boolean {
  return view.cells[known.indexOf(cell)] === FLAG;
}

function deduce(analyst: Analyst, view: View, known: Knowledge, safe: number[]): Deduction {
  const blank = new Knowledge(view);
  const search = new ProofSearch(blank, known);
  let question: Question = "certainties from clues alone";
  let clues = search.find(safe, 1, SURE_SIZE);
  if (!clues) {
    const byClues = new Knowledge(view).addOpenCells();
    decideCertain(byClues, analyst.analyse(byClues, question) as Analysis);
    const targets = safeCells(view, byClues);
    clues = targets.length > 0 ? search.find(targets, SURE_SIZE + 1, known.clues.length) : undefined;
    if (targets.length === 0) question = "certainties";
    const target = targets[0] ?? safe[0];
    clues ??= trimClash(analyst, blank, nearestFirst(known, target), question, target);
  }
  return explain(analyst, view, blank, clues, question);
}

function nearestFirst(known: Knowledge, cell: number): number[] {
  const centre = known.pointOf(cell);
  const distance = ({ x, y }: Point) => (x - centre.x) * (x - centre.x) + (y - centre.y) * (y - centre.y);
  const clues = known.clues.map((clue) => ({ clue, distance: distance(known.pointOf(clue)) }));
  return clues.sort((a, b) => a.distance - b.distance).map(({ clue }) => clue);
}

function flagWarning(flags: Point[]): string {
  if (flags.length === 0) return "";
  const [noun, verdict] =
    flags.length === 1 ? ["flag", "is wrong: that cell is"] : ["flags", "are wrong: those cells are"];
  return ` The ${noun} at ${nameCells(flags)} ${verdict} safe.`;
}
