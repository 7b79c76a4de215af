import { describe, expect, test } from "vitest";
import { readPosition } from "../../src/game/index.js";
import { annotate, readBoards, solveDiffusion } from "../../src/index.js";

const FIELDS = "2 3\n...\n.*.\n1 1\n.\n\n2 2\n.*\n..\n0 0";

describe.each([",", ";", "\t"])("a sheet that pads its lines with %j", (separator) => {
  /** `cellsOf` parts a line of the grid. Words and numbers each have a cell. */
  function sheet(text, cellsOf) {
    const lines = text.split("\n").map((line) => (/[a-z ]/.test(line) ? line.split(" ") : cellsOf(line)));
    return lines.map((cells) => Array.from({ length: 5 }, (_, x) => cells[x]).join(separator)).join("\r\n");
  }

  test.each([
    ["a cell each", (row) => [...row]],
    ["a row each", (row) => [row]],
  ])("reads as the clean file does, with %s", (_, cellsOf) => {
    expect(readBoards(sheet(`Input\n\n${FIELDS}\n`, cellsOf)).boards).toEqual(readBoards(FIELDS).boards);
    expect(readBoards(sheet("Level 1\n\n*.\n..\n", cellsOf)).boards).toEqual(readBoards("*.\n..").boards);
    expect(solveDiffusion(sheet("\n.#\n..\n##\n\n", cellsOf))).toEqual({ part1: 9, part2: 4 });
    expect(readPosition(sheet("3x2x1\n111\n???\n", cellsOf))).toEqual(readPosition("3x2x1\n111\n???"));
  });

  test("keeps the blank cells that its headers count", () => {
    const text = sheet(`${FIELDS}\n`, (row) => [...row].map((cell) => cell.replace(".", "")));
    expect(readBoards(text).boards).toEqual(readBoards(FIELDS).boards);
  });
});

test.each(["\t\t\n*\t\t*\n\t\t\n", "*\t\t\n\t\t\n", "\t\t\n\t\t*\n", "\t*\n\t\n"])(
  "the rows of tabs in %j count, so a second sheet does not join it",
  (text) => {
    expect(readBoards(text).boards[0].height).toBe(text.split("\n").length - 1);
    expect(() => annotate(`${text}\n${text}`)).toThrow("a blank line inside the grid");
  },
);
