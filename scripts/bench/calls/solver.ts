// The solver's calls. All of them rest on an exact count of the boards that fit, so none has an obvious plain version.

import { Game, grade, hint, needsGuess, noGuessBoard, probabilities, review } from "moorefield/game";
import { FIRST_CELL, noGuessGame, playByHints } from "../played.js";
import type { Case } from "./case.js";

const SIZES = [
  [30, 16],
  [100, 100],
  [7, 600],
];

export function* cases(): Iterable<Case> {
  for (const [width, height] of SIZES) {
    const size = `${width}×${height}`;
    const begun = playByHints(noGuessGame(width, height), hint, (width * height) / 16);
    const { mineCount: mines } = begun;
    const text = String(begun);
    for (const [call, solve] of Object.entries({ probabilities, hint })) {
      yield { call: `${call}(game)`, input: `${size}, partly played`, ours: () => solve(begun) };
      yield { call: `${call}(text)`, input: `${size}, partly played`, ours: () => solve(text, { mines }) };
    }
    const won = playByHints(begun.clone());
    yield { call: "review", input: `${size}, won`, ours: () => review(won) };
    const board = won.mines() as Uint8Array;
    for (const [call, judge] of Object.entries({ grade, needsGuess })) {
      yield { call, input: `${size}, needing no guess`, ours: () => judge(board, width, FIRST_CELL) };
    }
    const options = { width, height, mines, seed: 1, ...FIRST_CELL };
    yield { call: "noGuessBoard", input: `${size}, 16% mines`, ours: () => noGuessBoard(options) };
  }

  const huge = new Game({ width: 1000, height: 1000, mines: 160_000, seed: 1, start: FIRST_CELL });
  const board = huge.mines() as Uint8Array;
  for (let y = 0; y < 20; y++) for (let x = 0; x < 20; x++) if (!board[1000 * y + x]) huge.reveal(x, y);
  yield { call: "review", input: "a 20×20 corner of 1000×1000, with guesses", ours: () => review(huge) };
}
