// Finds a small set of clues that no board fits.

import { countBits } from "../../core/bits.js";
import { counted } from "../../core/words.js";
import { type Analyst, type Question, withinBudget } from "./analyse.js";
import type { VisibleBoard } from "./cells.js";
import { Knowledge } from "./knowledge.js";
import { PositionError } from "./read/errors.js";
import { doubtLabels } from "./read/labels.js";
import { type Position, readCells } from "./read/position.js";
import type { CellOptions } from "./read/symbols.js";
import { nameClues } from "./words.js";

const TRIM_BUDGET = 2 ** 29;

/**
 * Given clues that no board fits, leaves out those that play no part, and the later ones by preference. This
 * is Junker's QuickXplain, which tries to drop half of them at a time. If the budget runs out, some are spare.
 * @param blank Knowledge with no clues. It is left so.
 */
export function trimClash(trimmer: Analyst, blank: Knowledge, clues: number[], question: Question) {
  let isSpent = false;
  function clashes(): boolean {
    const fits = withinBudget(() => {
      trimmer.spend(blank.clues.length);
      return trimmer.analyse(blank, question) !== undefined;
    }, undefined);
    isSpent = fits === undefined;
    return fits === false;
  }

  /** The clues in use, `more` and `doubtful` clash together. Returns those of `doubtful` that are needed for it. */
  function needed(more: number[], doubtful: number[]): number[] {
    if (isSpent) return doubtful;
    const { length } = blank.history;
    for (const clue of more) blank.addClue(clue);
    const result = clashes() ? [] : neededOfHalves(doubtful);
    blank.undo(length);
    return result;
  }
  function neededOfHalves(doubtful: number[]): number[] {
    if (doubtful.length <= 1) return doubtful;
    const early = doubtful.slice(0, doubtful.length >> 1);
    const late = needed(early, doubtful.slice(early.length));
    return needed(late, early).concat(late);
  }

  return needed([], clues).sort((a, b) => a - b);
}

/** For a position that no board fits. That is never a game, since a game has its board. */
export function clashError(analyst: Analyst, visible: VisibleBoard, position: Position, options: CellOptions): Error {
  const { errorAt, errorAtHeader } = readCells(position, options);
  const blank = new Knowledge(visible).fill(visible.cells).addOpenCells();
  const all = [...blank.clues];
  const needsCount = withinBudget(() => analyst.analyse(blank, "certainties from clues alone") !== undefined, true);
  blank.undo(0);
  const clues = trimClash(
    analyst.withBudget(TRIM_BUDGET),
    blank,
    all,
    needsCount ? "certainties" : "certainties from clues alone",
  );

  const total = `a total of ${counted(visible.mines, "mine")}`;
  if (clues.length === 0) {
    return new PositionError(
      errorAtHeader(`no board has ${total} and ${counted(blank.unknownCount, "hidden cell")}.`),
      [],
    );
  }
  const points = clues.map((clue) => blank.pointOf(clue));
  const names = nameClues(points.map(({ x, y }) => ({ x, y, number: visible.cells[y * visible.width + x] })));
  let problem = `${names} cannot ${clues.length === 2 ? "both" : "all"} be right`;
  if (needsCount) problem = `${names} cannot be met with ${total}`;
  else if (clues.length === 1)
    problem = `${names} has ${counted(countBits(blank.unknown[clues[0]]), "hidden neighbour")}`;
  const error = errorAt(points[0].x, points[0].y, `no board fits, because ${problem}.${doubtLabels(visible)}`);
  return new PositionError(error, points);
}
