import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { soup } from "../../src/bench/soup.js";
import { annotate, annotateFields, Diffusion, InputError, LimitError, solveDiffusion } from "../../src/index.js";
import inputs from "../cases/inputs.json";
import pasted from "../cases/pasted.json";
import { ENGINES, elvesIn, encode, plainAnnotate, thrownBy } from "../helpers.js";

const CALLS = { annotate, annotateFields, solveDiffusion };

const size = fc.integer({ min: 1, max: 40 });
// With no empty cell spelled out, padding would be blank cells.
const grids = fc
  .record({ width: size, height: size, seed: fc.nat() })
  .map((recipe) => soup(recipe).trim().split("\n"))
  .filter((rows) => rows.join("").includes("."));
const padding = fc.constantFrom("", "", " ", "\t", " \t ");
const disguises = fc.record({
  mark: fc.constantFrom("", "\ufeff"),
  title: fc.constantFrom([], [`== ${"Título ".repeat(12)}==`]),
  above: fc.array(padding, { maxLength: 2 }),
  below: fc.array(padding, { maxLength: 3 }),
  indent: padding,
  pads: fc.array(padding, { minLength: 1, maxLength: 3 }),
  ends: fc.array(fc.constantFrom("\n", "\r\n", "\r"), { minLength: 1, maxLength: 3 }),
});

function disguise(rows, { mark, title, above, below, indent, pads, ends }) {
  const lines = [...title, ...above, ...rows.map((row, y) => indent + row + pads[y % pads.length]), ...below];
  return mark + lines.map((line, index) => (index === 0 ? "" : ends[index % ends.length]) + line).join("");
}

