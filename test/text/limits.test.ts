import { expect, test } from "vitest";
import { readPosition } from "../../src/game/index.js";
import { annotate, countMines, LimitError, readBoards } from "../../src/index.js";

const square = (cell) => Array(6000).fill(Array(6000).fill(cell));

test.each([
  ["readPosition", () => readPosition(`${"?".repeat(6000)}\n`.repeat(6000)), "2^25 cells"],
  ["annotate", () => annotate(square(".")), "2^25 cells"],
  ["countMines", () => countMines(square(0)), "2^25 cells"],
  ["a matrix", () => readPosition(Array(20_000).fill(new Uint8Array(20_000))), "256 MiB"],
])("%s refuses what the heap could not hold", (_, call, limit) => {
  expect(call).toThrow(expect.objectContaining({ constructor: LimitError, message: expect.stringContaining(limit) }));
});

test("text with more pieces to replace than are joined at once is read whole", () => {
  const rows = Array.from({ length: 3000 }, (_, y) => (y % 7 === 0 ? "*.." : "..."));
  const { boards } = readBoards(rows);
  expect(readBoards(rows.join("\r").replaceAll(".", "·")).boards).toEqual(boards);
  expect(readBoards(JSON.stringify(rows)).boards).toEqual(boards);
});

test("a line too long to be prose is never passed over", () => {
  expect(() => annotate(`${"word ".repeat(300_000)}\n*.`)).toThrow("might be a row");
});
