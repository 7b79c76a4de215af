// Reads what a person's kata program printed. Nothing is an error here: whatever is amiss is the program's fault.

import ansiRegex from "ansi-regex";
import type { Board } from "../../../mines/read.js";

/** A heading and the rows under it. Either may be missing. */
export interface PrintedField {
  /** The blank lines above it. */
  gap: number;
  heading: string | undefined;
  /** Each row's cells. A cell that is missing reads as a space, so no row ends in one. */
  rows: string[][];
}

export interface PrintedFields {
  fields: PrintedField[];
  /** The lines of words that head no field. */
  strays: string[];
  /** Whether spaces stood between the cells. */
  isSpaced: boolean;
}

/** A character that takes no room on a screen. */
export const INVISIBLE = /(?![\t\r\n])[\p{Cc}\p{Cf}]/gu;
/** Two different letters, since a mine may be printed as one. */
export const WORDS = /(\p{L})(?!\1)\p{L}|^\W*#\s*\d|^\s*\d+:\s*$|^```/u;
const HEADING = /^\W*(?:field|case|\d+\W*$)|(?:field|case)\W{0,9}\d/i;
const SPACED_ROW = /^\s*\S(?:\s+\S)+\s*$/;

/** The output for a multi-field file, whose fields are `boards`. */
export function readPrintedFields(text: string, boards: readonly Board[]): PrintedFields {
  const lines = visibleLines(text);
  const isSpaced = hasSpacedCells(lines, boards);
  const fields: PrintedField[] = [];
  const strays: string[] = [];
  let gap = 0;
  for (const line of lines) {
    const open = fields.at(-1);
    const isFull = !open || open.rows.length >= (boards[fields.length - 1]?.height ?? 0);
    // Where zeros are printed as spaces, a row may hold nothing else.
    if (line === "" || (line.trim() === "" && isFull)) {
      gap++;
      continue;
    }
    if (!WORDS.test(line)) {
      const row = cellsOf(line, isSpaced);
      if (open && (open.heading !== undefined || !isFull)) open.rows.push(row);
      else fields.push({ gap, heading: undefined, rows: [row] });
    } else if (HEADING.test(line)) fields.push({ gap, heading: line, rows: [] });
    else strays.push(line);
    gap = 0;
  }
  return { fields, strays, isSpaced };
}

export function visibleLines(text: string): string[] {
  return text
    .replace(ansiRegex(), "")
    .replace(INVISIBLE, "")
    .split(/\r\n|\r|\n/);
}

/** Spaces are not between cells unless they make a row too long: they may stand for zeros. */
export function hasSpacedCells(lines: string[], boards: readonly Board[]): boolean {
  const rows = lines.map((line) => line.trim()).filter((line) => line.length > 1 && !WORDS.test(line));
  return (
    rows.every((row) => SPACED_ROW.test(row)) && rows.some((row) => boards.every(({ width }) => row.length > width))
  );
}

export function cellsOf(line: string, isSpaced: boolean): string[] {
  return [...(isSpaced ? line.replace(/\s/g, "") : line.trimEnd())];
}
