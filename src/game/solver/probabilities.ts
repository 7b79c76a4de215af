import { allocate } from "../../core/limits.js";
import { type Analysis, Analyst } from "./analyse.js";
import { MINE, UNKNOWN } from "./cells.js";
import { clashError } from "./clash.js";
import { chooseCounter } from "./engines/choose.js";
import { Knowledge } from "./knowledge.js";
import { type Position, type PositionOptions, type View, viewOf } from "./position.js";

/**
 * Each cell's chance of a mine, in reading order: its share of the boards that fit what the player sees. It is
 * exactly 0 if the cell is open or certainly safe, exactly 1 if it is certainly a mine, and otherwise neither.
 * @param position A game, or its text. Flags count as hidden cells.
 * @param options The board's total of mines, if the text does not state it, and the engine.
 */
export function probabilities(position: Position, options: PositionOptions = {}): Float64Array {
  const view = viewOf(position, options);
  const knowledge = new Knowledge(view).addOpenCells();
  const { cells, chances, farChance } = analyseView(new Analyst(chooseCounter(options.engine)), view, knowledge);

  const { state, width, height } = knowledge;
  const result = allocate(Float64Array, width * height);
  for (let y = 0, at = 0; y < height; y++) {
    for (let cell = knowledge.cellAt(0, y), end = cell + width; cell < end; cell++, at++) {
      if (state[cell] === UNKNOWN) result[at] = farChance;
      else if (state[cell] === MINE) result[at] = 1;
    }
  }
  for (let at = 0; at < cells.length; at++) result[knowledge.indexOf(cells[at])] = chances[at];
  return result;
}

/** Throws an `InputError` if no board fits. */
export function analyseView(analyst: Analyst, view: View, knowledge: Knowledge): Analysis {
  const analysis = analyst.analyse(knowledge, "chances");
  if (analysis) return analysis;
  throw view.grid ? clashError(analyst, view, view.grid) : new Error("No board fits a game.");
}
