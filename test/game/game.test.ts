import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Game } from "../../src/game/index.js";
import { neighbours, plainCounts } from "../helpers.js";

const size = fc.integer({ min: 1, max: 14 });
const games = fc
  .record({
    width: fc.oneof(size, fc.constantFrom(31, 32, 33, 64, 70)),
    height: size,
    share: fc.constantFrom(0, 0.05, 0.15, 0.3, 0.9, 1),
    seed: fc.nat(),
    first: fc.nat(),
  })
  .map(({ width, height, share, seed, first }) => ({
    options: { width, height, mines: Math.floor(share * (width * height - 1)), seed },
    first: first % (width * height),
  }));

const act = (game, action, at) => game[action](at % game.width, Math.floor(at / game.width));
const cells = (game) => Array.from({ length: game.width * game.height }, (_, at) => act(game, "cell", at));
const fromRows = (...rows) =>
  Game.fromMines(
    Uint8Array.from(rows.join(""), (cell) => +(cell === "*")),
    rows[0].length,
  );

/** The game by recursion and sets. */
function plainGame(mines, width) {
  const counts = plainCounts(mines, width);
  const around = (at) => neighbours(at, width, mines.length);
  const [open, flags] = [new Set(), new Set()];
  const plain = {
    open,
    counts,
    reveal(at) {
      if (open.has(at) || flags.has(at)) return;
      open.add(at);
      if (counts[at] === 0 && !mines[at]) for (const cell of around(at)) plain.reveal(cell);
    },
    toggleFlag: (at) => open.has(at) || flags.delete(at) || flags.add(at),
    chord(at) {
      if (!open.has(at) || around(at).filter((cell) => flags.has(cell)).length !== counts[at]) return;
      for (const cell of around(at)) plain.reveal(cell);
    },
    flagAround(at) {
      const closed = around(at).filter((cell) => !open.has(cell));
      if (open.has(at) && closed.length === counts[at]) for (const cell of closed) flags.add(cell);
    },
    cell(at) {
      const status = plain.status();
      if (open.has(at)) return mines[at] ? "exploded" : counts[at];
      if (flags.has(at) || status === "won") return status === "lost" && !mines[at] ? "wrong-flag" : "flag";
      return status === "lost" && mines[at] ? "mine" : "hidden";
    },
    status() {
      if ([...open].some((at) => mines[at])) return "lost";
      return open.size === mines.filter((mine) => !mine).length ? "won" : "playing";
    },
  };
  return plain;
}

test("a board has exactly its mines, the same for a seed, and none at the first click", () => {
  fc.assert(
    fc.property(games, ({ options, first }) => {
      const mines = act(new Game(options), "reveal", first).mines();
      const around = neighbours(first, options.width, mines.length);
      expect(mines.filter(Boolean).length).toBe(options.mines);
      expect(act(new Game(options), "reveal", first).mines()).toEqual(mines);
      expect(mines[first]).toBe(0);
      if (options.mines < mines.length - around.length) expect(around.filter((at) => mines[at])).toEqual([]);
    }),
    { numRuns: 500 },
  );
});

// From the first release. A seed keeps its board in every later one.
test.each([
  [9, 9, 10, 0, "530c2acfc418"],
  [30, 16, 99, 1, "c9546fc2d12f"],
  [30, 16, 99, 2 ** 32 - 1, "7927b18bb735"],
  [8, 8, 50, 7, "e88347c0e14b"],
  [4, 5, 19, 3, "1b41c2483144"],
])("%i×%i with %i mines and seed %i is a fixed board", (width, height, mines, seed, hash) => {
  const board = new Game({ width, height, mines, seed }).reveal(3, 4).mines();
  expect(createHash("sha1").update(board).digest("hex").slice(0, 12)).toBe(hash);
});

test("every bit of a seed counts, so that a time can be one", () => {
  const seeds = [5, 2 ** 32 + 5, 2 ** 33 + 5, 2 ** 52 + 5];
  const games = seeds.map((seed) => new Game({ width: 9, height: 9, mines: 10, seed }).reveal(0, 0));
  expect(games.map(({ seed }) => seed)).toEqual(seeds);
  expect(new Set(games.map((game) => game.toText())).size).toBe(4);
});

