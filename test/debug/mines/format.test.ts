import { expect, test } from "vitest";
import { checkMines } from "../../../src/debug/index.js";
import { solve } from "../../learners/kata.mjs";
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

test("a header that is read as single digits gets no cause", () => {
  const misread = (file) => {
    const lines = file.split("\n");
    const fields = [];
    while (lines[0] && lines[0] !== "0 0") {
      const header = lines.shift();
      const [height, width] = [header[0], header[2]].map(Number);
      if (!(height > 0)) break;
      const rows = lines.splice(0, height).map((row) => row.slice(0, width));
      fields.push(solve(`${height} ${width}\n${rows.join("\n")}\n`, { firstField: fields.length + 1 }));
    }
    return fields.join("\n");
  };
  const files = ["1 15\n*..*.*...**..*.\n0 0\n", ...Array.from({ length: 8 }, (_, seed) => randomFile(seed, 3, 14))];
  const checks = files.map((file) => checkMines(file, misread(file))).filter(({ ok }) => !ok);
  expect(checks.length).toBeGreaterThan(5);
  expect(checks.flatMap(sure)).toEqual([]);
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

test("a fault is not named if undoing it leaves the form wrong", () => {
  expect(sure(checkMines(FILE, `${RIGHT.replace(/\n.+\n\n/, "\n\n")}\n`))).toEqual([]);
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
