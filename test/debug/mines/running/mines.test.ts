import { expect, test } from "vitest";
import { testMines } from "../../../../src/debug/index.js";
import { plainAnnotate } from "../../../helpers.js";
import { MISTAKES, solve } from "../../../learners/kata.mjs";

const cellsIn = (input) => input.replace(/[^*.]/g, "").length;

test("a right solution passes, and the report says what was tried", async () => {
  const verdict = await testMines((input) => solve(input, {}));
  expect(verdict).toMatchObject({ ok: true, input: null, mistakes: [] });
  expect(verdict.report).toContain("100 by 100");
});

test.each(Object.keys(MISTAKES).slice(1))("%s is shrunk to 9 cells at most, and proven", async (name) => {
  const { ok, input, expected, got, mistakes } = await testMines((input) => solve(input, MISTAKES[name]));
  expect({ ok, expected, got }).toEqual({ ok: false, expected: solve(input, {}), got: solve(input, MISTAKES[name]) });
  expect(cellsIn(input)).toBeLessThanOrEqual(9);
  expect(mistakes.filter(({ certainty }) => certainty !== "guess")).toMatchObject([{ certainty: "proven" }]);
});

test("a program that fails only on large fields is told so", async () => {
  const { onlyWhen } = await testMines((input) =>
    /^\d\d| \d\d/m.test(input) ? solve(input, {}).replace(/.\n$/, "9\n") : solve(input, {}),
  );
  expect(onlyWhen).toMatch(/^Wrong on \d+ of \d+ inputs in which a field has ten or more rows or columns, and on none/);
});

test("wrong counts in a wrong format are both shrunk and proven", async () => {
  const bracketed = (input) => solve(input, MISTAKES["no diagonals"]).replace(/^[\d*]+$/gm, "[$&]");
  const { mistakes, report } = await testMines(bracketed);
  expect(mistakes).toMatchObject([{ ids: ["no-diagonals"], certainty: "proven" }, { ids: ["extra-characters"] }]);
  expect(report).toMatch(/One cell is wrong.*\nThe format is wrong too/);
});

test("a bare board is given in the solution's own characters", async () => {
  const annotate = (input) => plainAnnotate(input.slice(0, -1).replaceAll(" ", ".").split("\n"));
  const blank = (input) => annotate(input).map((row) => row.replaceAll("0", " "));
  expect((await testMines(blank, { board: true, empty: " ", zero: " " })).ok).toBe(true);
  expect(await testMines(blank, { board: true })).toMatchObject({
    input: ".\n",
    mistakes: [{ ids: ["zero-not-printed"] }],
  });
});

test("an exception is a crash, and is shrunk", async () => {
  const verdict = await testMines(async (input) => {
    if (input.includes("**")) throw new RangeError("two in a row");
    return solve(input, {});
  });
  expect(verdict).toMatchObject({ failure: "crash", input: "1 2\n**\n0 0\n" });
  expect(verdict.report).toContain("RangeError: two in a row");
});

test("a promise that never settles is a hang", async () => {
  const verdict = await testMines((input) => (input.includes("*") ? new Promise(() => {}) : solve(input, {})), {
    timeout: 0.02,
  });
  expect(verdict).toMatchObject({ failure: "hang", input: "1 1\n*\n0 0\n" });
});

test("the line that names an error is shown above a long stack trace", async () => {
  const { report } = await testMines(() => {
    throw new RangeError(`no such row${"\n  at somewhere".repeat(30)}`);
  });
  expect(report).toMatch(/RangeError: no such row\n {2}…\n +at somewhere/);
});

test("with a dot for a mine, a function that counts nothing fails", async () => {
  expect((await testMines((input) => input, { board: true, mine: "." })).ok).toBe(false);
});

test.each([
  ["Exercism's blanks", " ", " "],
  ["dots and zeros", ".", "0"],
])("a function on rows is tested with %s", async (_, empty, zero) => {
  const annotate = (rows) => {
    if (!rows.every((row) => row.replaceAll("*", "").replaceAll(empty, "") === "")) throw new Error("no such cell");
    return plainAnnotate(rows.map((row) => row.replaceAll(empty, "."))).map((row) => row.replaceAll("0", zero));
  };
  expect((await testMines(annotate, { rows: true })).ok).toBe(true);
  const capped = (rows) => annotate(rows).map((row) => row.replace(/[3-8]/g, "2"));
  expect(await testMines(capped, { rows: true })).toMatchObject({ ok: false, mistakes: [{ ids: ["count-capped"] }] });
});
