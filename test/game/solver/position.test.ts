import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Game, hint, PositionError, probabilities, readPosition } from "../../../src/game/index.js";
import { encode, thrownBy } from "../../helpers.js";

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
  [`"4x4x3","",,\n${written({}, ",")}`, {}],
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

const rowsOf = (game) =>
  Array.from({ length: game.height }, (_, y) => Array.from({ length: game.width }, (_, x) => game.cell(x, y)));

describe.each(["playing", "lost"])("a game that is %s", (status) => {
  const game = Game.fromText("*..*\n....\n..*.\n....").reveal(0, 3).toggleFlag(0, 0).toggleFlag(1, 0);
  if (status === "lost") game.reveal(3, 0);
  const saved = JSON.stringify(game, null, 2);

  test.each([
    ["its save", game.toJSON(), {}],
    ["its save's text", `\ufeff${saved}`, {}],
    ["its save's bytes", encode(saved), {}],
    ["a matrix of its cells", rowsOf(game), { mines: 3 }],
  ])("is the same position as %s", (_, position, options) => {
    expect(game.status).toBe(status);
    expect(readPosition(position).cells).toEqual(readPosition(game).cells);
    expect(probabilities(position, options)).toEqual(probabilities(game));
    expect(hint(position, options)).toEqual(hint(game));
  });

  test("is called damaged if its save is cut off", () => expect(() => hint(saved.slice(0, 99))).toThrow("damaged"));
});

test("a grid in braces is no save", () => expect(readPosition('{"rows": ["1?", "??"]}').height).toBe(2));

const size = fc.integer({ min: 3, max: 12 });
/** Played positions, as rows of characters, that have a clue beside a hidden cell. */
const positions = fc
  .record({ width: size, height: size, seed: fc.nat() })
  .map((options) => String(new Game({ ...options, mines: 3, firstReveal: "safe" }).reveal(0, 0)))
  .filter((text) => /\?[1-8]|[1-8]\?/.test(text))
  .map((text) => text.split("\n").map((row) => [...row]));
const lines = (write) => (rows) => rows.map(write).join("\n");
const read = (rows) => readPosition(rows.map((row) => row.join("")));

test.each([
  ["a sheet", "", lines((row) => row.join("\t"))],
  ["a sheet of spaces", " ", lines((row) => row.join("\t"))],
  ["a CSV", "", lines((row) => `${row.join(",")}\r`)],
  ["semicolons", " ", lines((row) => row.join("; "))],
  ["a quoted CSV", "", lines((row) => `"${row.join('","')}"`)],
  ["a table", " ", lines((row) => `| ${row.join(" | ")} |`)],
  ["a tight table", "", lines((row, y) => `${y === 1 ? "|---|---|\n" : ""}|${row.join("|")}|`)],
  ["a drawn table", " ", (rows) => `┌─┬─┐\n${rows.map((row) => `│${row.join("│")}│`).join("\n├─┼─┤\n")}\n└─┴─┘`],
  ["touching cells", " ", lines((row) => row.join(""))],
  ["JSON", "", JSON.stringify],
  ["a matrix", "", (rows) => rows],
])("blank cells of %s are cells, at the edges too", (_, blank, write) => {
  fc.assert(
    fc.property(
      positions,
      fc.constantFrom(["zero", "0"], ["hidden", "?"]),
      fc.boolean(),
      (rows, [name, cell], turn) => {
        if (turn) rows = rows.map((row) => row.toReversed()).toReversed();
        fc.pre(rows.some((row) => row.some((one, x) => x > 0 && one !== cell && row[x - 1] !== cell)));
        const written = write(rows.map((row) => row.map((one) => (one === cell ? blank : one))));
        const text = typeof written === "string" ? `${written}\n` : written;
        expect(readPosition(text, { [name]: " " }), JSON.stringify(text)).toEqual(read(rows));
      },
    ),
  );
});

test.each([
  ["a space between", (row) => row.join(" ")],
  ["a space after", (row) => `${row.join(" ")} `],
  ["two before", (row) => `  ${row.join("  ")}`],
  ["a frame", (row) => `| ${row.join(" ")} |`],
])("blank zeros are read among cells with %s", (_, write) => {
  fc.assert(
    fc.property(positions, (rows) => {
      const text = lines(write)(rows).replaceAll("0", " ");
      expect(readPosition(text, { zero: " " }), JSON.stringify(text)).toEqual(read(rows));
    }),
  );
});

test("blank hidden cells among spaces need a header", () => {
  expect(() => readPosition("1 1 1\n1   1", { hidden: " " })).toThrow("not clear which spaces are hidden cells");
  expect(readPosition("3x2x1\n1 1 1\n1   1", { hidden: " " })).toEqual(readPosition("3x2x1\n111\n1?1"));
  expect(readPosition("1 1", { hidden: " " }).cells).toEqual([1, "hidden", 1]);
});

test("a sheet's empty rows past the header's are none of the position's", () => {
  expect(readPosition("3x2x1,,\n,1,?\n,,\n,,\n,,,,\n", { zero: " " })).toEqual(readPosition("3x2x1\n01?\n000"));
});

