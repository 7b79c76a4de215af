// Ways in which day 23 programs print their rounds. Each takes `frames` from day23.mjs.
import { box, draw } from "./day23.mjs";

const lines = (rows) => rows.map((row) => `${row}\n`).join("");
export const rowsOf = (...options) => draw(...options).map((row) => row.join(""));
const grid = (...options) => lines(rowsOf(...options));
const eachRound = (print) => (frames) =>
  frames
    .slice(1)
    .map((cells, index) => print(cells, index + 1, frames[index]))
    .join("");
export const headed = (print) =>
  eachRound((cells, round, before) => `Round ${round}\n${print(cells, round, before)}\n`);
const withStart = (print) => (frames) => `${grid(frames[0])}\n${print(frames)}`;
const numbered = (cells, rows, label) => lines(rows.map((row, y) => label(y + box(cells).top) + row));
const padded = (cells, margin) => {
  const { left, right, top, bottom } = box(cells);
  return { left: left - margin, right: right + margin, top: top - margin, bottom: bottom + margin };
};
const mapped = (cells, change) => cells.map(([x, y]) => change(x, y));
const flipped = (cells) => mapped(cells, (x, y) => [x, -y]);
const WINDOW = { left: -12, right: 42, top: -12, bottom: 42 };

export const PICTURES = {
  "spaces for ground, from the heading's line on": eachRound(
    (cells, round) => `Round ${round}: ${grid(cells, "#", " ")}`,
  ),
  "bits under the order of the directions": headed(
    (cells) => `dirs=[(0, -1), (0, 1), (-1, 0), (1, 0)]\n${grid(cells, "1", "0")}`,
  ),
  colours: headed((cells) => grid(cells, "\x1b[32m#\x1b[0m")),
  "clear screen": eachRound((cells) => `\x1b[2J\x1b[1;1H${grid(cells)}`),
  "a cursor move for each row": eachRound(
    (cells) => `\x1b[2J${rowsOf(cells).reduce((text, row, y) => `${text}\x1b[${y + 1};1H${row}`, "")}\n`,
  ),
  blocks: headed((cells) => grid(cells, "█", "·")),
  "blocks on shade": eachRound((cells) => `${grid(cells, "██", "░░")}\n`),
  "blocks on spaces": headed((cells) => grid(cells, "██", "  ")),
  "double width": eachRound((cells) => `${grid(cells, "##", "--")}\n`),
  "doubled dots": eachRound((cells) => `${grid(cells, "##", "..")}\n`),
  "brackets on dots": headed((cells) => grid(cells, "[]", "..")),
  "cells in brackets": headed((cells) => grid(cells, "[#]", "[ ]")),
  letters: headed((cells) => grid(cells, "x", "o")),
  "swapped glyphs": headed((cells) => grid(cells, ".", "#")),
  "stars on underscores": eachRound((cells) => `${grid(cells, "*", "_")}=====\n`),
  emoji: headed((cells) => grid(cells, "🧝", "🌲")),
  "joined emoji": eachRound((cells) => `${grid(cells, "🧝🏽‍♀️", "⬜️")}\n`),
  "emoji on one dot": headed((cells) => grid(cells, "🎅", ".")),
  "emoji on two dots": headed((cells) => grid(cells, "🎅", "..")),
  "emoji on two spaces": headed((cells) => grid(cells, "🎅", "  ")),
  "digits for elves": eachRound((cells, round) => `${round}\n${grid(cells, String(round % 4))}\n`),
  "the round's direction for elves": headed((cells, round) => grid(cells, "^v<>"[round % 4])),
  "ground that changes": headed((cells, round) => grid(cells, "#", ".-~"[round % 3])),
  "both glyphs changing": headed((cells, round) => grid(cells, "#O"[round % 2], ".-"[round % 2])),
  "a digit for each elf": headed((cells) => grid(cells).replace(/#/g, (_, at) => at % 7)),
  "a letter for each elf": headed((cells) => grid(cells).replace(/#/g, (_, at) => "ABCDEFGHJK"[at % 10])),
  "a mark at the origin": headed((cells) => grid(cells, "#", ".", padded(cells, 1)).replace(/\.\.\n/, "+.\n")),
  "spaces for ground": eachRound((cells) => `${grid(cells, "#", " ")}\n`),
  "trimmed spaces for ground": eachRound((cells) => `${grid(cells, "#", " ").replace(/ +$/gm, "")}\n`),
  "spaced cells on spaces": headed((cells) => grid(cells, "# ", "  ")),
  "array of 0 and 1": headed(
    (cells) =>
      `[${draw(cells, 1, 0)
        .map((row) => `[${row.join(" ")}]`)
        .join("\n ")}]`,
  ),
  "array of floats": headed(
    (cells) =>
      `[${rowsOf(cells, " 1.", " 0.")
        .map((row) => `[${row.trim()}]`)
        .join("\n ")}]`,
  ),
  "bits under bare numbers": eachRound((cells, round) => `${round}\n${grid(cells, 1, 0)}`),
  "JSON rows": eachRound((cells) => `${JSON.stringify(rowsOf(cells))}\n`),
  "JSON cells": eachRound((cells, round) => `Round ${round}: ${JSON.stringify(draw(cells))}\n`),
  "indented JSON booleans": headed((cells) => JSON.stringify(draw(cells, true, false), null, 2)),
  "Python rows": headed((cells) => lines(draw(cells, "'#'", "'.'").map((row) => `[${row.join(", ")}]`))),
  "a sheet": headed((cells) => lines(draw(cells).map((row) => row.join(";")))),
  "a sheet with blank cells": headed((cells) => lines(draw(cells, "#", "").map((row) => row.join(",")))),
  "tabs between cells": headed((cells) => lines(draw(cells).map((row) => row.join("\t")))),
  "row numbers": headed((cells) => numbered(cells, rowsOf(cells), (y) => `${String(y).padStart(3)} `)),
  "row numbers that touch": headed((cells) => numbered(cells, rowsOf(cells), (y) => `${y}`)),
  "row labels": headed((cells) => numbered(cells, rowsOf(cells), (y) => `y=${y}: `)),
  "row numbers on the right": headed((cells) => lines(rowsOf(cells).map((row, y) => `${row} ${y}`))),
  "row numbers and bits": headed((cells) => numbered(cells, rowsOf(cells, " 1", " 0"), (y) => `${y}`)),
  "row numbers and spaces": headed((cells) => numbered(cells, rowsOf(cells, "#", " "), (y) => `${y}: `)),
  rulers: headed((cells) => {
    const ruler = (digit) => `    ${[...rowsOf(cells)[0]].map((_, x) => digit(x)).join("")}\n`;
    const rows = numbered(cells, rowsOf(cells), (y) => `${String(y).padStart(3)} `);
    return ruler((x) => Math.floor(x / 10)) + ruler((x) => x % 10) + rows;
  }),
  "a ruler over bits": eachRound((cells) => {
    const rows = draw(cells, 1, 0);
    return `${lines([rows[0].map((_, x) => x % 10), ...rows].map((row) => row.join(" ")))}\n`;
  }),
  "a ruler of dots": headed((cells) => `0....5....0\n${grid(cells)}`),
  "side bars": eachRound((cells) => {
    const rule = `+${"-".repeat(rowsOf(cells)[0].length)}+`;
    return lines([rule, ...rowsOf(cells, "#", " ").map((row) => `|${row}|`), rule]);
  }),
  "a table": headed((cells) =>
    lines(draw(cells).flatMap((row) => [`| ${row.join(" | ")} |`, "+---".repeat(row.length)])),
  ),
  "a log": eachRound((cells, round) =>
    lines(
      [`round ${round}`, ...rowsOf(cells)].map((row, y) => `12:00:0${round % 10}.${100 + y} [DEBUG] day23: ${row}`),
    ),
  ),
  "the round on every row": eachRound((cells, round) => lines(rowsOf(cells).map((row) => `step ${round} | ${row}`))),
  "Markdown fences": headed((cells) => `Here it is...\n\`\`\`\n${grid(cells).replaceAll("...", "…")}\`\`\`\n`),
  "no gap between frames": eachRound((cells) => grid(cells)),
  "no gap in a fixed window": eachRound((cells) => grid(cells, "#", ".", WINDOW)),
  "double-spaced rows": headed((cells) => grid(cells).replaceAll("\n", "\n\n")),
  "double-spaced with no headings": eachRound((cells) => `${grid(cells).replaceAll("\n", "\n\n")}\n`),
  "double-spaced with no gap": eachRound((cells) => grid(cells).replaceAll("\n", "\r\r\n")),
  "double-spaced spaces": headed((cells) => grid(cells, "#", " ").replaceAll("\n", "\n\n")),
  "an indented first row": headed((cells) => ` ${grid(cells)}`),
  "a first row on the heading's line": eachRound((cells, round) => `After round ${round}: ${grid(cells)}`),
  "a first row after a bare number": eachRound((cells, round) => `${round} ${grid(cells)}`),
  "a first row after a word": eachRound((cells) => `grid: ${grid(cells)}`),
  "a count of moves under the heading": headed((cells, round) => `Moved this round: ${20 - round}\n${grid(cells)}`),
  "a count of moves and no heading": eachRound((cells, round) => `Moved this round: ${20 - round}\n${grid(cells)}`),
  "labels under the frames": eachRound((cells, round) => `${grid(cells)}Round ${round} done\n\n`),
  "headings from 0": eachRound((cells, round) => `Round ${round - 1}\n${grid(cells)}`),
  "headings in another language": eachRound((cells, round) => `Runde ${round}\n${grid(cells)}`),
  "rules of # between frames": eachRound((cells) => `${grid(cells)}############\n`),
  "the corners above each frame": headed(
    (cells) => `Bounds: (${box(cells).left}, 0) to (${box(cells).right}, 9)\n${grid(cells)}`,
  ),
  "upside down": headed((cells) => grid(flipped(cells))),
  "upside down after the input": withStart(headed((cells) => grid(flipped(cells)))),
  transposed: eachRound((cells) => `${grid(mapped(cells, (x, y) => [y, x]))}\n`),
  "upside-down coloured emoji with row numbers and no gap": eachRound((cells) =>
    numbered(cells, rowsOf(flipped(cells), "\x1b[1m🧝\x1b[m", "⬛"), (y) => `${y}\t`),
  ),
};

const listed = (cells, item, comma = ", ") => mapped(cells, item).join(comma);
const pair = (x, y) => `(${x}, ${y})`;

export const LISTS = {
  "signs and types": headed((cells) =>
    listed(cells, (x, y) => `(${x < 0 ? "" : "+"}${x}i32, ${y < 0 ? "" : "+"}${y}i32)`),
  ),
  "a set under a line of other numbers": eachRound(
    (cells, round) => `${round} 0 0 7 7\n#{${cells.map(([x, y]) => `[${x} ${y}]`).join(" ")}}\n`,
  ),
  "NumPy's integers": headed((cells) => `[${listed(cells, (x, y) => `(np.int64(${y}), np.int64(${x}))`)}]`),
  "set of pairs": eachRound((cells, round) => `${round} {${listed(cells, pair)}}\n`),
  "row first": eachRound((cells) => `[${listed(cells, (x, y) => pair(y, x))}]\n`),
  "list of structs": eachRound(
    (cells, round) => `STEP ${round}\n[${listed(cells, (x, y) => `Pos { x: ${x}, y: ${y} }`)}]\n`,
  ),
  "structs with ids": headed((cells) => cells.map(([x, y], id) => `Elf(id=${id}, row=${y}, col=${x})`).join("\n")),
  "spread structs": headed(
    (cells) => `{\n${listed(cells, (x, y) => `    Vec2 {\n        x: ${x},\n        y: ${y},\n    },\n`, "")}}`,
  ),
  "indented JSON": eachRound((cells) => `${JSON.stringify(cells, null, 2)}\n`),
  "a flat array": eachRound((cells, round) => `Round ${round}: ${JSON.stringify(cells.flat())}\n`),
  "a Set of keys": eachRound(
    (cells) => `Set(${cells.length}) {\n${listed(cells, (x, y) => `  '${x},${y}'`, ",\n")}\n}\n`,
  ),
  "a Go map": eachRound((cells) => `map[${listed(cells, (x, y) => `{${x} ${y}}:true`, " ")}]\n`),
  "Haskell vectors": eachRound(
    (cells) => `fromList [${listed(cells, (x, y) => `V2 ${y} ${x}`, ",").replace(/-\d+/g, "($&)")}]\n`,
  ),
  "complex numbers": eachRound(
    (cells) => `{${listed(cells, (x, y) => (x ? `(${x}${y > 0 ? "" : "+"}${-y}j)` : `${-y}j`))}}\n`,
  ),
  "keys with a dash": headed((cells) => listed(cells, (x, y) => `${x}-${y}`, " ")),
  "a pair a line": eachRound((cells) => `${listed(cells, (x, y) => `${x + 1000} ${y + 1000}\n`, "")}\n`),
  "pairs under the corners": headed((cells) => `Box: (0, 0) (9, 9)\n${listed(cells, pair, "\n")}`),
  "pairs after a picture of the input": withStart(headed((cells) => listed(cells, pair, " "))),
};

/** Elves keep their places in a frame, as long as none is lost. */
const moved = (cells, before, print) =>
  before.map((from, elf) => (String(from) === String(cells[elf]) ? "" : print(from, cells[elf]))).join("");

export const MOVES = {
  "each target with a list of its elves": headed(
    (cells, _, before) => `{${moved(cells, before, (from, to) => `(${to}): [(${from})], `)}}`,
  ),
  "the target first": headed((cells, _, before) => moved(cells, before, (from, to) => `[${to}] <- [${from}]\n`)),
  arrows: headed((cells, _, before) => moved(cells, before, ([x, y], [u, v]) => `{${y}, ${x}} -> {${v}, ${u}}\n`)),
  "sentences that count from 1": withStart(
    eachRound(
      (cells, _, before) =>
        `${moved(cells, before, ([x, y], [u, v]) => `Elf at ${x + 1},${y + 1} moves to ${u + 1},${v + 1}\n`)}\n`,
    ),
  ),
  "every elf, with nothing between rounds": eachRound((cells, _, before) =>
    lines(cells.map((to, elf) => `${pair(...before[elf])} -> ${pair(...to)}`)),
  ),
  "a dictionary": eachRound(
    (cells, _, before) => `{${moved(cells, before, (from, to) => `${pair(...from)}: ${pair(...to)}, `)}}\n`,
  ),
  "among other lines": headed((cells, _, before) =>
    moved(
      cells,
      before,
      ([x, y], [u, v]) => `looking at ${pair(x, -y)}\nfree\nmove ${pair(x, -y)} => ${pair(u, -v)}\n`,
    ),
  ),
  "with pictures": headed(
    (cells, _, before) => moved(cells, before, (from, to) => `${pair(...from)} -> ${pair(...to)}\n`) + grid(cells),
  ),
};

const parted = (gap, ...options) => draw(...options).map((row) => row.join(gap));

export const MIXES = {
  "words for cells": headed((cells) => `${JSON.stringify(draw(cells, "Elf", "Empty"))}\n`),
  "options for cells": headed((cells) => `[[${parted(", ", cells, "Some(7)", "None").join("], [")}]]\n`),
  "spaced cells in brackets": headed((cells) => lines(parted(" ", cells, "[#]", "[ ]"))),
  "a time before each heading": eachRound((cells, round) => `06:14:07 round ${round} [${rowsOf(cells).join(" ")}]\n`),
  "digits for elves, and then the answers": (frames) =>
    `${frames.map((cells, round) => grid(cells, String(round % 10))).join("\n")}\nPart 1: 110\nPart 2: 20\n`,
  "a flat array that wraps": headed(
    (cells) =>
      `[\n${cells
        .flat()
        .map((it, at) => `  ${it},${at % 5 === 4 ? "\n" : ""}`)
        .join("")}\n]`,
  ),
  "an escaped string": headed((cells) => `${JSON.stringify(rowsOf(cells).join("\n"))}\n`),
  "rows on one line": headed((cells) => `[${rowsOf(cells).join(" ")}]\n`),
  "commas for ground and between cells": headed((cells) => lines(parted(",", cells, "@", ","))),
  "lists in a log": headed((cells) => lines(parted(", ", cells, "'#'", "'.'").map((row) => `[INFO] [${row}]`))),
  "a double-spaced list": headed((cells) => `${listed(cells, pair, "\n\n")}\n`),
  "a label before the first pair": headed((cells) => `elves: ${listed(cells, pair, "\n")}\n`),
  "bare corners above a list": headed((cells) => `(${box(cells).left}, 0) (9, 9)\n${listed(cells, pair)}\n`),
};

const everyCell = (cells, item, window = box(cells)) =>
  draw(cells, true, false, window).flatMap((row, y) =>
    row.map((isElf, x) => item(x + window.left, y + window.top, isElf)),
  );
const fromStart = (print) => (frames) => frames.map((cells, round) => `Round ${round}\n${print(cells)}\n`).join("");
const byRow = (cells) => draw(cells, true, false).map((row) => row.flatMap((isElf, x) => (isElf ? x : [])));
const stepOf = ([x, y], [u, v]) => (v < y ? "N" : v > y ? "S" : u < x ? "W" : "E");
const inTwos = (rows) => rows.flatMap((row, y) => (y % 2 ? [] : [[row, rows[y + 1] ?? []]]));

/** Styles that no page lists. They may be refused, but must never get a false verdict. */
export const UNKNOWN = {
  "a dictionary of every cell": eachRound(
    (cells) => `{${everyCell(cells, (x, y, isElf) => `${pair(x, y)}: '${isElf ? "#" : "."}'`).join(", ")}}\n`,
  ),
  "a dictionary that keeps the cells that were left": (frames) =>
    frames
      .map((cells, round) => {
        const keys = new Set(frames.slice(0, round + 1).flatMap((it) => mapped(it, pair)));
        return `Round ${round}: {${[...keys].map((key) => `${key}: ${mapped(cells, pair).includes(key)}`).join(", ")}}\n`;
      })
      .join(""),
  "run lengths": headed((cells) => grid(cells).replace(/(.)\1+/g, (run, glyph) => run.length + glyph)),
  "chess notation": headed(
    (cells) =>
      `${rowsOf(cells)
        .join("/")
        .replace(/\.+/g, ({ length }) => length)}\n`,
  ),
  "rows as numbers": headed((cells) => lines(rowsOf(cells, 1, 0).map((row) => BigInt(`0b${row}`)))),
  "rows in hexadecimal": headed((cells) => lines(rowsOf(cells, 1, 0).map((row) => BigInt(`0b${row}`).toString(16)))),
  "bits with no leading zeros": headed((cells) => grid(cells, 1, 0).replace(/^0+(?=.)/gm, "")),
  "the columns of each row": headed((cells) => lines(byRow(cells).map((xs, y) => `${y}: [${xs.join(", ")}]`))),
  "all x and then all y": headed(
    (cells) => `xs = [${listed(cells, (x) => x)}]\nys = [${listed(cells, (_, y) => y)}]\n`,
  ),
  "one index for each elf": headed((cells) => `[${listed(cells, (x, y) => (y + 50) * 100 + x + 50)}]\n`),
  "ids before the pairs": headed((cells) => `[${cells.map(([x, y], id) => `(${id}, ${x}, ${y})`).join(", ")}]\n`),
  "pixels for cells": headed((cells) => `${listed(cells, (x, y) => pair(10 * x, 10 * y))}\n`),
  "the first few elves": headed((cells) => `${listed(cells.slice(0, Math.ceil(0.6 * cells.length)), pair)}\n`),
  "each mover and its direction": headed((cells, _, before) =>
    moved(cells, before, (from, to = from) => `${pair(...from)} ${stepOf(from, to)}\n`),
  ),
  "the movers' new cells": headed(
    (cells, _, before) => `${moved(cells, before, (from, to = from) => `${pair(...to)} `)}\n`,
  ),
  "half blocks": headed((cells) =>
    lines(inTwos(draw(cells, 1, 0)).map(([top, low]) => top.map((it, x) => " ▀▄█"[it + 2 * (low[x] ?? 0)]).join(""))),
  ),
  "counts of neighbours": headed((cells) =>
    lines(draw(cells, 1, 0).map((row) => row.map((it, x) => it + (row[x - 1] ?? 0) + (row[x + 1] ?? 0)).join(""))),
  ),
  "ids for elves": headed((cells) => grid(cells, "#", "  .").replace(/#/g, (_, at) => String(at % 100).padStart(3))),
  "colour alone": headed((cells) => grid(cells, "\x1b[32m#\x1b[0m", "\x1b[30m#\x1b[0m")),
  "before and after side by side": headed((cells, _, before) => {
    const window = box([...cells, ...before]);
    const after = rowsOf(cells, "#", ".", window);
    return lines(rowsOf(before, "#", ".", window).map((row, y) => `${row} | ${after[y]}`));
  }),
  "a space after every fourth cell": headed((cells) => grid(cells).replace(/[#.]{4}/g, "$& ")),
  "a blank line after every fourth row": headed((cells) => grid(cells).replace(/(?:.+\n){4}/g, "$&\n")),
  "rows that wrap": headed((cells) => grid(cells).replace(/[#.]{5}(?=.)/g, "$&\n")),
  "rows that run together": headed((cells) => `${rowsOf(cells).join("")}\n`),
  "rows with no ground at their ends": eachRound((cells) => `${grid(cells).replace(/\.+$/gm, "")}\n`),
  "a wall around the grid": headed((cells) =>
    grid(cells, "#", ".", padded(cells, 1))
      .replace(/^.|.$/gm, "#")
      .replace(/^.*|.*(?=\n$)/g, ({ length }) => "#".repeat(length)),
  ),
  "another mark for the first elf": headed((cells) => grid(cells).replace("#", "@")),
  "a mark over the first cell": headed((cells) => grid(cells).replace(/./, "+")),
  "a table in HTML": headed((cells) => lines(rowsOf(cells, "<td>#</td>", "<td></td>").map((row) => `<tr>${row}</tr>`))),
  "rectangles in SVG": headed(
    (cells) => `${listed(cells, (x, y) => `<rect x="${8 * x}" y="${8 * y}" width="8"/>`, "\n")}\n`,
  ),
  "only the rows with elves": fromStart((cells) => grid(cells).replace(/^\.+\n/gm, "")),
  "negative rows last": fromStart((cells) => {
    const rows = numbered(cells, rowsOf(cells), (y) => `${y}: `).split(/^/m);
    return rows.toSorted((a, b) => a.startsWith("-") - b.startsWith("-")).join("");
  }),
  "negative indexes from the far end": fromStart((cells) =>
    grid(
      mapped(cells, (x, y) => [(x + 40) % 40, (y + 40) % 40]),
      "#",
      ".",
      { left: 0, top: 0, right: 39, bottom: 39 },
    ),
  ),
  "unsigned bytes": fromStart((cells) => listed(cells, (x, y) => pair(x & 255, y & 255))),
  "a tilde for a minus": fromStart((cells) => listed(cells, pair).replaceAll("-", "~")),
  "each elf and where it was": headed((cells, _, before) =>
    lines(cells.map((cell, elf) => `${pair(...cell)} (was ${pair(...before[elf])})`)),
  ),
  "the cells that changed": withStart(
    headed((cells, _, before) => {
      const all = [...cells, ...before];
      return grid(
        all.filter((cell) => all.filter((it) => String(it) === String(cell)).length === 1),
        "#",
        ".",
        box(all),
      );
    }),
  ),
  "a small window": headed((cells) =>
    grid(
      cells.filter(([x, y]) => x >= 0 && y >= 0 && x < 9 && y < 9),
      "#",
      ".",
      { left: 0, top: 0, right: 8, bottom: 8 },
    ),
  ),
};