describe.each(ENGINES)("on the %s engine", (engine) => {
  test.each([...inputs, ...pasted])("$call: $name", ({ call, input, options, expected, error }) => {
    const takesBytes = typeof input === "string" && call !== "annotateFields";
    for (const given of takesBytes ? [input, encode(input)] : [input]) {
      const run = () => CALLS[call](given, { ...options, engine });
      if (error) expect(thrownBy(run)).toMatchObject({ name: "InputError", ...error });
      else expect(run()).toEqual(given !== input && call === "annotate" ? encode(expected) : expected);
    }
  });

  test("elves in any harmless disguise stand where they would in clean text", () => {
    fc.assert(
      fc.property(grids, disguises, (rows, how) => {
        expect([...Diffusion.from(disguise(rows, how), { engine }).positions()]).toEqual(elvesIn(rows.join("\n")));
      }),
      { numRuns: 300 },
    );
  });

  test("a board in any harmless disguise, alphabet and separator gives the clean counts", () => {
    const alphabets = fc.constantFrom(["*", "."], ["x", "-"], ["1", "0"], ["💣", "·"], [".", "o"]);
    const separators = fc.constantFrom("", "", " ", "\t", ",", ";");
    const zeros = fc.constantFrom("0", " ", "*", "∅");
    fc.assert(
      fc.property(grids, disguises, alphabets, separators, zeros, (grid, how, [mine, empty], separator, zero) => {
        const spell = (rows, symbols) =>
          rows.map((row) => [...row].map((cell) => symbols[cell] ?? cell).join(separator));
        const title = how.title.map((text) => text.toUpperCase());
        const text = disguise(spell(grid, { "#": mine, ".": empty }), { ...how, title });
        const plain = plainAnnotate(grid.map((row) => row.replaceAll("#", "*")));
        const expected = spell(plain, { "*": mine === "1" ? "*" : mine, 0: zero }).join("\n");
        expect(annotate(text, { engine, mine, empty, zero })).toBe(expected + (how.below.length > 0 ? "\n" : ""));
      }),
      { numRuns: 400 },
    );
  });

  test("arbitrary bytes give what a plain reading gives, or an error at its first fault", () => {
    const piece = fc.oneof(
      { weight: 12, arbitrary: fc.constantFrom(..."#..\n").map(encode) },
      { weight: 2, arbitrary: fc.constantFrom(..." \t\r\0é").map(encode) },
      { weight: 1, arbitrary: fc.uint8Array({ minLength: 1, maxLength: 1 }) },
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 16 }), (pieces) => {
        // Starting with a row rules out titles, indentation and separators, which the plain reading does not know.
        // Ending on one rules out footers.
        const bytes = Uint8Array.from([46, 46, 10, 46, ...pieces.flatMap((part) => [...part]), 10, 46, 46]);
        const lines = Buffer.from(bytes)
          .toString("latin1")
          .replace(/[ \t\r\n]+$/, "")
          .split(/[ \t,;]*(?:\r\n|\r|\n)/);
        const bad = lines.findIndex((line) => !/^[#.]+$/.test(line) || line.length !== lines[0].length);
        const read = () => [...Diffusion.from(bytes, { engine }).positions()];
        const count = () => String(Buffer.from(annotate(bytes, { engine, mine: "#" }))).split("\n");
        if (bad < 0) {
          expect(read()).toEqual(elvesIn(lines.join("\n")));
          const counts = plainAnnotate(lines.map((line) => line.replaceAll("#", "*")));
          expect(count()).toEqual(counts.map((row) => row.replaceAll("*", "#")));
          return;
        }
        for (const error of [thrownBy(read), thrownBy(count)]) {
          // Of rows of unequal length, the first may be the odd one.
          expect(/^[#.]+$/.test(lines[bad]) ? [1, bad + 1] : [bad + 1]).toContain(error.line);
          if (/^[#.]+[^#.]/.test(lines[bad])) expect(error.column).toBe(lines[bad].search(/[^#.]/) + 1);
        }
      }),
      { numRuns: 2000 },
    );
  });

  test("any text at all gives a result or an InputError", () => {
    const texts = fc.string({ unit: fc.constantFrom(..."#*..  \n\n\r\t,[]|'`…\x1b012x\ufeff💣\ud800"), maxLength: 14 });
    fc.assert(
      fc.property(texts, fc.constantFrom(solveDiffusion, annotate, annotateFields), (text, call) => {
        try {
          call(text, { engine });
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
          expect(error.line).toBeLessThanOrEqual(text.split(/\r\n|\r|\n/).length);
        }
      }),
      { numRuns: 4000 },
    );
  });
});

const PUZZLE = soup({ width: 73, seed: 1 });

test.each([
  ["lost its start", PUZZLE.slice(3), "Line 1, column 71: this row has 70 cells, but most rows have 73. Was the start"],
  ["is cut off", PUZZLE.slice(0, 1000), /Line 14, column 39: .* cut off/],
  ["is wrapped", PUZZLE.replace(/.{60}/g, "$&\n"), /Line 2, column 14: .* wrapped/],
  ["is wrapped twice", PUZZLE.replace(/.{30}/g, "$&\n"), /Line 3, column 14: .* wrapped/],
  ["lost a line end", PUZZLE.replace("\n", ""), /Line 1, column 74: .* joined/],
  ["lost a cell", PUZZLE.slice(0, 200) + PUZZLE.slice(201), /Line 3, column 73: .* lost some/],
  ["is trimmed of its ground", PUZZLE.replace(/\.+$/gm, ""), /written in full/],
])("a paste that %s is refused, with the odd row and the cause", (_, text, message) => {
  for (const engine of ENGINES) {
    expect(() => solveDiffusion(text, { engine })).toThrow(message);
    expect(() => annotate(text, { engine, mine: "#", empty: "." })).toThrow(message);
  }
});

test.each([",#\n,,\n#,#,,\n", "\t#\n\t\t\n#\t#\n"])("rows may be ragged where ground is blank: %j", (text) => {
  expect(solveDiffusion(text)).toEqual(solveDiffusion(".#\n..\n##"));
});

test("rows that kept their line ends are rows", () => expect(annotate(["*.\r\n", "..\n"])).toEqual(["*1", "11"]));

test.each([[[]], [[""]], ["\r\n\n"], [encode("\n")]])("no cells come back as they went in: %j", (board) => {
  expect(annotate(board)).toEqual(board);
});

test.each([
  ["the character and its place", () => solveDiffusion("..\n.o\n"), 'Line 2, column 2: unexpected character "o".'],
  ["an excerpt", () => solveDiffusion(`${".".repeat(99)}o${".".repeat(99)}`), /\n {2}…\.{30}o\.{29}…\n {33}\^$/],
  ["an invisible character's code point", () => solveDiffusion(".\u200b."), "U+200B"],
  ["control characters escaped", () => solveDiffusion(".\x1b[2J\x9b"), ".\\u{1B}[2J\\u{9B}"],
  ["uneven indentation", () => solveDiffusion("..\n ..\n"), "indent all rows alike"],
  ["that a space is not ground", () => solveDiffusion("# #\n#\n"), 'A space is no cell here. Write "."'],
  ["both lengths", () => annotate("*..\n..\n"), "has 2 cells, but the first row has 3"],
  ["the options", () => annotate("x.\n"), "mine and empty options"],
  ["a changed separator", () => annotate("*,.\n.;.\n"), 'Expected "," between cells'],
  ["a title with no grid", () => annotate("Level 1\n"), "No grid follows"],
])("an error shows %s", (_, call, message) => expect(call).toThrow(message));

test("an input past 256 MiB is refused", () => {
  const error = thrownBy(() => annotate(new Uint8Array(256 * 2 ** 20 + 1)));
  expect(error).toBeInstanceOf(LimitError);
  expect(error.message).toContain("256 MiB");
  expect(() => solveDiffusion(Array(300).fill(".".repeat(2 ** 20)))).toThrow(LimitError);
});
