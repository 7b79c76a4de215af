// Ways in which day 23 programs draw their rounds. Each takes a round's cells, from day23.mjs, and its number.
import { box, draw } from "./day23.mjs";

const lines = (rows) => rows.map((row) => `${row}\n`).join("");
const rows = (...options) => draw(...options).map((row) => row.join(""));
export const grid = (...options) => lines(rows(...options));
const padded = (cells) =>
  box(
    cells.flatMap(([x, y]) => [
      [x - 1, y - 1],
      [x + 1, y + 1],
    ]),
  );
const numbered = (cells, drawn, label) => lines(drawn.map((row, y) => label(y + box(cells).top) + row));
const listed = (cells, item, comma = ", ") => cells.map(([x, y]) => item(x, y)).join(comma);
const pair = (x, y) => `(${x}, ${y})`;
const WINDOW = { left: -12, right: 32, top: -12, bottom: 32 };

/** Forms that `check` reads, with the options that it needs for them. */
export const PRINTERS = {
  "no gap": [(cells) => grid(cells)],
  "padded, with no gap": [(cells) => grid(cells, "#", ".", padded(cells))],
  "a fixed window, with no gap": [(cells) => grid(cells, "#", ".", WINDOW)],
  "an empty line": [(cells) => `${grid(cells)}\n`],
  CRLF: [(cells) => `${grid(cells)}\n`.replaceAll("\n", "\r\n")],
  "CR alone": [(cells) => `${grid(cells)}\n`.replaceAll("\n", "\r")],
  "a heading with a #": [(cells, round) => `After round #${round}\n${grid(cells)}\n`],
  "a Markdown heading": [(cells, round) => `### Round ${round}\nWorking...\n${grid(cells)}`],
  "rules of #": [(cells) => `${grid(cells)}###########\n`],
  "a list of directions between": [(cells) => `[(0, -1), (0, 1), (-1, 0), (1, 0)]\n${grid(cells)}took 0.25 s\n`],
  colours: [(cells) => `\x1b[2J\x1b[1;1H${grid(cells, "\x1b[32m#\x1b[0m")}`],
  "row numbers and spaces": [(cells) => `${numbered(cells, rows(cells, "# ", ". "), (y) => `${y}\t`)}\n`],
  "row labels under a ruler": [(cells) => `     012345\n${numbered(cells, rows(cells), (y) => `y=${y}: `)}`],
  "a frame": [(cells) => `┌───┐\n${lines(rows(cells).map((row) => `│${row}│`))}└───┘\n`],
  "a list for each row": [(cells) => `${lines(draw(cells, "'#'", "'.'").map((row) => `[${row.join(", ")}]`))}\n`],
  "a list of rows": [(cells) => `${JSON.stringify(rows(cells))}\n\n`],
  "a list of lists": [(cells, round) => `Round ${round}: ${JSON.stringify(draw(cells))}\n\n`],
  "y growing north": [(cells) => `${grid(cells.map(([x, y]) => [x, -y]))}\n`],
  "double width": [(cells) => grid(cells, "##", "--"), { elf: "##", ground: "--" }],
  emoji: [(cells) => `${grid(cells, "🧝🏽‍♀️", "⬛")}\n`, { elf: "🧝🏽‍♀️", ground: "⬛" }],
  "swapped glyphs": [(cells) => `${grid(cells, ".", "#")}\n`, { elf: ".", ground: "#" }],
  bits: [(cells, round) => `Round ${round}\n${grid(cells, "1", "0")}\n`, { elf: "1", ground: "0" }],
  "blocks on spaces": [(cells) => `${grid(cells, "█", " ")}\n`, { elf: "█", ground: " " }],
  "trimmed spaces": [(cells) => `${grid(cells, "#", " ").replace(/ +$/gm, "")}\n`, { ground: " " }],
  "a set of pairs": [(cells, round) => `${round} {${listed(cells, pair)}}\n`],
  "pairs with the row first": [(cells) => `[ ${listed(cells, (x, y) => `[ ${y}, ${x} ]`)} ]\n`],
  "a Set of keys": [(cells) => `Set(${cells.length}) { ${listed(cells, (x, y) => `'${x},${y}'`)} }\n`],
};

/** Forms that it refuses. */
export const UNKNOWN = {
  "glyphs that were not named": (cells) => `${grid(cells, "E")}\n`,
  "spaces that were not named": (cells) => `${grid(cells, "#", " ")}\n`,
  "double width that was not named": (cells) => `${grid(cells, "##", "..")}\n`,
  "another mark for one elf": (cells) => `${grid(cells).replace("#", "@")}\n`,
  "double-spaced rows": (cells) => grid(cells).replaceAll("\n", "\n\n"),
  "rows with no ground at their ends": (cells) => `${grid(cells).replace(/\.+$/gm, "")}\n`,
  "two pictures side by side": (cells) => `${lines(rows(cells).map((row) => `${row} | ${row}`))}\n`,
  "a pair a line": (cells) => `${listed(cells, pair, "\n")}\n\n`,
  structs: (cells) => `[${listed(cells, (x, y) => `Pos { x: ${x}, y: ${y} }`)}]\n`,
  moves: (cells) => `{${listed(cells, (x, y) => `${pair(x, y)}: [${pair(x, y + 1)}]`)}}\n`,
};
