import { expect, test } from "vitest";
import { annotateFields, InputError } from "../../src/index.js";
import { thrownBy } from "../helpers.js";

test.each([
  ["nothing", "", {}, ""],
  ["only the terminator", "0 0\n", {}, ""],
  ["two fields with no terminator", "1 1\n*\n1 1\n.\n", {}, "Field #1:\n*\n\nField #2:\n0\n"],
  ["a title and indentation", "\ufeffSample input\n\n  1 2\n  *.\n  0 0\n", {}, "Field #1:\n*1\n"],
  ["spaces as cells", "2 2\n  \n *\n \n0 0\n", { zero: " " }, "Field #1:\n11\n1*\n"],
  ["rows that look like headers", "2 2\n0 0\n0 1\n0 0\n", { mine: "1", empty: "0" }, "Field #1:\n1 1\n1 *\n"],
])("a file of %s is read", (_, text, options, expected) => expect(annotateFields(text, options)).toBe(expected));

test.each([
  ["3 2\n*.\n..\n0 0\n", 1, "says 3 rows, but the field has 2"],
  ["1 2\n0 0\n", 1, "the field has 0"],
  ["1 2\n*.\n..\n0 0\n", 3, "more rows than its header"],
  ["2 2\n*.\n...\n", 3, "has 3 cells, but its field's header says 2"],
  ["3 1\n*\n\n.\n.\n", 3, "blank line"],
  ["2 1\n*\n\n.\n", 1, "the field has 1"],
  ["0 3\n", 1, "at least one row"],
  ["999999 999999\n*\n", 1, "256 MiB"],
  ["1 1\n.\n0 0\n1 1\n*\n", 4, 'after "0 0"'],
  ["*.\n", 1, "expected a header"],
])("%j is refused at line %i", (text, line, message) => {
  const error = thrownBy(() => annotateFields(text));
  expect(error).toBeInstanceOf(InputError);
  expect([error.line, error.message]).toEqual([line, expect.stringContaining(message)]);
});

test("100,000 fields are all numbered", () => {
  expect(annotateFields(`${"1 2\n*.\n".repeat(100_000)}0 0\n`).endsWith("\n\nField #100000:\n*1\n")).toBe(true);
});
