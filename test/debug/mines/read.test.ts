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

test.each(["Row 1: * 1 0 0\nRow 2: 1 1 0 0\n", "*10\n-110\n", "[*1 01 10]"])(
  "%j holds the right cells among other things, so it gets a printer and no verdict",
  (output) => {
    expect(() => checkMines("*..\n...\n", output)).toThrow(/cannot tell.*In Python:.*In JavaScript:/s);
  },
);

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