test("any sequence of moves shows what the plain game shows", () => {
  const actions = fc.constantFrom("reveal", "revealFree", "revealFree", "toggleFlag", "chord", "flagAround");
  const moves = fc.array(fc.tuple(actions, fc.nat()), { maxLength: 60, size: "max" });
  const symbols = { hidden: "?", flag: "F", mine: "*", exploded: "X", "wrong-flag": "!" };
  fc.assert(
    fc.property(games, moves, ({ options, first }, list) => {
      const mines = act(new Game(options), "reveal", first).mines();
      const game = Game.fromMines(
        mines.map((mine, at) => mine << (at % 8)),
        options.width,
      );
      const plain = plainGame(mines, options.width);
      for (const [name, number] of list) {
        const needsNumber = name === "chord" || name === "flagAround";
        const at = (needsNumber && [...plain.open][number % (plain.open.size + 1)]) || number % mines.length;
        if (name === "revealFree" && mines[at]) continue;
        const action = name.replace("Free", "");
        if (plain.status() === "playing") plain[action](at);
        act(game, action, at);
      }
      const expected = Array.from(mines, (_, at) => plain.cell(at));
      expect(cells(game)).toEqual(expected);
      expect(String(game).split("\n")).toEqual(
        expected
          .map((cell) => symbols[cell] ?? cell)
          .join("")
          .match(new RegExp(`.{${options.width}}`, "g")),
      );
      expect(game.flagCount).toBe(expected.filter((cell) => /flag/.test(cell)).length);
      expect(game.status).toBe(plain.open.size === 0 ? "ready" : plain.status());
    }),
    { numRuns: 250 },
  );
});

test("3BV and openings are the clicks that the plain game needs", () => {
  fc.assert(
    fc.property(games, ({ options, first }) => {
      const game = act(new Game(options), "reveal", first);
      const mines = game.mines();
      const plain = plainGame(mines, options.width);
      const click = (wanted) =>
        [...mines.keys()].filter((at) => !mines[at] && wanted(at) && !plain.open.has(at) && (plain.reveal(at) ?? true))
          .length;
      const openings = click((at) => plain.counts[at] === 0);
      expect(game.difficulty()).toEqual({ openings, threeBV: openings + click(() => true) });
    }),
    { numRuns: 300 },
  );
});

test("a lost game shows its mines and wrong flags, and a won one flags the rest", () => {
  const lost = fromRows("*.*.*").toggleFlag(0, 0).toggleFlag(1, 0).reveal(2, 0);
  expect(cells(lost)).toEqual(["flag", "wrong-flag", "exploded", "hidden", "mine"]);
  const won = fromRows("*..").reveal(2, 0);
  expect([won.status, won.flagCount, cells(won)]).toEqual(["won", 1, ["flag", 1, 0]]);
});

test("flagAround is one move, and goes by the count alone", () => {
  expect(Game.fromText("*..*").reveal(1, 0).toggleFlag(2, 0).flagAround(1, 0).changed()).toEqual([]);
  const row = Game.fromText("*.*..").reveal(1, 0);
  expect([String(row.flagAround(1, 0)), String(row.undo())]).toEqual(["F2F??", "?2???"]);
});

test("a nearly empty 2000×2000 board opens without recursion", () => {
  expect(new Game({ width: 2000, height: 2000, mines: 10, seed: 1 }).reveal(1000, 1000).status).toBe("won");
});

test("bad sizes and cells are named", () => {
  expect(() => new Game()).toThrow("options must be an object, not undefined");
  expect(() => new Game({ width: 3, height: 3, mines: 9 })).toThrow("mines");
  expect(() => new Game({ width: 0, height: 3, mines: 0 })).toThrow("width");
  expect(() => fromRows("..").reveal(2, 0)).toThrow("x must");
});
