// A 50/50 is two ways to fill some cells that no number can ever tell apart, because every cell that could is a mine
// or off the board:
//
//    *  ·  ·  *            *  ·  ·  *
//    *  a  b  *            ·  a  b  ·        a is a mine and b is not, or the reverse.
//    *  ·  ·  *            ·  b  a  ·        Each · touches as many a's as b's.
//                          *  ·  ·  *
//
// Half of the boards that have one are lost, whatever the player does. So hitting a mine on such a board
// gives up only half as many wins as on another.

import type { Analysis, Analyst } from "./analyse.js";
import { MINE, SAFE, UNKNOWN } from "./cells.js";
import type { Knowledge } from "./knowledge.js";

/** A 50/50 that looks less likely than this is not worth counting. */
const LEAST_CHANCE = 0.008;

export interface FiftyFifty {
  /** The cells a and b. */
  cells: number[];
  /** The cells * that are still unknown. */
  walls: number[];
  /** The chance that the walls are mines, and the cells filled in one given way of the two. */
  chance: number;
}

/** Every pair and square that is, or may well turn out to be, a 50/50. */
export function findFiftyFifties(
  analyst: Analyst,
  knowledge: Knowledge,
  analysis: Analysis,
  riskOf: (cell: number) => number,
): FiftyFifty[] {
  const { state, stride: down } = knowledge;
  const shapes = [
    { a: [0], b: [1], walls: [-down - 1, -1, down - 1, -down + 2, 2, down + 2] },
    { a: [0], b: [down], walls: [-down - 1, -down, -down + 1, 2 * down - 1, 2 * down, 2 * down + 1] },
    { a: [0, down + 1], b: [1, down], walls: [-down - 1, -down + 2, 2 * down - 1, 2 * down + 2] },
  ];
  const isUnknown = (cell: number) => state[cell] === UNKNOWN;
  const mineChance = (cell: number) =>
    isUnknown(cell) ? riskOf(cell) : Number(state[cell] === MINE || !knowledge.isOnBoard(cell));

  const found: FiftyFifty[] = [];
  for (const corner of knowledge.unknownCells()) {
    for (const shape of shapes) {
      let estimate = riskOf(corner);
      for (let at = 0; at < shape.walls.length && estimate >= LEAST_CHANCE; at++) {
        estimate *= mineChance(corner + shape.walls[at]);
      }
      if (estimate < LEAST_CHANCE) continue;
      const [a, b, around] = [shape.a, shape.b, shape.walls].map((steps) => steps.map((step) => corner + step));
      const cells = [...a, ...b];
      if (!cells.every(isUnknown)) continue;

      const walls = around.filter(isUnknown);
      const { length } = knowledge.history;
      for (const cell of [...a, ...walls]) knowledge.decide(cell, MINE);
      for (const cell of b) knowledge.decide(cell, SAFE);
      const after = analyst.analyse(knowledge, "chances");
      knowledge.undo(length);
      if (after) found.push({ cells, walls, chance: Math.exp(after.logBoards - analysis.logBoards) });
    }
  }
  return found;
}
