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

/** Every pair and square that is, or may well turn out to be, a 50/50. `risks` are 1 off the board. */
export function findFiftyFifties(
  analyst: Analyst,
  knowledge: Knowledge,
  analysis: Analysis,
  risks: Float64Array,
): FiftyFifty[] {
  const { state, stride: down } = knowledge;
  const shapes = [
    { a: [0], b: [1], walls: [-down - 1, -1, down - 1, -down + 2, 2, down + 2] },
    { a: [0], b: [down], walls: [-down - 1, -down, -down + 1, 2 * down - 1, 2 * down, 2 * down + 1] },
    { a: [0, down + 1], b: [1, down], walls: [-down - 1, -down + 2, 2 * down - 1, 2 * down + 2] },
  ];
  const isUnknown = (cell: number) => state[cell] === UNKNOWN;

  const found: FiftyFifty[] = [];
  for (let corner = 0; corner < state.length; corner++) {
    if (state[corner] !== UNKNOWN) continue;
    for (const shape of shapes) {
      let estimate = risks[corner];
      for (let at = 0; at < shape.walls.length && estimate >= LEAST_CHANCE; at++) {
        estimate *= risks[corner + shape.walls[at]];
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

/** Whether an unknown cell is certainly in a 50/50, of any shape. `knowledge` has decided all that is certain. */
export function isInFiftyFifty(analyst: Analyst, knowledge: Knowledge, cell: number): boolean {
  const { state, history, around } = knowledge;
  const { length } = history;
  const [ifMine, ifSafe] = ([MINE, SAFE] as const).map((what) => {
    knowledge.decide(cell, what);
    analyst.withBudget().decide(knowledge);
    const decided = new Map(history.slice(length).map((one) => [one, Number(state[one] === MINE)]));
    knowledge.undo(length);
    return decided;
  });
  // The cells that go with it are the a's and b's. The total, and each cell beside them, must count as many of each.
  const lean = (one: number) =>
    ifMine.has(one) && ifSafe.has(one) ? Number(ifMine.get(one)) - Number(ifSafe.get(one)) : 0;
  const isEven = (some: number[]) => some.reduce((sum, one) => sum + lean(one), 0) === 0;
  const neighbours = (one: number) => around.map((step) => one + step);
  const isSilent = (one: number) => lean(one) !== 0 || state[one] === MINE || knowledge.shown(one) === undefined;
  const cells = [...ifMine.keys()].filter(lean);
  return isEven(cells) && cells.flatMap(neighbours).every((one) => isSilent(one) || isEven(neighbours(one)));
}
