// Games of Minesweeper for the solver's timings.

import { Game, type Hint, hint } from "moorefield/game";

export const EXPERT = { width: 30, height: 16, mines: 99 };
export const FIRST_CELL = { x: 3, y: 3 };

/** With 16% mines, and its first cell open. */
export function noGuessGame(width: number, height: number): Game {
  const mines = Math.round(0.16 * width * height);
  return new Game({ width, height, mines, seed: 1, noGuess: true, start: FIRST_CELL });
}

export function playByHints(game: Game, advise: (game: Game) => Hint = hint, mostHints = Infinity): Game {
  for (let hints = 0; hints < mostHints && game.status === "playing"; hints++) {
    const { safe, guess } = advise(game);
    for (const { x, y } of guess ? [guess] : safe) game.reveal(x, y);
  }
  return game;
}
