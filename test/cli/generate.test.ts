import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { BIN, moorefield } from "../package/user.js";

const { Game } = createRequire(BIN)("moorefield/game");

function generate(...args) {
  const lines = moorefield(["generate", "--json", "--count", "2", ...args]).stdout.trim();
  const boards = lines.split("\n").map((line) => JSON.parse(line));
  for (const board of boards) expect(board.rows.join("\n")).toBe(new Game(board).reveal(board.x, board.y).toText());
  return boards;
}

test.each([
  ["007", [7, 8]],
  ["my day", ["my day", "my day+1"]],
  ["9".repeat(32), ["9".repeat(32), `${"9".repeat(32)}+1`]],
])("--seed %s gives the boards of %j", (seed, seeds) => {
  expect(generate("--seed", seed, "--no-guess").map((board) => board.seed)).toEqual(seeds);
});

test("with no seed, each board has 128 bits of its own", () => {
  const seeds = generate().map(({ seed }) => seed);
  expect([...new Set(seeds)]).toEqual(Array(2).fill(expect.stringMatching(/^[0-9a-f]{32}$/)));
});

test("--suppositions gives the boards of a game with that option, and needs --level hard", () => {
  expect(generate("--level", "hard", "--suppositions", "2")).toMatchObject(Array(2).fill({ suppositions: 2 }));
  const refused = moorefield(["generate", "--suppositions", "2"]);
  expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining("needs --level hard") });
});
