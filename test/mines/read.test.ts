import { expect, test } from "vitest";
import { readBoards } from "../../src/index.js";

test("a file of fields gives a board for each", () => {
  expect(readBoards("1 2\n*.\n2 1\n.\n*\n0 0\n")).toMatchObject({
    isMultiField: true,
    boards: [
      { width: 2, height: 1, mines: Uint8Array.of(1, 0) },
      { width: 1, height: 2, mines: Uint8Array.of(0, 1) },
    ],
  });
});

test("in digits, a first line is a header only if it could not be a row", () => {
  const digits = { mine: "1", empty: "0" };
  expect(readBoards("2 4\n1000\n0000\n0 0\n", digits)).toMatchObject({ isMultiField: true, boards: [{ width: 4 }] });
  expect(readBoards("1 0\n0 0\n", digits)).toMatchObject({ isMultiField: false, boards: [{ height: 2 }] });
  expect(readBoards("1: 0,0\n2: 1,0\n", digits)).toMatchObject({ isMultiField: false, boards: [{ height: 2 }] });
});

test("blank text has no boards", () => expect(readBoards("\n").boards).toEqual([]));

test.each([
  ["a title, indentation and CRLF", "Level 1\r\n  * .\r\n  . .\r\n", [1, 1], "Level 1\r\n  * .\r\n  . *\r\n"],
  ["an ellipsis", "…*\n…*", [1, 1], "…*\n.*.*"],
  ["colours", "\x1b[31m*\x1b[0m.", [0, 0], "\x1b[31m.\x1b[0m."],
  ["a list", '[["*", "."], [".", "."]]', [0, 1], '[["*", "."], ["*", "."]]'],
  ["a blank cell to fill", "*,,\n,,\n", [1, 1], "*,,\n,*,\n"],
  ["a cell to leave blank", "*\t\t*\n", [0, 0], "\t\t*\n"],
  ["spaces for cells", "* \n  \n", [0, 0], "  \n  \n"],
  ["only mines", "**\n", [1, 0], "*.\n"],
  ["a second field", "1 1\n*\n1 2\n..\n0 0\n", [1, 0, 1], "1 1\n*\n1 2\n.*\n0 0\n"],
  ["spaces that would become cells", "Level 1\n* .\n", [1, 0], "Level 1\n**\n"],
])("toggling keeps the text around it: %s", (_, text, cell, expected) => {
  expect(readBoards(text).toggle(...cell)).toBe(expected);
});

test.each([
  ["x must", [2, 0]],
  ["y must", [0, -1]],
  ["index must", [0, 0, 1]],
])("toggling outside the board says what %s be", (message, cell) => {
  expect(() => readBoards("*.").toggle(...cell)).toThrow(message);
});
