// Finds the clues that are to blame when no board fits.

import { countBits } from "../../core/bits.js";
import type { GridInput } from "../../text/bytes.js";
import { type Analyst, type Question, withinBudget } from "./analyse.js";
import type { Sight } from "./cells.js";
import { MINE } from "./cells.js";
import { Knowledge } from "./knowledge.js";
import { type Position, readText } from "./position.js";
import { amount, nameClues } from "./words.js";

const TRIM_BUDGET = 2 ** 29;
/** The work of adding a clue, settling it and undoing it. */
const ADD_COST = 64;

/**
 * Given clues that no board fits, leaves out those that play no part, and the later ones by preference. This
 * is Junker's QuickXplain, which tries to drop half of them at a time. If the budget runs out, some are spare.
 * @param blank Knowledge with no clues. It is left so.
 * @param mine A cell to suppose a mine, so that the clash proves it safe.
 */
export function trimClash(analyst: Analyst, blank: Knowledge, clues: number[], question: Question, mine?: number) {
  const trimmer = analyst.withBudget(TRIM_BUDGET);
  function clashes(kept: number[]): boolean {
    const isClash = withinBudget(() => {
      trimmer.spend(ADD_COST * kept.length);
      if (mine !== undefined) blank.decide(mine, MINE);
      for (const clue of kept) blank.addClue(clue);
      return trimmer.analyse(blank, question) === undefined;
    }, false);
    blank.undo(0);
    return isClash;
  }

  /** `kept` and `doubtful` clash together. Returns those of `doubtful` that are needed for it. */
  const kept: number[] = [];
  function needed(doubtful: number[], hasGrown: boolean): number[] {
    if (hasGrown && clashes(kept)) return [];
    if (doubtful.length <= 1) return doubtful;
    const early = doubtful.slice(0, doubtful.length >> 1);
    const late = neededWith(early, doubtful.slice(early.length));
    return [...neededWith(late, early), ...late];
  }
  function neededWith(more: number[], doubtful: number[]): number[] {
    for (const clue of more) kept.push(clue);
    const result = needed(doubtful, more.length > 0);
    kept.length -= more.length;
    return result;
  }
  return needed(clues, true).sort((a, b) => a - b);
}

/** For a position that no board fits. That is always text, since a game has its board. */
export function clashError(analyst: Analyst, sight: Sight, position: Position): Error {
  const { grid } = readText(position as GridInput);
  const blank = new Knowledge(sight).look(sight.cells).addOpenCells();
  const all = [...blank.clues];
  const needsCount = withinBudget(() => analyst.analyse(blank, "certainties from clues alone") !== undefined, true);
  blank.undo(0);
  const clues = trimClash(analyst, blank, all, needsCount ? "certainties" : "certainties from clues alone");

  const total = `a total of ${amount(sight.mines, "mine")}`;
  if (clues.length === 0) {
    return grid.errorAtHeader(`no board has ${total} and ${amount(blank.unknownCount, "hidden cell")}.`);
  }
  const points = clues.map((clue) => blank.pointOf(clue));
  const names = nameClues(sight, points);
  let problem = `${names} cannot ${clues.length === 2 ? "both" : "all"} be right`;
  if (needsCount) problem = `${names} cannot be met with ${total}`;
  else if (clues.length === 1)
    problem = `${names} has ${amount(countBits(blank.unknown[clues[0]]), "hidden neighbour")}`;
  return grid.errorAt(points[0].x, points[0].y, `no board fits, because ${problem}.`);
}
