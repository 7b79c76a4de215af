// Reads what a kata program printed for a bare board. No format is laid down for that, so only the cells count.

import type { Board } from "../../../mines/read.js";
import type { Symbols } from "../../../mines/symbols.js";
import { BORDER } from "../../../text/find-rows.js";
import { Source } from "../../../text/source.js";
import { cellsOf, hasSpacedCells, visibleLines, WORDS } from "./fields.js";

/** What may stand between and around cells. */
const PUNCTUATION = /[[\]{}()"',;|\s]/g;
/** A prompt or a title on the first row's line. */
const LABEL = /^.*[:=]/;
const ROW_NUMBER = /^\s*(\d+)[\s:|]/;

/** The rows of cells. If no way of reading gives the board's size, they are the lines as they stand. */
export function readPrintedBoard(text: string, board: Board, symbols: Symbols): string[][] {
  const lines = visibleLines(text);
  const plain = readPlain(lines, board);
  if (hasSize(plain, board) && !/[[,|]/.test(plain.flat().join(""))) return plain;

  // A string may be printed with its escapes.
  const tidy = visibleLines(new Source(text, Object.values(symbols)).text.replaceAll("\\n", "\n"));
  for (const labelled of [tidy, tidy.map((line) => (WORDS.test(line) ? line.replace(LABEL, "") : line))]) {
    const rows = readDecorated(labelled, board, symbols);
    if (hasSize(rows, board)) return rows;
  }
  return plain;
}

function hasSize(rows: string[][], { width, height }: Board): boolean {
  return rows.length === height && rows.every(({ length }) => length === width);
}

/** Rows may be titled, indented or spaced out. Other spaces are cells, which may stand for zeros. */
function readPlain(printed: string[], board: Board): string[][] {
  const lines = printed.filter((line) => !WORDS.test(line));
  while (lines.at(-1)?.trim() === "") lines.pop();
  while (lines.length > board.height && lines[0].trim() === "") lines.shift();
  const isSpaced = hasSpacedCells(lines, [board]);
  const rows = lines.map((line) => cellsOf(line, isSpaced));
  const indent = rows.reduce((most, row) => Math.max(most, row.length - board.width), 0);
  return rows.every((row) => row.slice(0, indent).join("").trim() === "") ? rows.map((row) => row.slice(indent)) : rows;
}

/** Takes away all that is no cell of the answer. A surplus row or column of counts stays, since that is a mistake. */
function readDecorated(printed: string[], board: Board, symbols: Symbols): string[][] {
  const { width, height } = board;
  const bare = (line: string) => line.replace(PUNCTUATION, "");
  let lines = printed.filter((line) => bare(line) !== "" && !WORDS.test(line) && !BORDER.test(line));

  const numbers = (first: number) => Array.from({ length: width }, (_, x) => x + first).join("");
  const sizes = [`${height} ${width}`, `${width} ${height}`, `${height}x${width}`, `${width}x${height}`];
  if (lines.length > height && sizes.includes(lines[0].trim())) lines.shift();
  if (lines.length > height && echoes(lines.slice(0, height).map(bare).join(""), board, symbols))
    lines.splice(0, height);

  const rowNumbers = lines.slice(-height).map((line) => Number(ROW_NUMBER.exec(line)?.[1]));
  const isNumbered = rowNumbers[0] <= 1 && rowNumbers.every((number, y) => number === rowNumbers[0] + y);
  if (isNumbered && lines.slice(-height).every((line) => [...bare(line)].length > width)) {
    if (lines.length > height && [0, 1].map(numbers).includes(bare(lines[0]))) lines.shift();
    lines = lines.map((line) => line.replace(ROW_NUMBER, ""));
  }

  // A list may break its lines anywhere.
  const cells = [...lines.map(bare).join("")];
  if (cells.length !== width * height || !printed.some((line) => /[[{]/.test(line))) {
    return lines.map((line) => [...bare(line)]);
  }
  return Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width));
}

function echoes(cells: string, { mines }: Board, { mine, empty }: Symbols): boolean {
  return cells === Array.from(mines, (cell) => (cell ? mine : empty)).join("");
}
