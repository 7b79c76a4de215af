import fc from "fast-check";
import { expect, test } from "vitest";
import { Game, hint, readPosition, review } from "../../src/game/index.js";
import { neighbours } from "../helpers.js";
import { fittingBoards, maskOf, safeOn } from "./solver/plain.js";

const actions = fc.tuple(fc.constantFrom("reveal", "toggleFlag", "chord", "chord"), fc.nat(11));

test("each move's risk and verdict agree with a list of every board", () => {
  const verdicts = new Set();
  fc.assert(
    fc.property(
      fc.noBias(fc.nat()),
      fc.boolean(),
      fc.array(actions, { minLength: 30, maxLength: 30 }),
      (seed, isGiven, moves) => {
        const options = { width: 4, height: 3, mines: 3, seed, firstReveal: "safe" };
        const game = isGiven ? Game.fromMines(new Game(options).reveal(0, 0).mines(), 4) : new Game(options);
        const expected = [];
        for (const [action, at] of moves) {
          const [x, y] = [at % 4, at >> 2];
          const before = game.clone();
          if (game[action](x, y).changed().length === 0 || action === "toggleFlag") continue;
          const shown = readPosition(before).cells;
          const cells = shown.map((cell) => (typeof cell === "number" ? cell : "?"));
          const opened = maskOf(
            action === "reveal" ? [at] : neighbours(at, 4, 12).filter((cell) => shown[cell] === "hidden"),
          );
          const boards = fittingBoards({ width: 4, cells }, 3);
          const risk = before.mines() ? boards.filter((board) => board & opened).length / boards.length : 0;
          const guess = safeOn(boards, cells).length > 0 ? "needless-guess" : "forced-guess";
          const verdict = risk === 0 ? "safe" : risk === 1 ? "certain-mine" : guess;
          const advice = risk > 0 && { hint: hint(before), position: String(before) };
          expected.push({ action, x, y, risk: expect.closeTo(risk, 12), verdict, ...advice });
          verdicts.add(`${action} ${verdict}`);
        }
        expect(review(game).moves).toEqual(expected);
      },
    ),
    { numRuns: 80, seed: 1 },
  );
  expect([...verdicts]).toEqual(
    expect.arrayContaining(["reveal forced-guess", "reveal needless-guess", "chord safe", "chord forced-guess"]),
  );
});

test("a chord is certain to hit a mine if one of its cells must be one, though each alone may be safe", () => {
  const game = Game.fromText("...\n*..").reveal(0, 0).reveal(1, 0).toggleFlag(2, 0).chord(1, 0);
  expect(review(game).moves.at(-1)).toMatchObject({ action: "chord", risk: 1, verdict: "certain-mine" });
});

test("it counts the 3BV solved, the moves with flags, and the undos", () => {
  const game = Game.fromText("..*.*\n.....");
  expect(review(game)).toEqual({ moves: [], threeBV: 5, solvedThreeBV: 0, moveCount: 0, efficiency: 0, undoCount: 0 });
  // A number on the edge of an opening is no part of the 3BV.
  expect(review(game.reveal(1, 0)).solvedThreeBV).toBe(0);
  game.reveal(0, 0).reveal(2, 0).undo().toggleFlag(2, 0).chord(1, 1);
  expect(review(game)).toMatchObject({ solvedThreeBV: 2, moveCount: 4, efficiency: 0.5, undoCount: 1 });
  game.reveal(3, 0).reveal(3, 1).reveal(4, 1);
  expect([game.status, review(Game.fromJSON(JSON.stringify(game)))]).toEqual([
    "won",
    expect.objectContaining({ solvedThreeBV: 5, undoCount: 1 }),
  ]);
});