test("nor are those above the header", () => {
  expect(readPosition("My game,,\r\n,,\r\n3x1x1,,\r\n,1,?\r\n", { zero: " " })).toEqual(readPosition("3x1x1\n01?"));
});

test.each(["\t\t\n1\t2\t1\n?\t?\t?", ",1,?\n,1,?", "1,?\n1,\n", "\t\t1\n1\t1\t?"])(
  "the blank cell in %j asks for an option",
  (text) => {
    const error = thrownBy(() => readPosition(text));
    expect([error.character, error.message]).toEqual([" ", expect.stringContaining("a cell is blank")]);
  },
);

const numbers = (from) => (at) => String(from + at);
const letters = (at) => String.fromCharCode(65 + at);
const wide = (cells) => cells.map((cell) => cell.padStart(2)).join(" ");

test.each([
  ["aligned", (label, cells) => wide([label, ...cells])],
  ["after a bar", (label, cells) => `${label.padStart(2)} | ${wide(cells)}${label ? "" : "\n---+-------"}`],
  ["after a colon", (label, cells) => `${(label && `${label}:`).padStart(3)} ${wide(cells)}`],
  ["in a CSV", (label, cells) => [label, ...cells].join(",")],
  ["in a sheet with a corner", (label, cells) => [label || "y/x", ...cells].join("\t")],
])("labels of rows and columns are passed over, %s", (_, write) => {
  const columns = fc.constantFrom(numbers(0), numbers(1), letters);
  fc.assert(
    fc.property(positions, columns, fc.nat(1), fc.constantFrom("", "My game\n\n"), (rows, column, from, title) => {
      const top = write("", [...rows[0].keys()].map(column));
      const text = `${title}${top}\n${lines((row, y) => write(String(from + y), row))(rows)}\n`;
      expect(readPosition(text), text).toEqual(read(rows));
    }),
  );
});

test.each([
  [",0,1,2\n0,,1,?\n1,,1,?", { zero: " " }],
  ["  1 2 3\n1 0 1 #\n2 0 1 #", { hidden: "#" }],
  ["  012\n0 01?\n1 01?", {}],
  ["    1   2   3\n  +---+---+---+\n1 | 0 | 1 | ? |\n  +---+---+---+\n2 | 0 | 1 | ? |\n  +---+---+---+", {}],
  ["    1   2   3\n  -------------\n1 |   | 1 | ? |\n  -------------\n2 |   | 1 | ? |", { zero: " " }],
  ["  a b c\n2 0 1 ?\n1 0 1 ?", {}],
])("the labels in %j are passed over", (text, options) => {
  expect(readPosition(text, options)).toEqual(readPosition("01?\n01?"));
});

test.each([
  ["  1 2 3\nA 0 1 ?\nB 0 1 ?", {}],
  ["|   | 1 | 2 |\n| 1 | 1 | ? |\n| 2 | 1 | ? |", { zero: " " }],
  ["  0 1 2\n0   1 ?\n1   1 ?", { zero: " " }],
  [" 012\n0 1?\n1 1?", { zero: " " }],
  ["1 ? ?\n2 ? ?\n3 ? ?", {}],
  ["3 0 1 ?\n2 0 1 ?\n1 0 1 ?\n  a b c", {}],
  ["1 0 1 ?\n2 0 1 ?\n  1 2 3\n", {}],
  ["0 1 2\n? ? ?", {}],
])("the labels in %j are named as the cause", (text, options) => {
  expect(() => hint(text, { ...options, mines: 1 })).toThrow(/labels/);
});

test("errors point at a header below a title, and at a cell of an indented row", () => {
  expect(thrownBy(() => hint("Help!\n 2x2x1\n 1 ?\n H F\n", { mines: 2 }))).toMatchObject({ line: 2, column: 2 });
  expect(thrownBy(() => hint("Help!\n2x2x1\n ? ?\n H 8\n"))).toMatchObject({ line: 4, column: 4 });
});

test("a title's number is no label", () => expect(readPosition("Day 12\n1 ? ? ? ?\n2 ? ? ? ?").width).toBe(5));

test("after a slip, clean text gives what it does under a title, which has no shortcut", () => {
  const outcome = (text, options) => {
    try {
      return readPosition(text, options);
    } catch (error) {
      return error.name;
    }
  };
  const forms = fc.tuple(fc.constantFrom("", " "), fc.constantFrom("\n", "\r\n"), fc.constantFrom("0", " ", "."));
  const slips = fc.tuple(fc.nat(), fc.nat(1), fc.constantFrom("", ..."?1FH\n\r 9é"));
  fc.assert(
    fc.property(positions, forms, slips, (rows, [gap, lineEnd, zero], [place, dropped, added]) => {
      const clean = rows.map((row) => row.join(gap).replaceAll("0", zero)).join(lineEnd);
      const at = place % clean.length;
      const text = clean.slice(0, at) + added + clean.slice(at + dropped);
      expect(outcome(text, { zero })).toEqual(outcome(`Position\n${text}`, { zero }));
    }),
    { numRuns: 200 },
  );
});
