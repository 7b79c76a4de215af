import { inspect } from "node:util";
import { expect, test } from "vitest";
import { checkMines, testMines } from "../../../src/debug/index.js";
import { InputError } from "../../../src/index.js";
import { plainAnnotate } from "../../helpers.js";
import { randomFile } from "./random-file.js";

const eachCell = (rows, print) => rows.flatMap((row, y) => [...row].map((cell, x) => print(cell, x, y)));

/** Forms that the reader was not built for. */
const PRINTERS = {
  "a line for each cell": (rows) => eachCell(rows, (cell, x, y) => `(${y}, ${x}) -> ${cell}`).join("\n"),
  "a map from places": (rows) => `{${eachCell(rows, (cell, x, y) => `(${x}, ${y}): '${cell}'`).join(", ")}}`,
  "an enum's names": (rows) =>
    rows.map((row) => eachCell([row], (cell) => (cell === "*" ? "Mine('*')" : `Count(${cell})`)).join(" ")).join("\n"),
  "a row's length after it": (rows) => rows.map((row) => `string(${row.length}) "${row}" at 0x7f`).join("\n"),
  "a table in HTML": (rows) =>
    rows.map((row, y) => `<tr id="r${y}">${eachCell([row], (cell, x) => `<td id="c${x}">${cell}</td>`)}</tr>`).join(""),
};

function verdict(board, output) {
  try {
    return checkMines(board, output).ok ? "right" : "wrong";
  } catch (error) {
    if (error instanceof InputError && error.message.includes("cannot tell")) return "cannot tell";
    throw error;
  }
}

test.each(Object.entries(PRINTERS))("printed as %s, a board gets no false verdict", (_, print) => {
  for (let seed = 1; seed <= 20; seed++) {
    const board = randomFile(seed, 1, 8).split("\n").slice(1, -2);
    const right = plainAnnotate(board);
    const wrong = right.with(0, right[0].replace(/./, "9"));
    expect(verdict(board, print(right)), `seed ${seed}`).not.toBe("wrong");
    expect(verdict(board, print(wrong)), `seed ${seed}`).not.toBe("right");
  }
});

test.each(["Row 1: * 1 0 0\nRow 2: 1 1 0 0\n", "*10\n-110\n", "[*1 01 10]", "*10 0\n110 0\n", "1\n*10\n110\n"])(
  "%j holds the right cells among other things, so it gets a printer and no verdict",
  (output) => {
    expect(() => checkMines("*..\n...\n", output)).toThrow(/cannot tell.*In Python:.*In JavaScript:/s);
  },
);

const lines = (rows, print) => rows.map(print).join("\n");
const spaced = (row, gap = " ") => [...row].join(gap);
const nested = (rows) => rows.map((row) => [...row]);

test.each(
  Object.entries({
    "spaced rows": (rows) => lines(rows, (row) => `${spaced(row)} `),
    "padded columns": (rows) => lines(rows, (row) => `  ${spaced(row, "  ")}`),
    tabs: (rows) => lines(rows, (row) => spaced(row, "\t")),
    CSV: (rows) => lines(rows, (row) => spaced(row, ",")),
    "a list for each row": (rows) => lines(nested(rows), (row) => JSON.stringify(row)),
    JSON: (rows) => JSON.stringify(nested(rows)),
    "indented JSON": (rows) => JSON.stringify(nested(rows), null, 2),
    "Node's list of rows": (rows) => inspect(rows),
    "Node's list of lists": (rows) => inspect(nested(rows)),
    "Node's list of cells": (rows) => inspect([...rows.join("")], { maxArrayLength: null }),
    "a table": (rows) => lines(rows, (row) => `│ ${spaced(row, " │ ")} │`),
    "numbered rows": (rows) => lines(rows, (row, y) => `${y + 1} | ${spaced(row)}`),
    "labelled rows": (rows) => lines(rows, (row, y) => `Row ${y}: ${row}`),
    "a title and a time": (rows) => `Board 1\n${rows.join("\n")}\n\nTook 12 ms\nDone.\n`,
    "a count of mines after it": (rows) => `${rows.join("\n")}\nMines: 3\nTime: 0.5\n`,
    colour: (rows) => rows.join("\r\n").replace(/[1-9]/g, "\x1b[34m$&\x1b[0m"),
  }),
)("printed as %s, a right board passes and a wrong cell is found", (_, print) => {
  for (let seed = 1; seed <= 40; seed++) {
    const board = randomFile(seed, 1, seed % 2 ? 3 : 14)
      .split("\n")
      .slice(1, -2);
    const right = plainAnnotate(board);
    expect(checkMines(board, print(right)).ok, print(right)).toBe(true);
    const check = checkMines(board, print(right.with(-1, right.at(-1).replace(/.$/, "9"))));
    const cell = { x: board[0].length - 1, y: board.length - 1, got: "9" };
    expect(check, print(right)).toMatchObject({ wrongCells: 1, firstWrongCell: cell });
  }
});

test.each([
  "undefined",
  "None",
  "NaN NaN NaN",
  "[object Object]",
  "<nil>",
  "[]",
  "Row 3: undefined",
  "0 0 null",
  "000",
  "7",
])("%j after the rows is a fault or a question", (extra) =>
  expect(verdict("*..\n...\n", `*10\n110\n${extra}\n`)).not.toBe("right"),
);

test("a question names its line", () => {
  const asked = { code: "unread-board", line: 3, message: expect.stringContaining("line 3: undefined") };
  expect(() => checkMines("*..\n...\n", "*10\n110\nundefined\n")).toThrow(expect.objectContaining(asked));
});

test("a cell may take two places in a string", () => {
  const check = checkMines("💣..\n...\n", "💣 2 0\n1 1 0\n", { mine: "💣" });
  expect(check).toMatchObject({ wrongCells: 1, firstWrongCell: { x: 1, y: 0, expected: "1", got: "2" } });
});

test.each([
  ["*1\n11\n\n", "right"],
  ["|*1 |\n|11 |\n|   |\n", "right"],
  ["*1 \n1  \n   \n", "wrong"],
  ["* 1  \n1 1  \n     \n", "cannot tell"],
])("with blanks for zeros, %j is %s", (output, expected) => {
  expect(verdict(["*  ", "   ", "   "], output)).toBe(expected);
});

test("a test gives no verdict on a form that it cannot read", async () => {
  const solution = (input) => PRINTERS["a map from places"](plainAnnotate(input.trim().split("\n")));
  await expect(testMines(solution, { board: true })).rejects.toThrow(/cannot tell/);
});

test("a failure that has been shown stands, though the outputs after it cannot be read", async () => {
  let hasFailed = false;
  const solution = (input) => {
    const rows = plainAnnotate(input.trim().split("\n"));
    const isHard = /[4-8]/.test(rows.join(""));
    hasFailed ||= isHard;
    return hasFailed && !isHard ? PRINTERS["a map from places"](rows) : rows.join("\n").replace(/[4-8]/g, "3");
  };
  expect(await testMines(solution, { board: true })).toMatchObject({ ok: false, failure: "wrong" });
});
