import { deepStrictEqual } from "node:assert";
import fc from "fast-check";
import { expect, test } from "vitest";
import { soup } from "../../src/bench/soup.js";
import { annotate, annotateFields, InputError, readBoards } from "../../src/index.js";
import { ENGINES, thrownBy } from "../helpers.js";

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

const side = fc.oneof({ weight: 30, arbitrary: fc.integer({ min: 1, max: 35 }) }, fc.constant(600));
const files = fc.record({
  recipes: fc.array(fc.record({ width: side, height: side, seed: fc.nat() }), { minLength: 1, maxLength: 12 }),
  lineEnd: fc.constantFrom("\n", "\r\n"),
  gap: fc.constantFrom("", "\n"),
  options: fc.constantFrom({}, { mine: "x", empty: "-", zero: "_" }, { mine: "1", empty: "0" }, { empty: " " }),
});

function write({ recipes, lineEnd, gap, options: { mine = "*", empty = "." } }) {
  const draw = (recipe) => soup(recipe).replace(/[#.]/g, (cell) => (cell === "#" ? mine : empty));
  const fields = recipes.map((recipe) => `${recipe.height} ${recipe.width}\n${draw(recipe)}${gap}`);
  return `${fields.join("")}0 0\n`.replaceAll("\n", lineEnd);
}

function outcome(read) {
  try {
    return read();
  } catch (error) {
    return error.name;
  }
}

test.each(ENGINES)("on %s, a clean file gives what it does under a title, which has no shortcut", (engine) => {
  const slips = fc.option(fc.tuple(fc.nat(), fc.nat(1), fc.constantFrom("", ..."*.01 \n\ré")), { freq: 2 });
  fc.assert(
    fc.property(files, slips, (file, slip) => {
      const clean = write(file);
      const at = slip ? slip[0] % clean.length : 0;
      const text = slip ? clean.slice(0, at) + slip[2] + clean.slice(at + slip[1]) : clean;
      const options = { ...file.options, engine };
      const readings = [(text) => annotateFields(text, options), (text) => readBoards(text, options).boards];
      for (const read of readings) {
        deepStrictEqual(
          outcome(() => read(text)),
          outcome(() => read(`Sample\n${text}`)),
        );
      }
    }),
    { numRuns: 150 },
  );
});

test.each(ENGINES)("on %s, fields are counted across bands, and one wider than a band", (engine) => {
  const recipes = Array.from({ length: 60 }, (_, seed) => ({ width: 90 + seed, height: 50, seed }));
  recipes.splice(30, 0, { width: 50_000, height: 8 });
  const expected = recipes.map((recipe, index) => {
    return `Field #${index + 1}:\n${annotate(soup(recipe).replaceAll("#", "*"))}`;
  });
  deepStrictEqual(
    annotateFields(write({ recipes, lineEnd: "\n", gap: "", options: {} }), { engine }),
    expected.join("\n"),
  );
});
