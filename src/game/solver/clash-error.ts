import { countBits } from "../../core/bits.js";
import { counted } from "../../core/words.js";
import { type Analyst, withinBudget } from "./analyse.js";
import { trimClash } from "./clash.js";
import { Knowledge } from "./knowledge.js";
import { PositionError, type ReadCells } from "./read/errors.js";
import { doubtLabels } from "./read/labels.js";
import { nameClues } from "./words.js";

const TRIM_BUDGET = 2 ** 29;

/** For a position that no board fits. That is never a game, since a game has its board. */
export function clashError(analyst: Analyst, { visible }: Knowledge): Error {
  const { errorAt, errorAtHeader } = visible.source as ReadCells;
  const blank = new Knowledge(visible).fill().addOpenCells();
  const all = [...blank.clues];
  const needsCount = withinBudget(() => analyst.analyse(blank, "certainties from clues alone") !== undefined, true);
  blank.undo(0);
  const question = needsCount ? "certainties" : "certainties from clues alone";
  const clues = trimClash(analyst.withBudget(TRIM_BUDGET), blank, all, question);

  const total = `a total of ${counted(visible.mines, "mine")}`;
  const hidden = counted(blank.unknownCount, "hidden cell");
  if (clues.length === 0) return new PositionError(errorAtHeader(`no board has ${total} and ${hidden}.`), []);
  const points = clues.map((clue) => blank.pointOf(clue));
  const names = nameClues(points.map((point, at) => ({ ...point, number: blank.shown(clues[at]) as number })));
  let problem = `${names} cannot ${clues.length === 2 ? "both" : "all"} be right`;
  if (needsCount) problem = `${names} cannot be met with ${total}`;
  else if (clues.length === 1)
    problem = `${names} has ${counted(countBits(blank.unknown[clues[0]]), "hidden neighbour")}`;
  const error = errorAt(points[0].x, points[0].y, `no board fits, because ${problem}.${doubtLabels(visible)}`);
  return new PositionError(error, points);
}
