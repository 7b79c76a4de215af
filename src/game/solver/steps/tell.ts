// Turns deductions into the steps that a hint tells.

import { MINE, UNKNOWN } from "../cells.js";
import { type Deducer, type Deduction, restsOnTotal } from "./deduction.js";
import { linkReason, stepReason } from "./reasons.js";
import type { Clue, Step } from "./step.js";

/** Whether each cell is a mine, for those that the steps so far have decided. */
type Told = Map<number, boolean>;

/** The deducer knows more than the steps tell. Every number here comes from the steps, so that a reader can check it. */
export function toSteps(board: Deducer, deductions: Deduction[], told: Told = new Map(), areLinks = false): Step[] {
  const isUntold = (cell: number) => !told.has(cell);
  const toldMines = (sum: number, cell: number) => sum + Number(told.get(cell) === true);
  function toClue(clue: number): Clue {
    const { x, y } = board.pointOf(clue);
    const number = board.shown(clue) as number;
    const hidden = board.cellsAround(clue, board.hidden[clue]);
    return { x, y, number, needs: number - hidden.reduce(toldMines, 0), cells: hidden.filter(isUntold).length };
  }

  return deductions.map((deduction) => {
    const { kind, clues, supposed, chain, safe, fails } = deduction;
    // A pair's mines are all the cells that only its first clue touches. To leave one out would skip a link.
    const own = kind === "pair" && !fails && board.hidden[clues[0]] & ~board.maskTouching(clues[0], clues[1]);
    const mines = (own ? board.cellsAround(clues[0], own) : deduction.mines).filter(isUntold);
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
