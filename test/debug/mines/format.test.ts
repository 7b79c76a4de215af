import { expect, test } from "vitest";
import { checkMines, formatMinesCheck } from "../../../src/debug/index.js";
import { MISTAKES, solve } from "../../learners/kata.mjs";
import { randomFile } from "./random-file.js";

const FILE = randomFile(1, 12, 14);
const RIGHT = solve(FILE, {});
const sure = ({ mistakes }) => mistakes.filter(({ certainty }) => certainty !== "guess").flatMap(({ ids }) => ids);

test.each([
  ["a prompt with no line end", (text) => `Size: ${text.replaceAll("\n\n", "\nSize: \n")}Size: `],
  [
    "a prompt after each blank line",
    (text) => `${text.replaceAll("Field", "Rows and columns? Field")}Rows and columns? `,
  ],
  ["a debug line above each heading", (text) => text.replaceAll("Field", "n=3 m=4\nField")],
  ["a debug line under each heading", (text) => text.replaceAll(":\n", ":\n[3, 4]\n")],
  ["a debug line that looks like a heading", (text) => text.replace(/Field #(\d+)/g, "field $1\n$&")],
  ["a last line", (text) => `${text}Done.\n`],
])("%s is extra text, and nothing else", (_, spoil) => {
  expect(checkMines(FILE, spoil(RIGHT))).toMatchObject({ wrongCells: 0, mistakes: [{ ids: ["extra-text"] }] });
});

test("a debug line of numbers is blamed on no other fault", () => {
  expect(sure(checkMines(FILE, RIGHT.replaceAll("Field", "3 4\nField"))).join()).toMatch(/^(extra-text)?$/);
});

test.each([
  ["brackets", (row) => `[${[...row].join(" ")}]`, "extra-characters"],
  ["lists", (row) => JSON.stringify([...row]), "extra-characters"],
  ["an indent", (row) => `  ${row}`, "extra-characters"],
  ["spaces", (row) => [...row].join(" "), "spaces-between-cells"],
  ["a debug line after each row", (row) => `${row}\nrow done`, "extra-text"],
  ["a space after each row", (row) => `${row} `, "trailing-spaces"],
])("with %s, the counts are compared too, and both faults are reported", (_, print, id) => {
  const printed = (mistake) => solve(FILE, mistake).replace(/^[\d*]+$/gm, print);
  const right = checkMines(FILE, printed({}));
  expect(right).toMatchObject({ wrongCells: 0, unreadFields: 0, firstWrongLine: { fault: id } });
  expect(right.summary).toEqual([expect.stringMatching(/^The counts are right, but the format is wrong/)]);

  const wrong = checkMines(FILE, printed(MISTAKES["no diagonals"]));
  const { wrongCells, firstWrongCell, firstWrongLine } = checkMines(FILE, solve(FILE, MISTAKES["no diagonals"]));
  expect(firstWrongLine).toBeNull();
  expect(wrong).toMatchObject({ wrongCells, firstWrongCell, firstWrongLine: { line: right.firstWrongLine.line } });
  expect(sure(wrong)).toEqual(["no-diagonals", id]);
  expect(formatMinesCheck(wrong)).toMatch(new RegExp(`cells are wrong.*format is wrong too.*no-diagonals.*${id}`, "s"));
});

test("a debug line after a blank one is extra text", () => {
  const check = checkMines("1 1\n.\n0 0\n", "Field #1:\n0\n\ndebug: done\n");
  expect(check.mistakes).toMatchObject([{ ids: ["extra-text"], advice: expect.stringContaining("debug: done") }]);
});

test("rows that cannot be read are not called right, or wrong in their cells", () => {
  const check = checkMines("1 3\n*..\n0 0\n", "Field #1:\n*NaN0\n");
  expect(check).toMatchObject({ ok: false, wrongCells: 0, unreadFields: 1, mistakes: [], firstWrongLine: { line: 2 } });
  expect(formatMinesCheck(check)).not.toContain("are right");
});

test("the output for a spaced file is spaced", () => {
  const check = checkMines("1 3\n* . .\n0 0\n", "Field #1:\n* 1 1\n");
  expect(check).toMatchObject({ wrongCells: 1, firstWrongLine: null });
});

test("of several faults the first is named, and the next once that is mended", () => {
  const faults = [
    ["fields-misnumbered", (text) => text.replace("#1:", "#0:")],
    ["no-blank-line-between", (text) => text.replace("\n\n", "\n")],
    ["trailing-spaces", (text) => text.replace("#5:", "#5: ")],
    ["no-final-newline", (text) => text.trimEnd()],
  ];
  faults.forEach(([id], first) => {
    const output = faults.slice(first).reduce((text, [, spoil]) => spoil(text), RIGHT);
    expect(sure(checkMines(FILE, output))).toEqual([id]);
  });
});

test("a missing row is wrong cells, and hides no fault of format", () => {
  const check = checkMines(FILE, `${RIGHT.replace(/\n.+\n\n/, "\n\n")}\n`);
  expect([check.firstWrongCell.got, sure(check)]).toEqual([" ", ["blank-line-at-end"]]);
});

test.each([
  ['heading "Field #1"', (text) => text.replaceAll(":", "")],
  ['heading "Feld #1:"', (text) => text.replaceAll("Field", "Feld")],
  ['heading "Field #0:"', (text) => text.replace("#1:", "#0:")],
  ['line "Size: Field #1:"', (text) => `Size: ${text}`],
])("the advice quotes the %s", (words, spoil) => {
  expect(checkMines(FILE, spoil(RIGHT)).mistakes[0].advice).toContain(words);
});

test("counts that are printed as characters 0 to 8 are invisible", () => {
  const output = RIGHT.replace(/^[\d*]+$/gm, (row) => row.replace(/\d/g, (digit) => String.fromCharCode(digit)));
  expect(sure(checkMines(FILE, output))).toEqual(["invisible-characters"]);
});
