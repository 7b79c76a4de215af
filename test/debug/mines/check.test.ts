import { describe, expect, test } from "vitest";
import { soup } from "../../../src/bench/index.js";
import { checkMines, formatMinesCheck } from "../../../src/debug/index.js";
import { AROUND } from "../../learners/day23.mjs";
import { MISTAKES, solve } from "../../learners/kata.mjs";
import { randomFile } from "./random-file.js";

const FILE = randomFile(1, 12, 14);
const RIGHT = solve(FILE, {});
const sure = ({ mistakes }) => mistakes.filter(({ certainty }) => certainty !== "guess").flatMap(({ ids }) => ids);

test.each([
  ["blank line after the last field", "blank-line-at-end"],
  ["no blank line between fields", "no-blank-line-between"],
  ["fields count from 0", "fields-misnumbered"],
  ["no diagonals", "no-diagonals"],
  ["north-east counted twice", "neighbour-mistyped"],
  ["negative indices wrap", "edges-wrap"],
  ["rows run on into the next", "rows-run-on"],
  ["first column never looked at", "edges-skipped"],
  ["height bounds the columns", "rows-columns-confused"],
  ["the last field's mines linger", "mines-left-over"],
])("%s is named as %s, and nothing else is", (name, id) => {
  const check = checkMines(FILE, solve(FILE, MISTAKES[name]));
  expect([check.ok, sure(check)]).toEqual([false, [id]]);
});

test("any one neighbour missed, doubled or mistyped is named by its offset", () => {
  for (const [index, offset] of AROUND.entries()) {
    const typo = AROUND[(index + 3) % 8];
    for (const [around, words] of [
      [AROUND.toSpliced(index, 1), `misses .* \\(${offset.join(", ")}\\) of`],
      [[...AROUND, offset], `\\(${offset.join(", ")}\\) of a cell twice`],
      [AROUND.with(index, typo), `\\(${typo.join(", ")}\\) in place of \\S+ \\(${offset.join(", ")}\\)`],
    ]) {
      const [best] = checkMines(FILE, solve(FILE, { around })).mistakes;
      expect(best).toMatchObject({ certainty: "proven", advice: expect.stringMatching(words) });
    }
  }
});

const inside = (rows, x, y) => rows[y]?.[x] !== undefined;
test.each([
  ["edges-wrap", (rows, x, y) => rows.at(y % rows.length).at(x % rows[0].length)],
  ["edges-wrap", (rows, x, y) => rows[y]?.at(x)],
  ["edges-clamped", (rows, x, y) => rows[Math.max(0, y)]?.[Math.max(0, x)]],
  ["edges-wrap", (rows, x, y) => rows.at(y)?.[x]],
  ["rows-run-on", (rows, x, y) => rows.join("").at(y * rows[0].length + x)],
  ["rows-columns-confused", (rows, x, y) => rows.join("")[y * rows.length + x]],
  ["mines-left-over", (rows, x, y, earlier) => (rows[y] ?? earlier[y])?.[x]],
  ["empty-cells-counted", (rows, x, y) => rows[y]?.[x] === "." && "*"],
  ["edges-skipped", (rows, x, y) => (y < rows.length - 1 && x < rows[0].length - 1 ? rows[y]?.[x] : "")],
  ["rows-run-on", (rows, x, y) => rows[y] && rows.join("")[y * rows[0].length + x]],
  ["rows-columns-confused", (rows, x, y) => (y < rows[0].length ? rows[y]?.[x] : "")],
  ["rows-columns-confused", (rows, x, y) => rows[x]?.[y]],
  ["mines-left-over", (rows, x, y, earlier) => inside(rows, x, y) && (earlier[y]?.[x] === "*" ? "*" : rows[y][x])],
])("another form of %s is named", (id, cell) => {
  expect(sure(checkMines(FILE, solve(FILE, { cell })))).toEqual([id]);
});

