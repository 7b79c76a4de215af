import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Game, probabilities, readPosition } from "../../../src/game/index.js";
import CASES from "../../cases/positions.json";
import { ENGINES, encode, thrownBy } from "../../helpers.js";
import { chancesOn, fittingBoards, randomPosition, smallPositions, toText } from "./plain.js";

const largestError = (found, expected) => Math.max(...expected.map((chance, at) => Math.abs(chance - found[at])));
const certainties = (chances) => Array.from(chances, (chance) => (chance === 0 || chance === 1 ? chance : null));

describe.each(ENGINES)("%s", (engine) => {
  test("gives the stored cases' chances", () => {
    for (const { rows, mines, probabilities: expected } of CASES) {
      const found = probabilities(rows.join("\n"), { mines, engine });
      if (expected) expect(largestError(found, expected.flat())).toBeLessThan(1e-12);
      expect(found.reduce((sum, chance) => sum + chance)).toBeCloseTo(mines, 9);
    }
  });

  test("agrees with a list of every board, or finds that there is none", () => {
    const slips = fc.option(fc.tuple(fc.nat(), fc.nat(4)), { freq: 2 });
    fc.assert(
      fc.property(smallPositions, slips, fc.constantFrom(0, 0, 0, 1, 3), (position, slip, extra) => {
        const cells = position.cells.map((cell, at, { length }) => (slip && at === slip[0] % length ? slip[1] : cell));
        const mines = position.mines + extra;
        const solve = () => probabilities(toText(cells, position.width), { mines, engine });
        const boards = fittingBoards({ ...position, cells }, mines);
        if (boards.length === 0) return void expect(thrownBy(solve).name).toBe("InputError");
        const expected = chancesOn(boards, cells);
        expect(largestError(solve(), expected)).toBeLessThan(1e-13);
        expect(certainties(solve())).toEqual(certainties(expected));
      }),
      { numRuns: 400 },
    );
  });

  // Each "?1?1??" holds one mine in its middle, or two at the ends of its clues, and has one cell that no clue touches.
  test("stays exact when the total forces an unlikely choice in each of many regions", () => {
    const solve = (mines) => probabilities("?1?1??".repeat(1500), { mines, engine });
    expect([...solve(1500).slice(0, 6)]).toEqual([0, 0, 1, 0, 0, 0]);
    expect(solve(1501)[0]).toBeCloseTo(1 / 3000, 14);
    expect(solve(4499)[2]).toBeCloseTo(1 / 3000, 14);
  });

  // At the board's own density, so few mines are rounded up to TINY. The count must be made again with other odds.
  test("stays exact when that choice is too unlikely for the first count", () => {
    expect(probabilities("?1?1??".repeat(6000), { mines: 6010, engine })[0]).toBeCloseTo(10 / 12000, 14);
  });

  // Between mined rows, each 7 or 4 has one mine more, left or right. So the whole chain has one of two patterns.
  test("calls nothing certain that is only very likely", () => {
    const wall = "?".repeat(2001);
    const chain = `${"?7".repeat(1000)}?`;
    const chances = probabilities([wall, chain, wall, wall].join("\n"), { mines: 4600, engine });
    expect(chances.filter((chance) => chance === 0 || chance === 1)).toHaveLength(1000);
  });
});

test("both engines give the same bits on scattered positions", () => {
  for (let seed = 0; seed < 20; seed++) {
    const { text, mines } = randomPosition(24, 20, 0.25, 0.2 + seed / 50, seed);
    expect(probabilities(text, { mines, engine: "wasm" })).toEqual(probabilities(text, { mines, engine: "ts" }));
  }
});

test("a game, its text, spaced text and a .mine file give the same, whatever the flags", () => {
  const game = new Game({ width: 9, height: 9, mines: 15, seed: 4 }).reveal(4, 4);
  const expected = probabilities(game);
  const text = String(game);
  const forms = [text, text.split("\n"), encode(text), text.replace(/(.)(?=.)/g, "$1 "), text.replaceAll("?", "F")];
  for (const form of forms) expect(probabilities(form, { mines: 15 })).toEqual(expected);
  expect(probabilities(`9x9x15\r\n${text.replaceAll("?", "H").replaceAll("\n", "\r\n")}\r\n`)).toEqual(expected);
  expect(probabilities(game.toggleFlag(text.indexOf("?") % 10, Math.floor(text.indexOf("?") / 10)))).toEqual(expected);
  expect(readPosition("3x1x1\n1FH")).toEqual({ width: 3, height: 1, mines: 1, cells: [1, "flag", "hidden"] });
});

test.each([
  ["?????\n?0???\n????4\n?????", 1, /the 4 at \(4, 2\) cannot be met with a total of 1 mine/],
  ["1?0???1?", 2, /Line 1, column 1: .*the 1 at \(0, 0\) and the 0 at \(2, 0\) cannot both be right/],
  ["?3", 1, /Line 1, column 2: .*the 3 at \(1, 0\) has 1 hidden neighbour/],
  ["??", 3, /no board has a total of 3 mines and 2 hidden cells/],
  ["2x2x1\n??", 1, /the header says 2×2 cells, but 2×1 follow/],
  ["2x1x1\n??", 2, /states 1 mine, not 2/],
  ["1*", 1, /unexpected character "\*"/],
  ["2 × 2 × 1\n??", 1, /the header says 2×2 cells/],
  ["", 0, /no position/],
])("%j with %i mines is refused with its cause", (text, mines, cause) => {
  const { name, message } = thrownBy(() => probabilities(text, { mines }));
  expect(name).toBe("InputError");
  expect(message).toMatch(cause);
});

test("bad arguments are named", () => {
  expect(() => probabilities([null], { mines: 1 })).toThrow(/^position\[0\] must/);
  expect(() => probabilities("1?")).toThrow(/^mines must be given/);
  expect(() => probabilities(null, { mines: 1 })).toThrow(/^position must/);
  expect(() => probabilities("1?", { mines: 0.5 })).toThrow(/^mines must/);
  expect(() => probabilities(Game.fromText("*."), { mines: 2 })).toThrow(/^mines must/);
});
