import { allocate } from "../../core/limits.js";
import { analystFor } from "./analyse.js";
import { MINE, UNKNOWN } from "./cells.js";
import { clashError } from "./clash-error.js";
import { gameOf, type Position, type PositionOptions } from "./read/position.js";
import { visibleBoardOf } from "./visible.js";

/**
 * Each cell's chance of a mine, in reading order: its share of the boards that fit what the player sees. It is
 * exactly 0 if the cell is open or certainly safe, exactly 1 if it is certainly a mine, and otherwise neither.
 * @param position A game, its save, or what its player sees. Flags count as hidden cells.
 * @param options The board's total of mines, if the position does not state it, and the engine.
 */
export function probabilities(position: Position, options: PositionOptions = {}): Float64Array {
  const visible = visibleBoardOf(gameOf(position) ?? position, options);
  const analyst = analystFor(options.engine);
  const knowledge = analyst.read(visible);
  const analysis = analyst.analyse(knowledge, "chances");
  if (!analysis) throw clashError(analyst, knowledge);
  const { cells, chances, farChance } = analysis;

  const { state, width, height } = knowledge;
  const chanceOfState = new Float64Array(4);
  chanceOfState[MINE] = 1;
  chanceOfState[UNKNOWN] = farChance;
  const result = allocate(Float64Array, width * height);
  for (let y = 0, at = 0; y < height; y++) {
    const first = knowledge.cellAt(0, y);
    for (let x = 0; x < width; x++) result[at++] = chanceOfState[state[first + x]];
  }
  for (let at = 0; at < cells.length; at++) result[knowledge.indexOf(cells[at])] = chances[at];
  if (!visible.excerpt) return result;

  const { columns, rows, omitted } = visible.excerpt;
  const whole = allocate(Float64Array, result.length + omitted).fill(farChance);
  const stride = columns[width - 1] + 1;
  for (const [at, chance] of result.entries()) whole[rows[(at / width) | 0] * stride + columns[at % width]] = chance;
  return whole;
}