test.each([
  ["edges-skipped", (rows, x, y) => rows.slice(y - 1, y + 2).flatMap((row) => [...row.slice(x - 1, x + 2)])],
  [
    "count-given-up",
    (rows, x, y) => {
      const cells = AROUND.map(([dx, dy]) => rows[y + dy]?.[x + dx]);
      return cells.slice(0, [...cells, undefined].indexOf(undefined));
    },
  ],
])("%s is named where it spoils a cell's whole count", (id, neighbours) => {
  const rows = soup({ width: 20, seed: 1 }).replaceAll("#", "*").trim().split("\n");
  const count = (x, y) => neighbours(rows, x, y).filter((cell) => cell === "*").length;
  const output = rows.map((row, y) => row.replace(/\./g, (_, x) => count(x, y)));
  expect(sure(checkMines(rows, output))).toEqual([id]);
});

test("the report claims of a proven cause only that no other known one fits", () => {
  const reportOn = (name) => formatMinesCheck(checkMines(FILE, solve(FILE, MISTAKES[name])));
  expect(reportOn("no diagonals")).toMatch(
    /only no-diagonals gives all the cells that were read\.\sAn unknown one may/,
  );
  expect(reportOn("fields count from 0")).not.toContain("An unknown one");
});

test("two mistakes in counting and one in format are named together", () => {
  const mistake = { ...MISTAKES["no diagonals"], ...MISTAKES["negative indices wrap"], end: "\n\n" };
  expect(sure(checkMines(FILE, solve(FILE, mistake)))).toEqual(["no-diagonals", "edges-wrap", "blank-line-at-end"]);
});

