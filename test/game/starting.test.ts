import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { Game, grade, hint, noGuessBoard } from "../../src/game/index.js";
import { thrownBy } from "../helpers.js";

const LEVELS = ["easy", "medium", "hard", "guess"];
const BEGINNER = { width: 9, height: 9, mines: 12 };
const start = { x: 3, y: 3 };

function hardestHint(game) {
  let hardest = 0;
  while (game.status === "playing" && hardest < 3) {
    const { level, safe } = hint(game);
    hardest = Math.max(hardest, LEVELS.indexOf(level));
    for (const { x, y } of safe) game.reveal(x, y);
  }
  return LEVELS[hardest];
}

test("a board's grade is the level of its hardest hint", () => {
  const games = Array.from({ length: 50 }, (_, seed) => new Game({ ...BEGINNER, mines: 15, seed, start }));
  const grades = games.map((game) => grade(game.mines(), 9, start));
  expect(grades).toEqual(games.map(hardestHint));
  expect(new Set(grades).size).toBe(4);
});

test.each(LEVELS)("a game of level %s has just that grade", (level) => {
  for (const firstReveal of ["opening", "safe"]) {
    const options = { ...BEGINNER, seed: 5, level, firstReveal };
    const game = new Game({ ...options, start });
    if (level !== "guess") expect(noGuessBoard({ ...options, ...start })).toEqual(game.mines());
    expect([game.noGuess, hardestHint(game)]).toEqual([level !== "guess", level]);
  }
});

// The last is too dense for any random board to be easy, so it has had mines moved.
test.each([
  [{ firstReveal: "safe" }, "2979c0cac319"],
  [{ level: "medium" }, "0cee346203f9"],
  [{ level: "hard" }, "ec00b086d945"],
  [{ level: "easy", mines: 130 }, "eb4f253dc981"],
])("the options %j give a fixed board", (options, hash) => {
  const board = new Game({ width: 30, height: 16, mines: 99, seed: 1, start, ...options }).mines();
  expect(grade(board, 30, start)).toBe(options.level ?? "guess");
  expect(createHash("sha1").update(board).digest("hex").slice(0, 12)).toBe(hash);
});

test("a level that cannot be had is a LimitError, and a contradiction a RangeError", () => {
  expect(thrownBy(() => new Game({ ...BEGINNER, mines: 0, level: "hard", start })).name).toBe("LimitError");
  expect(() => noGuessBoard({ ...BEGINNER, ...start, level: "guess" })).toThrow(
    'level must be "easy", "medium" or "hard"',
  );
  expect(() => new Game({ ...BEGINNER, noGuess: true, level: "guess" })).toThrow(RangeError);
});

test('with firstReveal "safe", only the first cell is free', () => {
  const numbers = Array.from({ length: 30 }, (_, seed) =>
    new Game({ ...BEGINNER, seed, firstReveal: "safe" }).reveal(3, 3).cell(3, 3),
  );
  expect(numbers.every(Number.isInteger) && numbers.some((number) => number > 0)).toBe(true);
  expect(hint(new Game({ ...BEGINNER, firstReveal: "safe" }))).toMatchObject({ safe: [{ x: 0, y: 0 }], guess: null });
});

test("start opens the seed's board at once, and no undo goes behind it, even in a copy", () => {
  const game = new Game({ ...BEGINNER, seed: 2, start });
  const opened = String(new Game({ ...BEGINNER, seed: 2 }).reveal(3, 3));
  for (const copy of [game.clone(), Game.fromJSON(JSON.stringify(game)), game]) {
    expect([String(copy.undo()), copy.canUndo, copy.undoCount, copy.changed()]).toEqual([opened, false, 0, []]);
  }
});

test("a board that is too large is refused as a board", () => {
  expect(() => new Game({ width: 2e4, height: 2e4, mines: 5 })).toThrow("A 20000×20000 board is larger than the limit");
  expect(() => new Game({ width: 1, height: 2e8, mines: 5 })).toThrow("2^24 rows");
});
