// The steps of a hint, as data with all that their sentences need.

import type { Point } from "../../../core/geometry.js";
import { MINE, UNKNOWN } from "../cells.js";
import { type Deducer, type Deduction, restsOnTotal } from "./deduction.js";
import { linkReason, stepReason } from "./reasons.js";

/** An open number, as the steps before have left it. */
export interface Clue extends Point {
  number: number;
  /** The mines that it still needs, and its hidden neighbours that no step has decided. */
  needs: number;
  cells: number;
}

interface Findings {
  /** The numbers that it rests on. These three lists are in reading order. */
  clues: Point[];
  /** The cells that it proves safe. Of a hint's steps, only the last has any. */
  safe: Point[];
  /** The mines that it finds, and that no step before it has. */
  mines: Point[];
  /** The numbers that its sentence names, in that order. A chain's are in its links. */
  numbers: Clue[];
  /** If it uses the total: the mines that are still to find, and the cells that no step has decided. */
  left?: { mines: number; cells: Point[] };
  /** On the last link of a chain, which finds nothing, but shows that no board fits what was supposed. */
  fails?: true;
  /** The step in English, written from its other fields alone. */
  reason: string;
}

/** One deduction, which rests only on its own fields and the steps before it. docs/solver.md describes each kind. */
export type Step = Findings &
  (
    | { kind: "first" | "complete" | "fill" | "tally" | "pair" | "total" | "search" }
    | { kind: "suppose"; supposed: Point & { isMine: boolean }; chain: Step[] }
    | { kind: "cases"; chain: Step[] }
  );

/** Whether each cell is a mine, for those that the steps so far have decided. */
type Told = Map<number, boolean>;

/** The deducer knows more than the steps tell. Every number here comes from the steps, so that a reader can check it. */
export function toSteps(board: Deducer, deductions: Deduction[], told: Told = new Map(), areLinks = false): Step[] {
  const isUntold = (cell: number) => !told.has(cell);
  const toldMines = (sum: number, cell: number) => sum + Number(told.get(cell) === true);
  function toClue(clue: number): Clue {
    const { x, y } = board.pointOf(clue);
    const number = board.visible.cells[y * board.width + x];
    const hidden = board.cellsIn(clue, board.hidden[clue]);
    return { x, y, number, needs: number - hidden.reduce(toldMines, 0), cells: hidden.filter(isUntold).length };
  }

  return deductions.map((deduction) => {
    const { kind, clues, supposed, chain, safe, fails } = deduction;
    // A pair's mines are all the cells that only its first clue touches. To leave one out would skip a link.
    const own = kind === "pair" && !fails && board.hidden[clues[0]] & ~board.maskTouching(clues[0], clues[1]);
    const mines = (own ? board.cellsIn(clues[0], own) : deduction.mines).filter(isUntold);
    const step = {
      kind,
      clues: board.pointsOf(clues),
      safe: board.pointsOf(safe),
      mines: board.pointsOf(mines),
      numbers: chain ? [] : (kind === "pair" ? clues : board.inOrder(clues)).map(toClue),
    } as Step & { supposed: object; chain: Step[] };
    if (restsOnTotal(deduction)) {
      const closed = board.cellsThatAre(UNKNOWN).concat(board.cellsThatAre(MINE));
      const cells = board.pointsOf(closed.filter(isUntold));
      step.left = { mines: board.visible.mines - closed.reduce(toldMines, 0), cells };
    }
    if (fails) step.fails = true;
    if (supposed) step.supposed = { ...board.pointOf(supposed.cell), isMine: supposed.isMine };
    if (chain && supposed) step.chain = toSteps(board, chain, new Map(told).set(supposed.cell, supposed.isMine), true);
    else if (chain) step.chain = chain.flatMap((one) => toSteps(board, [one], new Map(told)));
    step.reason = areLinks ? linkReason(step) : stepReason(step);
    for (const cell of mines) told.set(cell, true);
    if (areLinks) for (const cell of safe) told.set(cell, false);
    return step;
  });
}