test.each([
  ["no-final-newline", (text) => text.trimEnd()],
  ["blank-line-at-start", (text) => `\n${text}`],
  ["blank-lines-between", (text) => text.replaceAll("\n\n", "\n\n\n")],
  ["blank-line-in-field", (text) => text.replaceAll(":\n", ":\n\n")],
  ["trailing-spaces", (text) => text.replace(/[\d*]$/gm, "$& ")],
  ["spaces-between-cells", (text) => text.replace(/^[\d*]+$/gm, (row) => [...row].join(" "))],
  ["invisible-characters", (text) => text.replace(/[\d*]$/gm, "$&\0")],
  ["invisible-characters", (text) => text.replaceAll("*", "\x1b[31m*\x1b[0m")],
  ["carriage-returns", (text) => text.replaceAll("\n", "\r\n")],
  ["heading-misspelt", (text) => text.replaceAll("Field #", "Field # ")],
  ["heading-misspelt", (text) => text.replaceAll(":", "")],
  ["heading-missing", (text) => text.replace(/^Field.*\n/gm, "")],
  ["fields-misnumbered", (text) => text.replace(/#\d+/g, "#1")],
  ["extra-field", (text) => `${text}\nField #13:\n`],
  ["fields-missing", (text) => `${text.split("\n\n")[0]}\n`],
  ["extra-text", (text) => `Enter the size:\n${text}`],
])("the format fault %s is proven, with the first wrong line", (id, spoil) => {
  const check = checkMines(FILE, spoil(RIGHT));
  expect(check).toMatchObject({ ok: false, wrongCells: 0, mistakes: [{ ids: [id], certainty: "proven" }] });
  expect(formatMinesCheck(check)).toMatch(/^The (counts are right, but the )?format is wrong, first in line \d+\./);
});

test.each([".", " "])("a zero printed as %j is named", (zero) => {
  const output = RIGHT.replace(/^[\d*]+$/gm, (row) => row.replaceAll("0", zero));
  expect(sure(checkMines(FILE, output))).toEqual(["zero-not-printed"]);
  expect(checkMines(FILE, output, { zero }).ok).toBe(true);
});

test.each([
  ["rows with no line ends", (text) => text.replace(/(?<=[\d*])\n/g, ""), ["rows-joined"]],
  ["a letter for a mine", (text) => text.replaceAll("*", "X"), []],
  ["a prompt that speaks of a field", (text) => `Enter a field:\n${text}`, ["extra-text"]],
])("%s: no other fault is proven", (_, spoil, ids) => {
  expect(sure(checkMines(FILE, spoil(RIGHT)))).toEqual(ids);
});

describe("a bare board", () => {
  const board = "*..\n...\n";

  test.each([
    "*10\n110\n",
    "*10\r\n110",
    "\ufeffResult:\n\n  *10\n  110\n\n",
    "* 1 0 \n1 1 0 \n",
    "['*10', '110']",
    "[['*', 1, 0],\n [1, 1, 0]]",
    "*10\n\n110\n\n",
    "*,1,0\n1,1,0\n",
    "Input:\n*..\n...\nOutput:\n*10\n110\n",
    "2 3\n*10\n110\n",
    "+---+\n|*10|\n|110|\n+---+\n",
    "┌───────┐\n│ * 1 0 │\n│ 1 1 0 │\n└───────┘\n",
    "    0 1 2\n0 | * 1 0\n1 | 1 1 0\n",
    "Result: ['*10', '110']\n",
    "Enter the board: *10\n110\n",
    "'*10\\n110'\n",
    "[*10 110]\n",
    '["*10"; "110"]\n',
    "['*', 1, 0, 1, 1, 0]\n",
    "[*][1][0]\n[1][1][0]\n",
    "Row 1: * 1 0\nRow 2: 1 1 0\n",
    "┌───┬───┬───┐\n│ * │ 1 │ 0 │\n├───┼───┼───┤\n│ 1 │ 1 │ 0 │\n└───┴───┴───┘\n",
    "Rows, please:\n> *..\n> ...\nCounts:\n  *10\n  110\nTook 0.125 ms\n",
  ])("is right when printed as %j, and wrong only in a cell that is changed", (output) => {
    expect(checkMines(board, output).ok).toBe(true);
    const spoilt = output.replace(/(?<=\*\W*)1/, "2");
    expect(checkMines(board, spoilt)).toMatchObject({ wrongCells: 1, firstWrongCell: { x: 1, y: 0, got: "2" } });
  });

  test("of spaces may have spaces for zeros", () => {
    expect(checkMines(["   ", "   ", "*  "], ["   ", "11 ", "*1 "]).ok).toBe(true);
  });

  test("with one wrong cell gets the cell, its neighbours, and no more than guesses", () => {
    const check = checkMines(board, "*10\n100\n");
    expect(check.firstWrongCell).toMatchObject({ field: null, x: 1, y: 1, expected: "1", got: "0" });
    expect(sure(check)).toEqual([]);
    const report = formatMinesCheck(check);
    expect(report).toContain(
      "row 2, column 2: expected 1, but got 0.\n\n  expected   actual\n  * 1 0      * 1 0\n  1[1]0      1[0]0",
    );
    expect(report.match(/^A guess/gm)).toHaveLength(3);
  });

  test.each(["", "*10\n", "*10\n110\n000\n", "*100\n110\n", "*..\n...\n", "1 * 1 0\n1 1 1 0\n", "*1\n01\n10\n"])(
    "is wrong when printed as %j",
    (output) => {
      expect(checkMines(board, output).ok).toBe(false);
    },
  );
});

test("line ends that Windows gave both files are no fault", () => {
  expect(checkMines(FILE.replaceAll("\n", "\r\n"), RIGHT.replaceAll("\n", "\r\n")).ok).toBe(true);
});

test("control characters in the output do not reach the report", () => {
  for (const output of [RIGHT.replace("1\n", "\x07\n"), `\x07an alarm\n${RIGHT}`]) {
    expect(formatMinesCheck(checkMines(FILE, output))).not.toContain("\x07");
  }
});

test("an output that is empty is called so", () => {
  expect([FILE, "*.\n"].map((board) => sure(checkMines(board, "")))).toEqual([["no-output"], ["no-output"]]);
});
