import { expect, test } from "vitest";
import { hint, PositionError, probabilities, readPosition } from "../../../src/game/index.js";
import { thrownBy } from "../../helpers.js";

const PLAIN = "001?\n001?\n111?\n????";
const written = (characters, gap = "") =>
  PLAIN.split("\n")
    .map((row) => [...row].map((cell) => characters[cell] ?? cell).join(gap))
    .join("\n");
const matrix = (hidden) => PLAIN.split("\n").map((row) => [...row].map((cell) => (cell === "?" ? hidden : +cell)));

test.each([
  [written({ "?": ".", 0: " " }), { hidden: ".", zero: " " }],
  [written({ "?": "#", 0: "." }, " "), { hidden: "#", zero: "." }],
  [written({ "?": "x", 0: "." }), { hidden: "X", zero: "." }],
  [`4x4x3\n${written({ "?": "x" })}`, { hidden: "x" }],
  [`4x4x3\r\n${written({ "?": "h" }).replace("h", "m")}\n0.726042\n`, {}],
  [written({ "?": "⬜", 0: "0️⃣", 1: "1️⃣" }).replace("⬜", "⬜\ufe0f"), { hidden: "⬜" }],
  [written({ "?": "👍🏽", 0: "🟦", 1: "1️⃣" }, " "), { hidden: "👍🏽", zero: "🟦" }],
  [matrix(10), { hidden: 10 }],
  [matrix(-1).map((row) => Int8Array.from(row)), { hidden: -1 }],
  [JSON.stringify(matrix(-1)), { hidden: -1 }],
  [`💣 My game 💣\n\n${PLAIN}`, {}],
  [readPosition(PLAIN), {}],
])("%j is read with %j", (position, options) => {
  expect(readPosition(position, options).cells).toEqual(readPosition(PLAIN).cells);
  expect(hint(position, { ...options, mines: 3 })).toEqual(hint(PLAIN, { mines: 3 }));
});

test("a flag may be any character or number, and a row that looks like a header is a row", () => {
  expect(readPosition("1🚩f", { flag: "🚩" }).cells).toEqual([1, "flag", "flag"]);
  expect(readPosition([[1, 11, 10]], { hidden: 10, flag: 11 }).cells).toEqual([1, "flag", "hidden"]);
  expect(readPosition("1x1x1\n11211", { hidden: "x" })).toMatchObject({ height: 2, mines: null });
});

test.each([
  ["4x2x1\n..1x\n..1x", ".", 2, 1],
  ["1,x,2\n1,x,x", "x", 1, 3],
  ["My game\n\n1 # #\n# # #", "#", 3, 3],
  ["1👍🏽\n11", "👍🏽", 1, 2],
  ["⬜⬜\n1️⃣1️⃣", "⬜", 1, 1],
  ["1?x?\n1??", "x", 1, 3],
  ["[[0, 1, 10], [0, 1, 10]]", "10", 1, 9],
  [[[0, 1, -1]], "-1", 1, 3],
])("%j is refused for its %j, with the options to give", (position, character, line, column) => {
  const error = thrownBy(() => readPosition(position));
  expect(error).toMatchObject({ name: "InputError", character, line, column });
  expect(error.message).toContain("give the option hidden, zero or flag");
});

test.each(["4x2x1\n001?\n001??", "1,x,2\n1,x,x,x"])(
  "%j is refused for its row's length, not its header or commas",
  (text) => {
    expect(() => readPosition(text)).toThrow(/this row has \d cells/);
  },
);

test.each([
  [{ hidden: "ab" }, "hidden must be one character"],
  [{ zero: "3" }, "zero must not be"],
  [{ hidden: "x", flag: "X" }, "flag must differ from hidden"],
])("the options %j are refused", (options, message) => {
  expect(() => readPosition("1?", options)).toThrow(message);
});

test("a clash lists all its clues, in any form of position", () => {
  const clues = [0, 2].map((x) => ({ x, y: 0 }));
  for (const position of ["1#0###1#", [[1, "#", 0, "#", "#", "#", 1, "#"]], readPosition("1?0???1?")]) {
    const error = thrownBy(() => probabilities(position, { mines: 2, hidden: "#" }));
    expect([error instanceof PositionError, error.clues]).toEqual([true, clues]);
  }
});
