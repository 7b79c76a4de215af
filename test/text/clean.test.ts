import { beforeEach, describe, expect, test, vi } from "vitest";
import { annotate, Diffusion } from "../../src/index.js";
import { annotateFile } from "../../src/mines/file.js";
import { findRows } from "../../src/text/find-rows.js";
import { ENGINES, encode } from "../helpers.js";

vi.mock("../../src/text/find-rows.js", { spy: true });
beforeEach(() => {
  findRows.mockClear();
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
