import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { Game, grade, hint, needsGuess, noGuessBoard, probabilities } from "../../../src/game/index.js";
import { ENGINES, plainCounts, thrownBy } from "../../helpers.js";
import { hiddenCells, plainNeedsGuess, randomPosition } from "./plain.js";

function winsWithoutGuess(board, width, x, y) {
  const game = Game.fromMines(board, width).reveal(x, y);
  for (let isMoving = true; isMoving; ) {
    const chances = probabilities(game);
    const safe = hiddenCells([...String(game).replaceAll("\n", "")]).filter((at) => chances[at] === 0);
    for (const at of safe) game.reveal(at % width, Math.floor(at / width));
    isMoving = safe.length > 0;
  }
  return game.status === "won";
}

test("needsGuess agrees with a player who lists every board", () => {
  for (let seed = 0; seed < 150; seed++) {
    const { board } = randomPosition(4, 3, 0.2, 0, seed);
    const first = seed % 12;
    const expected = board[first] === 1 || plainNeedsGuess(board, 4, first);
    expect(needsGuess(board, 4, { x: first % 4, y: first >> 2, engine: ENGINES[seed % 2] })).toBe(expected);
  }
});

test("needsGuess agrees with a player who opens every cell of chance 0", () => {
  for (let seed = 0; seed < 40; seed++) {
    const board = new Game({ width: 16, height: 16, mines: 48, seed }).reveal(3, 3).mines();
    expect(needsGuess(board, 16, { x: 3, y: 3 })).toBe(!winsWithoutGuess(board, 16, 3, 3));
  }
});

// A seed keeps its board in every release. The last three have had mines moved.
test.each([
  [9, 9, 10, 1, "d21d6bdb443a"],
  [16, 16, 40, 2, "cfcb8944b49a"],
  [30, 16, 99, 3, "78a42601b1d2"],
  [30, 16, 99, 1_700_000_000_000, "47b8bd1c3090"],
  [30, 16, 170, 4, "cc1b6e4ece8e"],
  [12, 12, 70, 5, "610ed8700d18"],
  [60, 60, 1000, 6, "030fedcdd6c6"],
])("%i×%i with %i mines and seed %i is a fixed board that needs no guess", (width, height, mines, seed, hash) => {
  const board = noGuessBoard({ width, height, mines, x: 3, y: 4, seed });
  expect(board.filter(Boolean).length).toBe(mines);
  expect(plainCounts(board, width)[4 * width + 3]).toBe(0);
  expect(winsWithoutGuess(board, width, 3, 4)).toBe(true);
  expect(createHash("sha1").update(board).digest("hex").slice(0, 12)).toBe(hash);
});

test("a game lays the same board, on either engine", () => {
  const options = { width: 30, height: 16, mines: 99, seed: 8 };
  const laid = new Game({ ...options, noGuess: true }).reveal(29, 0).mines();
  for (const engine of ENGINES) expect(noGuessBoard({ ...options, x: 29, y: 0, engine })).toEqual(laid);
});

test("where there is no such board, it says so, and the game is unchanged", () => {
  const game = new Game({ width: 2, height: 2, mines: 1, noGuess: true });
  const { name, message } = thrownBy(() => game.reveal(0, 0));
  expect([name, message.slice(0, 18)]).toEqual(["LimitError", "Found no 2×2 board"]);
  expect([game.status, game.mines(), game.canUndo]).toEqual(["ready", null, false]);
});

function suppositionsOf(game) {
  let count = 0;
  while (game.status === "playing") {
    const { steps, safe, guess } = hint(game);
    expect(guess).toBeNull();
    count += steps.filter(({ kind }) => kind === "suppose").length;
    for (const { x, y } of safe) game.reveal(x, y);
  }
  return count;
}

test.each([
  [9, 9, 10, 1],
  [16, 16, 40, 2],
  [30, 16, 99, 2],
  [30, 16, 150, 5],
])(
  "on %i×%i with %i mines, play by hints needs the %i suppositions asked for",
  (width, height, mines, suppositions) => {
    for (const [index, seed] of [1, 2, "three", "four"].entries()) {
      const start = { x: index, y: 3 * (index % 2) };
      const options = { width, height, mines, seed, level: "hard", suppositions };
      const game = new Game({ ...options, start });
      expect(noGuessBoard({ ...options, ...start, engine: "ts" })).toEqual(game.mines());
      expect([game.cell(start.x, start.y), game.mines().filter(Boolean).length]).toEqual([0, mines]);
      expect(grade(game.mines(), width, start)).toBe("hard");
      expect(suppositionsOf(game)).toBeGreaterThanOrEqual(suppositions);
    }
  },
);

// These depend on which cell a hard hint opens. With 0, the board is that of the level alone.
test.each([
  [0, "ec00b086d945"],
  [2, "4bd0e1e9b403"],
  [6, "a6e48d40be90"],
])("with %i suppositions, a seed gives a fixed board", (suppositions, hash) => {
  const board = noGuessBoard({ width: 30, height: 16, mines: 99, x: 3, y: 3, seed: 1, level: "hard", suppositions });
  expect(createHash("sha1").update(board).digest("hex").slice(0, 12)).toBe(hash);
});

test("suppositions need the level hard, and a board that can have them", () => {
  const options = { width: 3, height: 3, mines: 1, x: 0, y: 0, suppositions: 2 };
  expect(() => noGuessBoard(options)).toThrow('level must be "hard" with suppositions, not undefined.');
  expect(() => new Game({ ...options, level: "easy" })).toThrow(RangeError);
  expect(() => noGuessBoard({ ...options, level: "hard" })).toThrow("3×3 board with 1 mine that needs 2 suppositions");
});

test("a hard board that is too dense to draw has its mines moved", () => {
  const board = noGuessBoard({ width: 30, height: 16, mines: 170, x: 3, y: 3, seed: 1, level: "hard" });
  expect(grade(board, 30, { x: 3, y: 3 })).toBe("hard");
});

test("a board of over a million cells is tried, and one past the solver's limit is refused as that", () => {
  const options = { width: 1100, height: 1000, mines: 300_000, seed: 1, level: "guess", start: { x: 3, y: 3 } };
  expect(new Game(options).status).toBe("playing");
  expect(() => new Game({ ...options, width: 16384, height: 16384 })).toThrow("limit of 2^24 cells");
});
