import { deepStrictEqual } from "node:assert";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { soup } from "../../src/bench/soup.js";
import { annotate, countMines } from "../../src/index.js";
import { ENGINES, encode, plainAnnotate, plainCounts } from "../helpers.js";

const boardRows = (recipe) => soup(recipe).replaceAll("#", "*").trim().split("\n");
const boards = fc.record({
  width: fc.integer({ min: 1, max: 67 }),
  height: fc.integer({ min: 1, max: 7 }),
  density: fc.constantFrom(0, 0.2, 0.6, 1),
  seed: fc.nat(),
});

describe.each(ENGINES)("the %s engine matches a plain count", (engine) => {
  function compare(recipe) {
    const rows = boardRows(recipe);
    const expected = plainAnnotate(rows);
    deepStrictEqual(annotate(rows, { engine }), expected);
    deepStrictEqual(annotate(encode(`${rows.join("\r\n")}\r\n`), { engine }), encode(`${expected.join("\n")}\n`));
    const mines = Uint8Array.from(rows.join(""), (cell, at) => (cell === "*" ? 1 + (at % 255) : 0));
    deepStrictEqual(countMines(mines, recipe.width, { engine }), plainCounts(mines, recipe.width));
  }

  test("for nested arrays", () => {
    fc.assert(
      fc.property(boards, (recipe) => {
        const cells = boardRows(recipe).map((row) => [...row]);
        deepStrictEqual(
          annotate(cells, { engine }),
          plainAnnotate(boardRows(recipe)).map((row) => [...row]),
        );
        const flags = cells.map((row) => row.map((cell) => cell === "*"));
        const counts = countMines(flags, { engine });
        deepStrictEqual(counts.flat(), [...plainCounts(flags.flat(), recipe.width)]);
        deepStrictEqual(countMines(flags.map((row) => row.map((flag) => (flag ? -1 : 0)))), counts);
      }),
    );
  });

  test("into `out` that is the same shared memory under another buffer", () => {
    const mines = new Uint8Array(1024 * 600).map((_, at) => +(at % 7 === 0));
    const shared = new Uint8Array(new SharedArrayBuffer(mines.length));
    shared.set(mines);
    countMines(shared, 1024, { engine, out: structuredClone(shared) });
    expect(Buffer.compare(shared, countMines(mines, 1024))).toBe(0);
  });

  test("at every width around a vector's, after a job that left mines in memory", () => {
    const full = boardRows({ width: 100, density: 1 });
    fc.assert(
      fc.property(boards, (recipe) => {
        annotate(full, { engine });
        compare(recipe);
      }),
      { numRuns: 400 },
    );
  });

  test.each([
    [511, 512],
    [511, 513],
    [512, 513],
    [1, 270_000],
    [270_000, 2],
  ])("across bands, at %i×%i", (width, height) => compare({ width, height, density: 0.3 }));

  test("and notices one wrong byte anywhere", () => {
    fc.assert(
      fc.property(boards, fc.nat(), fc.nat(), (recipe, x, y) => {
        const rows = [...boardRows({ ...recipe, width: recipe.width + 1 }), ".".repeat(recipe.width + 1)];
        const [column, line] = [x % rows[0].length, y % rows.length];
        rows[line] = `${rows[line].slice(0, column)}?${rows[line].slice(column + 1)}`;
        const where = { name: "InputError", line: line + 1, column: column + 1 };
        expect(() => annotate(rows, { engine, empty: "." })).toThrow(expect.objectContaining(where));
      }),
    );
  });

  test("into `out`, even where that overlaps the mines", () => {
    const mines = Uint8Array.from({ length: 400 * 400 }, (_, at) => +(at % 7 === 0));
    const expected = plainCounts(mines, 400);
    const buffer = new Uint8Array(mines.length + 3);
    for (const offset of [0, 3]) {
      buffer.set(mines);
      const out = buffer.subarray(offset, offset + mines.length);
      expect(countMines(buffer.subarray(0, mines.length), 400, { engine, out })).toBe(out);
      deepStrictEqual(out, expected);
    }
  });

  test("and later jobs leave a result alone", () => {
    const first = annotate(encode("*.\n"), { engine });
    annotate(boardRows({ width: 700 }), { engine });
    expect(first).toEqual(encode("*1\n"));
  });
});

test("no cells give no counts", () => expect(countMines(new Uint8Array(0), 0)).toEqual(new Uint8Array(0)));

test.each([
  ["mines", TypeError, () => countMines([0, 1], 2)],
  ["mines[1]", RangeError, () => countMines([[0, 1], [0]])],
  ["mines[0][1]", TypeError, () => countMines([[0, "1"]])],
  ["options", TypeError, () => countMines([[0]], null)],
  ["options", TypeError, () => countMines(new Uint8Array(4), 2, null)],
  ["options", TypeError, () => annotate("*.", null)],
  ["board", TypeError, () => annotate(7)],
  ["board[1]", TypeError, () => annotate([["*"], "."])],
  ["board[0][0]", TypeError, () => annotate([[1]])],
  ["width", RangeError, () => countMines(new Uint8Array(4), 0)],
  ["width", RangeError, () => countMines(new Uint8Array(4), 3)],
  ["out", RangeError, () => countMines(new Uint8Array(4), 2, { out: new Uint8Array(3) })],
  ["out", TypeError, () => countMines(new Uint8Array(4), 2, { out: [] })],
  ["zero", RangeError, () => annotate(".", { zero: "" })],
  ["mine", RangeError, () => annotate(".", { mine: "\n" })],
  ["empty", TypeError, () => annotate(".", { empty: 0 })],
  ["differ", RangeError, () => annotate(".", { mine: "x", empty: "x" })],
])("a bad argument is named: %s", (name, type, call) => {
  expect(call).toThrow(type);
  expect(call).toThrow(name);
});
