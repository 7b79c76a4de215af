import { beforeEach, describe, expect, test, vi } from "vitest";
import { readPosition } from "../../src/game/index.js";
import { annotate, annotateFields, Diffusion, readBoards } from "../../src/index.js";
import { annotateFile } from "../../src/mines/file.js";
import { parseBoards } from "../../src/mines/parse.js";
import { findRows } from "../../src/text/find-rows.js";
import { ENGINES, encode } from "../helpers.js";

vi.mock("../../src/text/find-rows.js", { spy: true });
vi.mock("../../src/mines/parse.js", { spy: true });
beforeEach(() => {
  vi.clearAllMocks();
});

describe.each(ENGINES)("on the %s engine", (engine) => {
  const read = (text) => [
    annotate(text.replaceAll("#", "*"), { engine }).trim(),
    String(Buffer.from(annotateFile(encode(text), { engine, mine: "#" }))).trim(),
    String(Diffusion.from(text, { engine })),
  ];
  const results = ["*21\n12*", "#21\n12#", "#..\n..#"];

  test.each(["#..\n..#\n", "#..\n..#", "#..\r\n..#\r\n", "#..\r\n..#", "\ufeff#..\r\n..#\r\n\r\n"])(
    "%j is never parsed",
    (text) => {
      expect(read(text)).toEqual(results);
      expect(findRows).not.toHaveBeenCalled();
    },
  );

  test("but text with a title is", () => {
    expect(read("Title\n#..\n..#\n")).toEqual(results);
    expect(findRows).toHaveBeenCalledTimes(3);
  });
});

test.each(["\n", "\r\n"])("clean fields, boards and positions with %j are never parsed", (lineEnd) => {
  const ended = (text) => text.replaceAll("\n", lineEnd);
  expect(annotateFields(ended("1 2\n10\n\n1 1\n0\n"), { mine: "1", empty: "0" })).toBe(
    "Field #1:\n*1\n\nField #2:\n0\n",
  );
  expect(readBoards(ended("1 2\n*.\n0 0\n")).boards).toEqual(readBoards(ended("* .\n")).boards);
  expect(readPosition(ended("2x2x1\n1 ?\n0 F")).cells).toEqual(
    readPosition(ended("1#\n F"), { hidden: "#", zero: " " }).cells,
  );
  expect(annotate(ended("* .\n. .\n"), { zero: "∅" })).toBe("* 1\n1 1\n");
  expect(parseBoards).not.toHaveBeenCalled();
  expect(findRows).not.toHaveBeenCalled();
});
