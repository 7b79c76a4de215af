import fc from "fast-check";
import { expect, test } from "vitest";
import { soup } from "../../src/bench/soup.js";
import { parseText } from "../../src/diffusion/parse.js";
import { annotate, annotateFields, Diffusion, readBoards } from "../../src/index.js";
import { elvesIn, thrownBy } from "../helpers.js";

const quoted = (text) => `"${text}"`;
const each = (write) => (rows) => rows.map((row) => write([...row])).join("\n");
const blanked = (separator) => each((cells) => cells.join(separator).replaceAll(".", ""));
const numbered = (write) => (text) => text.split("\n").map(write).join("\n");

/** Ways to write rows a line each. */
const LINES = [
  ...["", " ", "  ", "\t", ",", ", ", ";", "; "].map((separator) => each((cells) => cells.join(separator))),
  each((cells) => cells.map(quoted).join(",")),
  each((cells) => `${cells.join(",")},`),
  each((cells) => `${quoted(cells.join(""))},`),
  each((cells) => `['${cells.join("', '")}']`),
  each((cells) => `| ${cells.join(" ")} |`),
  blanked(","),
];
const MARGINS = [
  (text) => text,
  numbered((line, y) => `${String(y + 8).padStart(3)}: ${line}`),
  numbered((line, y) => `${String(y + 1).padStart(6)}\t${line}`),
  numbered((line) => `\u00a0\u00a0${line}`),
];
/** Ways to write all the rows at once. */
const WHOLES = [
  (rows) => JSON.stringify(rows),
  (rows) => JSON.stringify({ grid: rows }, null, 2),
  (rows) => JSON.stringify(rows.map((row) => [...row])),
  (rows) =>
    JSON.stringify(
      rows.map((row) => [...row]),
      null,
      2,
    ),
  (rows) => `grid = ['${rows.join("', '")}']`,
  (rows) => `char[][] grid = {${rows.map((row) => `{'${[...row].join("', '")}'}`).join(",\n  ")}};`,
  (rows) => `const input = \`${rows.join("\n")}\`;`,
  (rows) => `input = """\n${rows.join("\n")}\n"""`,
  (rows) =>
    [`┌${"─".repeat(rows[0].length)}┐`, ...rows.map((row) => `│${row}│`), `└${"─".repeat(rows[0].length)}┘`].join("\n"),
  blanked("\t"),
  (rows) => JSON.stringify(rows.map((row) => `${row}\n`)),
  (rows) => rows.map((row) => `> ${row}`).join("\n"),
  (rows) => rows.map((row, y) => `[${y}] ${row}`).join("\n"),
  (rows) => rows.map((row) => `| ${[...row].join(" | ")} |`).join(`\n+${"---+".repeat(rows[0].length)}\n`),
  (rows) => rows.map((row, y) => `${y === 1 ? "|:--|\n" : ""}|${[...row].join("|")}|`).join("\n"),
];
const EDITS = [
  (text) => text,
  (text) => text.replaceAll("...", "…"),
  (text) => text.replaceAll(".", "·"),
  (text) => text.replace(/[#*]/g, "\x1b[1;31m$&\x1b[0m"),
];
const SURROUNDINGS = [
  (text) => text,
  (text) => `Here's my input... it has \`.#\` and *.* in it.\n\n\`\`\`text\n${text}\n\`\`\`\nAny ideas?\n`,
  (text) => `### Day 23 (input.txt)\n${text}\n\nPart 1: 110, in 0.5 s.\n`,
  (text) => `\ufeff${text}\n`.replaceAll("\n", "\r\n"),
];

const grids = fc
  .record({ width: fc.integer({ min: 3, max: 12 }), height: fc.integer({ min: 2, max: 12 }), seed: fc.nat() })
  .map((recipe) => soup(recipe).trim().split("\n"))
  .filter((rows) => /#/.test(rows.join("")) && /\.#|#\./.test(rows[0]));
const byLines = fc.tuple(fc.constantFrom(...LINES), fc.constantFrom(...MARGINS)).map(
  ([write, add]) =>
    (rows) =>
      add(write(rows)),
);
const forms = fc
  .tuple(fc.oneof(byLines, fc.constantFrom(...WHOLES)), fc.constantFrom(...EDITS), fc.constantFrom(...SURROUNDINGS))
  .map(
    ([write, edit, surround]) =>
      (rows) =>
        surround(edit(write(rows))),
  );

test("every mix of forms gives the same elves and mines, and a toggled cell changes nothing else", () => {
  fc.assert(
    fc.property(grids, forms, fc.nat(), fc.context(), (rows, write, cell, context) => {
      context.log(write(rows));
      expect([...Diffusion.from(write(rows)).positions()]).toEqual(elvesIn(rows.join("\n")));

      const { boards, toggle } = readBoards(write(rows.map((row) => row.replaceAll("#", "*"))));
      const [width, height] = [rows[0].length, rows.length];
      const mines = Uint8Array.from(rows.join(""), (symbol) => Number(symbol === "#"));
      expect(boards).toEqual([{ width, height, mines }]);
      const at = cell % mines.length;
      mines[at] ^= 1;
      expect(readBoards(toggle(at % width, Math.floor(at / width))).boards).toEqual([{ width, height, mines }]);
    }),
    { numRuns: 1500 },
  );
});

test("spoiling one row never shrinks a grid silently, in either solver", () => {
  const small = fc.record({
    width: fc.integer({ min: 1, max: 6 }),
    height: fc.integer({ min: 2, max: 4 }),
    seed: fc.nat(),
  });
  const spoilers = fc.string({ unit: fc.constantFrom(..."x7O0?-_=:~"), minLength: 1, maxLength: 2 });
  const writers = fc.oneof(byLines, fc.constantFrom(...WHOLES));
  const property = fc.property(small, writers, spoilers, fc.nat(), fc.nat(2), (recipe, write, spoiler, cell, how) => {
    const text = write(soup(recipe).trim().split("\n"));
    const cells = [...text.matchAll(/[#.]/g)].map(({ index }) => index);
    fc.pre(text.includes("."));
    const at = cells[cell % cells.length];
    const lineStart = text.lastIndexOf("\n", at) + 1;
    // In place of a cell, after one, or at the start of its line.
    const [start, end] = [
      [at, at + 1],
      [at + 1, at + 1],
      [lineStart, lineStart],
    ][how];
    const spoilt = text.slice(0, start) + spoiler.slice(0, how === 0 ? 1 : 2) + text.slice(end);
    const heights = [
      () => parseText(spoilt).rectangle.height,
      () => readBoards(spoilt.replaceAll("#", "*")).boards[0].height,
    ];
    for (const read of heights) {
      let height = recipe.height;
      try {
        height = read();
      } catch (error) {
        expect(error.name).toBe("InputError");
      }
      expect(height, JSON.stringify(spoilt)).toBeGreaterThanOrEqual(recipe.height);
    }
  });
  fc.assert(property, { numRuns: 3000 });
  expect(() => annotate("1: .*.\n2: ...\n3: *..x\n")).toThrow("Line 3, column 7");
  expect(() => annotate('1["*.", ".."]')).toThrow("Line 1");
});

test.each([
  ["a title as wide as the grid", "Input\n..*..\n", "01*10\n"],
  ["a list of rows of one cell", '["*", "."]', "*\n1"],
  ["a list of one row", '[["*", "."]]', "*, 1"],
  ["a list of rows with spaces for cells", '["*  ", "   "]', "*10\n110"],
  ["a title with a dot above spaces for cells", "board.txt\n* \n  \n", "*1\n11\n"],
  ["a sheet of one row", "\t*\t\n", "1\t*\t1\n"],
  ["a sheet with no mine", ",\n,\n", "0,0\n0,0\n"],
  ["a sheet of quoted blanks", '"*",""\n"",""\n', "*,1\n1,1\n"],
  ["mines that a tab indents", "\t*\t*\n\t*\t*\n", "*\t*\n*\t*\n"],
  ["a drawn table", "┌───┬───┐\n│ * │ . │\n└───┴───┘", "+---+---+\n| * | 1 |\n+---+---+"],
  ["an indented frame", "  +-----+\n  | * . |\n  +-----+", "+-----+\n| * 1 |\n+-----+"],
])("%s is read", (_, text, expected) => expect(annotate(text)).toBe(expected));

test("fields may stand in a fence, in any form", () => {
  const text = "My input:\n```\n1 3\n*, ., .\n2 2\n+--+\n|*.|\n|..|\n+--+\n0 0\n```\nThanks.\n";
  expect(annotateFields(text)).toBe("Field #1:\n*, 1, 0\n\nField #2:\n+--+\n|*1|\n|11|\n+--+\n");
});

test.each([
  ["a last row in another alphabet", "..#\n#..\nooo\n", 3, 1],
  ["a short one", "..#\n#..\noo\n", 3, 1],
  ["a row with a remark", "..#\n#.. <- this one\n", 2, 4],
  ["a row after a label", "Input ..#\n#..\n", 1, 1],
  ["a row after a footer", "..#\nThe rest:\n#..\n", 2, 1],
  ["a second fenced grid", "```\n..#\n```\n```\n#..\n```\n", 5, 1],
  ["a row number that is missing", "1 ..#\n2 #..\n4 ...\n", 3, 1],
  ["a bar in place of a cell", "..#\n|.#\n", 2, 1],
  ["a backtick in place of a cell", "..#\n`.#\n", 2, 1],
  ["a cell that is missing among spaces", ". # .\n.   #\n", 2, 2],
  ["a space for ground, with a lone elf in each row", "  #\n#\n #\n", 1, 1],
  ["a spoilt first row of blank cells", "x,,\n#,,#\n", 1, 1],
  ["a sheet's error in a first row", ",#DIV/0!,,#\n,,#,\n", 1, 3],
  ["a blank cell among dots", ".,#,.\n.,,#\n", 2, 3],
  ["a fault after an ellipsis and colours", "…\n…\x1b[0mo\n", 2, 6],
  ["a fault in a list on one line", '["..#", "#o."]', 1, 11],
])("%s is refused where it stands", (_, text, line, column) => {
  expect(thrownBy(() => Diffusion.from(text))).toMatchObject({ name: "InputError", line, column });
});

test.each(["010\n000\n", "0 1\n1 0\n", "Board\n0,1,0\n0,0,0", "[[0, 1], [0, 0]]", "2 3\n010\n000\n0 0\n"])(
  "%j is told which options to give, and is then read",
  (text) => {
    expect(() => readBoards(text)).toThrow('{ mine: "1", empty: "0" }, or on the command line --mine 1 --empty 0');
    expect(readBoards(text, { mine: "1", empty: "0" }).boards[0].mines[1]).toBe(1);
  },
);

test("a long last row with words in it is an error, not a footer", () => {
  const text = `${"#".repeat(72)}\n${".".repeat(36)}<img src=x>${".".repeat(25)}\n`;
  expect(() => Diffusion.from(text)).toThrow("Line 2, column 37");
});
