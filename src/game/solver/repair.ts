// Moves mines until a board needs no guess. A seed keeps its board in every release, so no choice here may change,
// and none depends on the order of the player's deductions.

import type { Level } from "../options.js";
import type { Random } from "../seed.js";
import { CLUE, MINE } from "./cells.js";
import { SafePlayer, type Start } from "./player.js";

/** In looks at a cell. Playing a cell costs `PLAY_COST` of them. */
const BUDGET = 2 ** 26;
const BUDGET_A_CELL = 512;
const PLAY_COST = 32;
/** Starting a game takes as long as playing this many cells. */
export const START_CELLS = 128;
const RANDOM_LOOKS = 64;

/** A board to change. The `free` cells, with the first among them, stay free of mines. */
export interface Draft extends Start {
  free: number[];
  random: Random;
}

/**
 * Plays the board with steps up to `level`. Wherever they stop, it adds or removes mines so that they can go on. That
 * changes numbers which earlier deductions used, so it plays again, until a whole game needs no change.
 * Returns whether that happened within the budget.
 */
export function repair(draft: Draft, level: Exclude<Level, "guess">): boolean {
  const { board, free, random } = draft;
  const draw = (count: number) => Math.floor(random() * count);
  let budget = BUDGET + BUDGET_A_CELL * board.length;
  /** The mines added, less those removed. */
  let surplus = 0;

  /** A random index that passes a test. If they are rare, it is the next from a random one. */
  function pick(count: number, test: (index: number) => boolean): number | undefined {
    let index = 0;
    for (let looks = 0; looks < RANDOM_LOOKS + count; looks++, budget--) {
      index = looks < RANDOM_LOOKS ? draw(count) : (index + 1) % count;
      if (test(index)) return index;
    }
    return undefined;
  }

  function makeDeducible(player: SafePlayer): void {
    const { mines, state, unknown, need, around } = player;
    function set(cell: number, mine: number): void {
      if (mines[cell] === mine) return;
      surplus += mine - mines[cell];
      player.changeMine(cell, mine - mines[cell]);
      board[player.indexOf(cell)] = mine;
    }

    function pickCell(test: (cell: number) => boolean): number | undefined {
      const at = pick(board.length, (at) => test(player.cellOf(at)));
      return at === undefined ? undefined : player.cellOf(at);
    }

    const clue = pickCell((cell) => state[cell] === CLUE && unknown[cell] !== 0);
    if (clue !== undefined) {
      // Empty all its cells or fill them all, whichever leaves the total of mines nearer to what it should be.
      const cells = player.cellsAround(clue);
      const mine = 2 * (surplus - need[clue]) + cells.length < 0 ? 1 : 0;
      for (const cell of cells) set(cell, mine);
      return;
    }
    // Only mines touch the unknown cells. Remove one, if possible one that a clue touches.
    const isBarrier = (cell: number) => state[cell] === MINE && unknown[cell] !== 0;
    const touchesClue = (cell: number) => around.some((step) => state[cell + step] === CLUE);
    const barrier = pickCell((cell) => isBarrier(cell) && touchesClue(cell)) ?? (pickCell(isBarrier) as number);
    player.forget(barrier);
    set(barrier, 0);
  }

  while (budget > 0) {
    budget -= PLAY_COST * (board.length + START_CELLS);
    const player = new SafePlayer(draft);
    if (player.play(level)) return true;
    do makeDeducible(player);
    while (budget > 0 && !player.play(level));
    while (surplus !== 0 && budget > 0) {
      const mine = surplus < 0 ? 1 : 0;
      board[pick(board.length, (at) => board[at] !== mine && !free.includes(at)) as number] = mine;
      surplus += 2 * mine - 1;
    }
  }
  return false;
}
