import { expect, test } from "vitest";
import { Game } from "../../src/game/index.js";

test("a board goes to text and to .mbf, and back", () => {
  const game = Game.fromText("..*\r\n*..\r\n");
  expect(game.toText()).toBe("..*\n*..");
  expect(game.toMbf()).toEqual(Uint8Array.of(3, 2, 0, 2, 2, 0, 0, 1));

  const large = new Game({ width: 255, height: 20, mines: 700, seed: 1 });
  expect([large.toText(), large.toMbf()]).toEqual([null, null]);
  const mines = large.reveal(0, 0).mines();
  expect(Game.fromMbf(large.toMbf()).mines()).toEqual(mines);
  expect(Game.fromText("01\n00", { mine: "1", empty: "0" }).toText()).toBe(".*\n..");
  expect(Game.fromText(large.toText()).mines()).toEqual(mines);
});

test.each([
  [[3, 2], "too few"],
  [[3, 2, 0, 2, 2, 0], "calls for 8 bytes, not 6"],
  [[3, 2, 0, 1, 3, 0], "(3, 0) is outside"],
  [[3, 2, 0, 2, 1, 1, 1, 1], "two mines at (1, 1)"],
  [[0, 0, 0, 0], "no free cell"],
])("the bytes %j are refused with the reason", (bytes, reason) => {
  expect(() => Game.fromMbf(Uint8Array.from(bytes))).toThrow(reason);
});

test("what is not one playable board, or does not fit the format, is refused", () => {
  expect(() => Game.fromText("")).toThrow("holds 0");
  expect(() => Game.fromText("1 2\n*.\n1 2\n.*\n0 0")).toThrow("holds 2");
  expect(() => Game.fromText("**")).toThrow("all mines");
  expect(() => Game.fromText(".".repeat(256)).toMbf()).toThrow("at most 255×255");
});

test.each([
  ["fromMines", (options) => Game.fromMines(Uint8Array.of(0, 0, 1, 0), 4, options)],
  ["fromText", (options) => Game.fromText("..*.", options)],
  ["fromMbf", (options) => Game.fromMbf(Uint8Array.of(4, 1, 0, 1, 2, 0), options)],
])("%s opens the board at a start, and refuses the options for laying mines", (_, make) => {
  const game = make({ start: { x: 0, y: 0 } });
  for (const copy of [game, Game.fromJSON(JSON.stringify(game)), game.clone().reveal(2, 0).restart()]) {
    expect([String(copy.undo()), copy.start]).toEqual(["01??", { x: 0, y: 0 }]);
  }
  expect(() => make({ start: { x: 2, y: 0 } })).toThrow("start must be a free cell, but (2, 0) is a mine.");
  expect(() => make({ start: { x: 4, y: 0 } })).toThrow("start.x must be");
  for (const option of [
    { seed: 1 },
    { noGuess: true },
    { level: "easy" },
    { suppositions: 1 },
    { firstReveal: "safe" },
  ]) {
    expect(() => make(option)).toThrow(`${Object.keys(option)} must be left out`);
  }
});
