// Between a pasted board and its cells.

import { type AnnotateOptions, annotate, annotateFields } from "moorefield";
import { type Board, CODES } from "./board.js";

export interface Counted {
  result: string;
  /** Null for a multi-field file, or a text with no cells. */
  board: Board | null;
}

export function countBoard(text: string, symbols: AnnotateOptions): Counted {
  // In digits, a row can look like a header.
  const hasHeader =
    /^\s*\d+[ \t]+\d+[ \t]*$/m.test(text.slice(0, 500)) && !/\d/.test(`${symbols.mine}${symbols.empty}`);
  if (hasHeader) return { result: annotateFields(text, symbols), board: null };
  const result = annotate(text, symbols);
  const { rows } = readCells(text, symbols);
  if (rows.length === 0) return { result, board: null };
  const width = rows[0].length;
  const cells = new Uint8Array(width * rows.length);
  rows.forEach((row, y) => {
    cells.set(
      row.map((cell) => (isCount(cell) ? Number(cell) : CODES.mine)),
      y * width,
    );
  });
  return { result, board: { width, height: rows.length, cells } };
}

/** The board written out afresh, with the same symbols and separator and one cell changed. */
export function toggleMine(text: string, symbols: AnnotateOptions, x: number, y: number): string {
  const { rows, separator } = readCells(text, symbols);
  const mine = symbols.mine ?? "*";
  const usesSpaces = mine === "." || (!text.includes(".") && rows.some((row) => row.some(isCount)));
  const empty = symbols.empty ?? (usesSpaces ? " " : ".");
  const written = rows.map((row) => row.map((cell) => (isCount(cell) ? empty : mine)));
  written[y][x] = written[y][x] === mine ? empty : mine;
  // With no "." left on the board, spaces between mines would be read as cells.
  const between = separator === " " && symbols.empty === undefined && !written.flat().includes(".") ? "" : separator;
  return written.map((row) => `${row.join(between)}\n`).join("");
}

function isCount(cell: string): boolean {
  return cell >= "0" && cell <= "8";
}

/** The library knows every input form, so the cells are read from its result. */
function readCells(text: string, symbols: AnnotateOptions): { rows: string[][]; separator: string } {
  const lines = annotate(text, { ...symbols, zero: "0" })
    .split("\n")
    .filter((line) => line.trim() !== "");
  const second = [...(lines[0] ?? "")][1] ?? "";
  const separator = /^[ \t,;]$/.test(second) && second !== symbols.mine ? second : "";
  return { rows: lines.map((line) => (separator ? line.split(separator) : [...line])), separator };
}
