// A game's review, with what the saved game does not know: who made each move, and the losses that were undone.

import { Game, type Review, type ReviewedMove, review, type SavedGame } from "moorefield/game";

export interface Guess extends ReviewedMove {
  isSolvers: boolean;
  isUndone: boolean;
}

export interface Played {
  text: string;
  solverMoves: number[];
  losses: { moves: SavedGame["moves"]; isSolvers: boolean }[];
}

/** The guesses are in the order of their moves' numbers. */
export function reviewPlayed({ text, solverMoves, losses }: Played): Omit<Review, "moves"> & { guesses: Guess[] } {
  const game = Game.fromJSON(text);
  const { moves, ...figures } = review(game);
  const openings = [...game.toJSON().moves.entries()].filter(([, [action]]) => ["reveal", "chord"].includes(action));
  const bySolver = new Set(solverMoves);
  const standing = openings.map(([index], at) => ({
    index,
    guess: { ...moves[at], isSolvers: bySolver.has(index), isUndone: false },
  }));
  const undone = losses.map(({ moves, isSolvers }) => {
    const lost = Game.fromMines(game.mines() as Uint8Array, game.width);
    for (const [action, x, y] of moves) lost[action](x, y);
    const fatal = review(lost).moves.at(-1) as ReviewedMove;
    return { index: moves.length - 1, guess: { ...fatal, isSolvers, isUndone: true } };
  });
  const all = [...undone, ...standing].sort((a, b) => a.index - b.index).map(({ guess }) => guess);
  return { ...figures, guesses: all.filter(({ verdict }) => verdict !== "safe") };
}
