// Moves mines until play by hints needs some number of suppositions.

import { countMines } from "../../mines/count.js";
import { type Analyst, withinBudget } from "./analyse.js";
import { CLUE, HIDDEN, SAFE } from "./cells.js";
import { SafePlayer } from "./player.js";
import { type Draft, START_CELLS } from "./repair.js";
import { Deducer } from "./steps/deduction.js";
import { findSteps } from "./steps/find.js";

/** Moves are tried until the cells of the boards that were played add up to this. A supposition counts as a start. */
const CELLS_TO_PLAY = 2 ** 24;
const DRAW_COST = 4;

/**
 * Moves one random mine at a time, and keeps the move if the board can still be won and takes no fewer suppositions.
 * Hints are slow, so they only confirm what the player has counted. Returns whether they did.
 */
export function harden(draft: Draft, wanted: number, analyst: Analyst): boolean {
  const { board, first, free, random } = draft;
  const draw = () => Math.floor(random() * board.length);
  let best = 0;
  let from = first;
  let to = first;
  for (let budget = CELLS_TO_PLAY; budget > 0; ) {
    const player = new SafePlayer(draft);
    if (player.play("hard") && player.suppositions >= best) {
      const isPromising = player.suppositions >= wanted && player.suppositions > best;
      if (isPromising && withinBudget(() => hintsSuppose(draft, wanted, analyst), false)) return true;
      best = player.suppositions;
    } else [board[from], board[to]] = [1, 0];
    budget -= board.length + START_CELLS * (1 + player.suppositions);
    do {
      from = draw();
      to = draw();
      budget -= DRAW_COST;
    } while (budget > 0 && !(board[from] === 1 && board[to] === 0 && !free.includes(to)));
    [board[from], board[to]] = [0, 1];
  }
  return false;
}

/** Whether `wanted` hints or more have a supposition. Easier hints end at the same position in any order. */
function hintsSuppose(draft: Draft, wanted: number, analyst: Analyst): boolean {
  const player = new SafePlayer(draft);
  const counts = countMines(draft.board, draft.width);
  const mines = player.minesLeft;
  for (let left = wanted; left > 0; ) {
    if (player.play("medium")) return false;
    const cells = counts.map((count, at) => (player.state[player.cellOf(at)] === CLUE ? count : HIDDEN));
    const deducer = new Deducer(analyst.withBudget(), { ...player.visible, mines, cells });
    const steps = findSteps(deducer, () => deducer.analyst.certainties(deducer.visible));
    if (steps.some(({ kind }) => kind === "suppose")) left--;
    for (const { x, y } of steps[steps.length - 1].safe) player.decide(player.cellAt(x, y), SAFE);
  }
  return true;
}
