import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "../../src/core/random.js";
import { Game, hint, probabilities, readPosition, review } from "../../src/game/index.js";
import { neighbours } from "../helpers.js";
import { bitsIn, fittingBoards, hiddenCells, maskOf, randomPosition, safeOn } from "./solver/plain.js";

const actions = fc.tuple(fc.constantFrom("reveal", "toggleFlag", "flagAround", "chord", "chord"), fc.nat(11));

/** Whether the boards fall into pairs that differ in the same cells, some of `opened`, and show the same elsewhere. */
function isUnavoidable(boards, opened, width, size) {
  const around = Array.from({ length: size }, (_, at) => maskOf(neighbours(at, width, size)));
  const lookAlike = (a, b) => around.every((mask, at) => ((a | b) >> at) & 1 || bitsIn(a & mask) === bitsIn(b & mask));
  return boards.some((other) => {
    const swapped = boards[0] ^ other;
    const hasTwoWays = new Set(boards.map((board) => board & swapped)).size === 2;
    const hasTwin = (board) => boards.includes(board ^ swapped) && lookAlike(board, board ^ swapped);
    return swapped & opened && hasTwoWays && boards.every(hasTwin);
  });
}

test("a guess is unavoidable just if no number tells its two ways apart, on any board", () => {
  const kinds = new Set();
  for (let seed = 0; seed < 150; seed++) {
    const width = [2, 3, 4][seed % 3];
    const { board, cells, mines } = randomPosition(width, 12 / width, 0.35, 0.6, seed);
    if (mines === 12) continue;
    const game = Game.fromMines(board, width);
    for (const [at, cell] of cells.entries()) if (cell !== "?") game.reveal(at % width, Math.floor(at / width));
    const shown = [...String(game).replaceAll("\n", "")].map((cell) => (/\d/.test(cell) ? Number(cell) : "?"));
    const boards = fittingBoards({ width, cells: shown }, mines);
    for (const at of game.status === "playing" ? hiddenCells(shown) : []) {
      if (2 * boards.filter((one) => (one >> at) & 1).length !== boards.length) continue;
      const move = review(game.clone().reveal(at % width, Math.floor(at / width))).moves.at(-1);
      expect(move.unavoidable).toBe(isUnavoidable(boards, 1 << at, width, 12) || undefined);
      kinds.add(`${move.verdict} ${move.unavoidable}`);
    }
  }
  expect(kinds.size).toBe(4);
});

test("it takes a saved game, and its moves can be played by their names", () => {
  const game = Game.fromText("..*.*\n.....", { start: { x: 0, y: 0 } })
    .reveal(2, 1)
    .flagAround(1, 0)
    .reveal(3, 0);
  const found = review(game);
  expect([review(game.toJSON()), review(JSON.stringify(game))]).toEqual([found, found]);
  expect(found).toMatchObject({ moveCount: 4, moves: [{ verdict: "safe" }, { x: 2 }, { x: 3 }] });

  expect(review(game.restart()).moves).toEqual(found.moves.slice(0, 1));
  for (const { action, x, y } of found.moves) game[action](x, y);
  expect(review(game).moves.map(({ risk }) => risk)).toEqual(found.moves.map(({ risk }) => risk));
});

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
          if (game[action](x, y).changed().length === 0 || /flag/i.test(action)) continue;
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
          const toss = risk === 0.5 && isUnavoidable(boards, opened, 4, 12) && { unavoidable: true };
          expected.push({ action, x, y, risk: expect.closeTo(risk, 12), verdict, ...advice, ...toss });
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

test("on a large board, where the review follows the moves, each hint is that of its position", () => {
  const game = new Game({ width: 30, height: 16, mines: 99, seed: 3, start: { x: 3, y: 3 } });
  const mines = game.mines();
  for (let turn = 0; turn < 480; turn++) {
    const at = turn % 7 === 0 ? (turn * 11) % 480 : turn;
    if (!mines[at] && turn % 50 > 0) game.reveal(at % 30, Math.floor(at / 30));
    else if (turn % 5 === 0) game.toggleFlag(at % 30, Math.floor(at / 30));
  }
  const risky = review(game).moves.filter(({ verdict }) => verdict !== "safe");
  expect(risky.length).toBeGreaterThan(10);
  for (const { x, y, risk, position, hint: advice } of risky) {
    expect(advice).toEqual(hint(position, { mines: 99 }));
    expect(risk).toBeCloseTo(probabilities(position, { mines: 99 })[y * 30 + x], 12);
  }
});

test.each([
  [140, 120, 0.2, 1],
  [90, 200, 0.25, 2],
  [3, 6000, 0.17, 3],
])("a few moves on %i×%i get the advice that the whole board gives", (width, height, density, seed) => {
  const random = seededRandom(seed);
  const mines = Math.round(width * height * density);
  const game = new Game({ width, height, mines, seed, firstReveal: "safe" }).reveal(0, 0);
  const board = game.mines();
  for (let turn = 0; turn < 18; turn++) {
    const advice = hint(game);
    expect(advice).toEqual(hint(String(game), { mines }));
    const anywhere = { x: Math.floor(random() * width), y: Math.floor(random() * height) };
    const { x, y } = turn % 6 === 5 ? anywhere : (advice.guess ?? advice.safe[0]);
    game[board[y * width + x] || turn === 11 ? "toggleFlag" : "reveal"](x, y);
  }
  const whole = probabilities(String(game), { mines });
  expect(probabilities(game).every((chance, at) => chance === whole[at])).toBe(true);

  const found = review(game);
  const { threeBV } = game.difficulty();
  while (game.canUndo) game.undo();
  expect(structuredClone(found).threeBV).toBe(threeBV);
  const guesses = found.moves.filter(({ risk }) => risk > 0);
  expect(guesses.length).toBeGreaterThan(1);
  for (const { x, y, risk, position, hint: advice } of guesses) {
    expect(advice).toEqual(hint(position, { mines }));
    expect(risk).toBeCloseTo(probabilities(position, { mines })[y * width + x], 12);
  }
});

test("a few moves are judged on a board that is too large to solve whole", () => {
  const game = new Game({ width: 5000, height: 4000, mines: 4e6, seed: 1 }).reveal(4990, 10);
  const { guess, safe } = hint(game);
  const { x, y } = guess ?? safe[0];
  const { moves } = review(game.reveal(x, y).reveal(2000, 2000));
  expect(moves[2]).toMatchObject({ x: 2000, y: 2000, risk: expect.closeTo(0.2, 4) });
  expect(moves[2].position).toHaveLength(5001 * 4000 - 1);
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
