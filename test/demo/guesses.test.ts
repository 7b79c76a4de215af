import { expect, test } from "vitest";
import { letterOf } from "../../demo/mines/chain.js";
import { reviewPlayed } from "../../demo/mines/game/guesses.js";
import { Game } from "../../src/game/index.js";

const told = (played) =>
  reviewPlayed({ solverMoves: [], losses: [], ...played }).guesses.map(({ x, y, isSolvers, isUndone }) => [
    x,
    y,
    isSolvers,
    isUndone,
  ]);

test("a guess is the solver's by its place among all the moves, flags too", () => {
  const game = Game.fromText("*.*.\n....\n").reveal(0, 1).toggleFlag(0, 0).reveal(1, 0).reveal(2, 0);
  expect(told({ text: JSON.stringify(game), solverMoves: [1, 2] })).toEqual([
    [0, 1, false, false],
    [1, 0, true, false],
    [2, 0, false, false],
  ]);
});

test("a loss that was undone is judged on the board as it was, even if earlier moves were undone too", () => {
  const game = Game.fromText("*.\n..\n..\n").reveal(0, 2).toggleFlag(1, 0).reveal(0, 0);
  const losses = [{ moves: game.toJSON().moves, isSolvers: true }];
  const text = JSON.stringify(game.undo().undo().reveal(1, 0));
  const { guesses } = reviewPlayed({ text, solverMoves: [], losses });
  expect(guesses.filter(({ isUndone }) => isUndone)).toMatchObject([
    { x: 0, y: 0, risk: 0.5, isSolvers: true, position: "?F\n11\n00" },
  ]);
});

test("links are lettered as a browser letters a list", () => {
  expect([0, 25, 26, 27, 701, 702].map(letterOf)).toEqual(["a", "z", "aa", "ab", "zz", "aaa"]);
});
