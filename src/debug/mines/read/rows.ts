// Finds one board's rows among its lines. docs/mistakes.md states the rule.

import type { Board } from "../../../mines/read.js";
import type { Kata } from "../kata.js";
import { cellsOf, EMPTY_ROW, GAP, isRemark, type Line } from "./lines.js";

export interface PrintedField {
  /** Undefined if they cannot be told. */
  rows: string[] | undefined;
  /** The lines that hold them. */
  lines: Line[];
  /** Another line, which could be a row too. */
  stray: Line | undefined;
}

const itemsIn = (text: string) => text.split(GAP).filter(Boolean);

export function readRows(all: Line[], board: Board, kata: Kata): PrintedField {
  const { width, height } = board;
  const hasBlanks = kata.symbols.zero === " ";
  const rowOf = (line: Line) => (hasBlanks ? line.cells.padEnd(width) : asPrinted(line, width));
  const isWide = (row: string) => cellsOf(row).length === width;
  const lines = afterEcho(all, board, kata);
  const rows = lines.filter((line) => line.kind === "row" || (line.kind === "blank" && rowOf(line)));
  // "Mines: 3" is a remark if the board has its rows without it.
  const unlabelled = rows.filter((line) => line.body === line.text || !isRemark(line));
  const found = lessBlanks(unlabelled.length >= height ? unlabelled : rows, height);
  const read = (used: Line[], cells = used.map(rowOf)): PrintedField => {
    const last = used.at(-1)?.number ?? 0;
    const stray = lines.find((line) => line.number > last && line.kind === "words" && !isRemark(line));
    return { rows: cells, lines: used, stray };
  };

  const wide = found.filter((line) => isWide(rowOf(line)));
  const odd = found.find((line) => !isWide(rowOf(line)));
  if (wide.length === height && !odd) return read(wide);
  const others = [listedRows(found, lines, width, kata), numberedRows(found, board)];
  const fitting = others.find((other) => other.length === height && other.every(isWide));
  if (fitting) return read(found, fitting);
  // Under a heading, the odd lines are a fault of format. A line too long for blanks to be its zeros may be spaced.
  const isDoubtful = wide.length === height || (hasBlanks && odd);
  if (wide.length === height && kata.hasHeadings) return read(wide);
  if (!isDoubtful && arePlain(found, lines, rowOf, kata)) return read(found);
  const stray = odd ?? found[height] ?? lines.find(({ kind }) => kind === "words") ?? all[0];
  return { rows: undefined, lines: found, stray };
}

/** Where a row may be blank, the blank lines around a board are rows only as far as it needs them. */
function lessBlanks(rows: Line[], height: number): Line[] {
  let [start, end] = [0, rows.length];
  while (end > height && rows[end - 1].text.trim() === "") end--;
  while (end - start > height && rows[start].text.trim() === "") start++;
  return rows.slice(start, end);
}

/** In a line as long as the board is wide, a space, a comma or a control character stands in a cell's place. */
function asPrinted({ text, cells }: Line, width: number): string {
  return text.length === width && cells.length < width && !/[[\](){}'"|:>]/.test(text) ? text : cells;
}

/** A program may first repeat the board's size, and then the board. */
function afterEcho(lines: Line[], { width, height, mines }: Board, { symbols }: Kata): Line[] {
  const rows = lines.filter(({ kind }) => kind === "row");
  if (rows.length <= height) return lines;
  const size = rows[0].body.match(/\d+/g)?.join();
  let count = size === `${height},${width}` || size === `${width},${height}` ? 1 : 0;
  const echo = cellsOf(rows.slice(count, count + height).reduce((all, { cells }) => all + cells, ""));
  const isEcho = mines.every((mine, at) => echo[at] === (mine ? symbols.mine : symbols.empty));
  // A board of nothing but mines is its own answer, so it is an echo only if more mines follow.
  const next = rows.at(count + height);
  if (isEcho && next && (mines.includes(0) || next.cells.includes(symbols.shownMine))) count += height;
  return count === 0 ? lines : lines.slice(lines.indexOf(rows[count - 1]) + 1);
}

/** In a list, brackets end the rows and lines do not. A list with no lists in it holds the rows, or all the cells. */
function listedRows(found: Line[], lines: Line[], width: number, { hasHeadings }: Kata): string[] {
  const text = lines.flatMap(({ kind, body }) => (kind === "row" || kind === "frame" ? body : [])).join(" ");
  // Under a heading, one line with every cell is a fault of format, so its cells can still be compared.
  const isJoined = hasHeadings && found.length === 1;
  if (!isJoined && (!/^\s*[[({'"]/.test(text) || EMPTY_ROW.test(text))) return [];
  const lists = text.split(/[\])}]/).flatMap((list) => (itemsIn(list).length > 0 ? [itemsIn(list)] : []));
  if (lists.length !== 1) return lists.map((items) => items.join(""));
  const [items] = lists;
  if (!isJoined && items.some((item) => cellsOf(item).length > 1)) return items;
  return items.join("").match(new RegExp(`.{1,${width}}`, "gu")) ?? [];
}

/** Rows that each start with their number, perhaps under the columns' numbers. */
function numberedRows(found: Line[], { width, height }: Board): string[] {
  const rows = found.slice(-height).map(({ body }) => itemsIn(body));
  const above = found.slice(0, -height).map(({ cells }) => cells);
  const ruler = (first: number) => Array.from({ length: width }, (_, x) => first + x).join("");
  const isNumbered = (first: number) =>
    rows.every(([number], y) => number === String(first + y)) && ["", ruler(first)].includes(above.join());
  return [0, 1].some(isNumbered) ? rows.map((items) => items.slice(1).join("")) : [];
}

/** Rows of the wrong size are believed only if they stand together, hold nothing but cells, and are spaced alike. */
function arePlain(found: Line[], lines: Line[], rowOf: (line: Line) => string, { symbols }: Kata): boolean {
  const marks = Object.values(symbols);
  const isCell = (char: string) => /[\d\s]/.test(char) || marks.includes(char);
  const isTogether = found.every(({ number, text }, y) => number === found[0].number + y && [...text].every(isCell));
  const isTight = found.every((line) => line.text.trim() === rowOf(line).trim());
  const mayBeRow = ({ kind, text }: Line) => kind === "words" && (/\d/.test(text) || text.includes(symbols.shownMine));
  return isTogether && (isTight || found.every(({ text }) => !/\S\S/u.test(text))) && !lines.some(mayBeRow);
}
