import { expect, test } from "vitest";
import { annotate } from "../../src/index.js";
import { annotateSeries } from "../../src/mines/file.js";
import { encode } from "../helpers.js";

const read = (text) => String(Buffer.from(annotateSeries(encode(text), {})));

test("the command takes boards of one size, as generate prints them, and the library does not", () => {
  expect(read("*.\n..\n\n..\n.*\n")).toBe("*1\n11\n\n11\n1*");
  expect(read("*..\r\n\r\n..*\r\n")).toBe("*10\n\n01*");
  expect(() => annotate("*.\n..\n\n..\n.*\n")).toThrow("a blank line inside the grid");
});

test.each(["*.\n..\n\n..\n", "*.\n\n..\n"])("%j may be one board, and is refused", (text) => {
  expect(() => read(text)).toThrow("a blank line inside the grid");
});
