// Picks the answer out of what a kata program printed for a bare board, which has no set format.

import type { Board } from "../../../mines/cells.js";
import { isBlank, linesOf } from "../../../text/lines.js";
import { joinItems, undoEscapes } from "../../../text/lists.js";
import { type PrintedRow, type RowFinder, rowFinders, SPOILT } from "../../../text/printed.js";
import type { Kata } from "../kata.js";

/** Two different letters, since a mine may be printed as one, or a title such as "#1". */
export const WORDS = /(\p{L})(?!\1)\p{L}|^\W*#\s*\d|^\s*\d+:\s*$|^```/u;
/** Any character but punctuation may be a wrong cell. */
const CELL = /[^\s[\](){}|"'`,;:+=_#<>\u2500-\u257f-]/gu;
const BESIDE_ROW = /[\s[\](){}|"'`,;:]/g;
/** Each cell in brackets of its own, as in `[*][1][0]`. */
const BOXED_CELLS = /^ *(?:\[.\] ?)+$/gm;

/** If no form of a grid gives the board's size, the rows are the lines as they stand. */
export function readBoard(text: string, board: Board, kata: Kata): string[][] {
  const { width, height } = board;
  const lines = Array.from(linesOf(text), (line) => line.text).filter((line) => !WORDS.test(line));
  while (lines.length > 0 && isBlank(lines[lines.length - 1])) lines.pop();
  while (lines.length > height && isBlank(lines[0])) lines.shift();
  const asPrinted = lines.map((line) => [...line.trimEnd()]);
  if (hasSize(asPrinted, board) && !/[[,|]/.test(lines.join(""))) return asPrinted;

  const tidy = undoEscapes(joinItems(text)).replace(BOXED_CELLS, (row) => row.replace(/[[\] ]/g, ""));
  const items = Array.from(linesOf(tidy), (line) => line.text);
  const known = [..."0123456789", ...Object.values(kata.symbols)].filter((symbol) => symbol !== " ");
  const symbols = [...new Set([...known, ...(lines.join("").match(CELL) ?? [])])];
  const answer = rowFinders(symbols, items)
    .flatMap((finder) => answersIn(items, finder, board, kata))
    .find((rows) => hasSize(rows, board));
  if (answer) return answer;

  const indent = asPrinted.reduce((most, row) => Math.max(most, row.length - width), 0);
  const isSpaced = indent > 0 && lines.every((line) => /^\s*\S(?:\s+\S)+\s*$/.test(line));
  if (isSpaced) return asPrinted.map((row) => row.filter((cell) => !isBlank(cell)));
  return lines.every((line) => isBlank(line.slice(0, indent))) ? asPrinted.map((row) => row.slice(indent)) : asPrinted;
}

export function hasSize(rows: string[][], { width, height }: Board): boolean {
  return rows.length === height && rows.every(({ length }) => length === width);
}

/** The last rows, if all else is accounted for. First without the rows that follow words, and then with them. */
function answersIn(lines: string[], finder: RowFinder, board: Board, kata: Kata): string[][][] {
  const { width, height, mines } = board;
  const found = lines.map((line) => finder.find(line));
  if (found.includes(SPOILT)) return [];
  const all = (found as PrintedRow[][]).flatMap((rows, at) => rows.map((row) => ({ ...row, line: lines[at] })));
  const spell = ({ cells }: PrintedRow) => Array.from(cells, (symbol) => finder.symbols[symbol]);
  // A list may hold all the cells, one after another.
  if (
    all.length === 1 &&
    finder.separator !== "" &&
    all[0].cells.length === width * height &&
    /[[({]/.test(all[0].before)
  ) {
    return [Array.from({ length: height }, (_, y) => spell(all[0]).slice(y * width, (y + 1) * width))];
  }
  const echo = Array.from(mines, (cell) => (cell ? kata.symbols.mine : kata.symbols.empty.trim())).join("");
  return [0, width].flatMap((labelledWidth) => {
    const rows = all.filter(({ label, cells }) => label.length < 2 || cells.length === labelledWidth);
    const [above, answer] = [rows.slice(0, -height), rows.slice(-height)];
    const isNumbered = [0, 1].some((first) => answer.every(({ number }, y) => number === first + y));
    const echoed = above.filter(({ line }) => !isCaption(line, board, isNumbered)).flatMap(spell);
    return hasOnlyMargins(answer, isNumbered) && ["", echo].includes(echoed.join("")) ? [answer.map(spell)] : [];
  });
}

/** Whether a line gives the board's size, or the numbers of its columns. */
function isCaption(line: string, { width, height }: Board, hasRuler: boolean): boolean {
  const ruler = (first: number, base: number) => Array.from({ length: width }, (_, x) => (x + first) % base).join("");
  const rulers = hasRuler ? [0, 1].flatMap((first) => [ruler(first, 10), ruler(first, Infinity)]) : [];
  return [`${height}${width}`, `${width}${height}`, ...rulers].includes(line.replace(/[\s|,x×]/g, ""));
}

/** Anything but punctuation, the row's number or a label might be a surplus column, which is a mistake. */
function hasOnlyMargins(rows: PrintedRow[], isNumbered: boolean): boolean {
  return rows.every(({ before, after, label, number }, y) => {
    const [left, right] = [before, after].map((margin) => margin.replace(BESIDE_ROW, ""));
    // A prompt may stand before the first row alone.
    if (label.length > 1) return right === "" && /[^\w\s]\s*$/.test(before) && (y === 0 || label === rows[0].label);
    return right === "" && left.replace(/^#|\.$/g, "") === (isNumbered ? String(number) : "");
  });
}
