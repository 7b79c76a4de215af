// Compares a kata program's output with the right one. It looks for no cause, so it is cheap.

import { around, drawRows, type Point } from "../../core/geometry.js";
import type { Mistake } from "../judge/search/catalogue.js";
import type { Kata } from "./kata.js";
import { undoFormatFaults } from "./mistakes/format.js";
import { type PrintedField, readPrinted } from "./read/fields.js";

/** A cell of one of the fields, which count from 0. */
export interface FieldCell extends Point {
  field: number;
}

/** What is known of one run of a person's kata program. */
export interface MinesEvidence {
  fields: PrintedField[];
  kata: Kata;
  /** All that it printed. */
  text: string;
  /** The first wrong cells, in reading order. */
  wrong: FieldCell[];
  /** Its first fault of format, if that could be told. */
  faults: Mistake[];
}

export interface MinesComparison {
  ok: boolean;
  /** How many cells are wrong, missing or extra. */
  wrongCells: number;
  firstWrongCell: {
    /** Counting from 1, or null for a bare board. */
    field: number | null;
    /** Counting from 0. */
    x: number;
    y: number;
    /** A space stands for no cell at all. */
    expected: string;
    got: string;
    /** The cell and its eight neighbours, as three rows. */
    view: { expected: string[]; got: string[] };
  } | null;
  /** Where every cell is right but the format is not. `line` counts from 1, and null is the end of the text. */
  firstWrongLine: { line: number; expected: string | null; got: string | null } | null;
}

/** More wrong cells than this add nothing to a diagnosis. */
const MOST_KEPT_CELLS = 200;

export function compareMines(kata: Kata, text: string): { comparison: MinesComparison; evidence: MinesEvidence } {
  const { mended, faults } = undoFormatFaults(text, kata);
  const [right, printed] = [kata.expected, mended].map((output) => readPrinted(output, kata));
  const wrong: FieldCell[] = [];
  let wrongCells = 0;
  for (const [field, { rows }] of printed.slice(0, kata.boards.length).entries()) {
    const rightRows = right[field].rows;
    const isWrong = (x: number, y: number) => {
      if (cellAt(rows, x, y) !== cellAt(rightRows, x, y) && ++wrongCells <= MOST_KEPT_CELLS)
        wrong.push({ field, x, y });
      return false;
    };
    someCell(kata.boards[field], rows, isWrong);
  }

  const [first] = wrong;
  const firstWrongCell = first
    ? {
        ...first,
        field: kata.hasHeadings ? first.field + 1 : null,
        ...showCell(first, right[first.field].rows, printed[first.field].rows),
      }
    : null;
  const firstWrongLine = kata.hasHeadings && !first ? findWrongLine(kata.expected, text) : null;
  return {
    comparison: { ok: !first && !firstWrongLine, wrongCells, firstWrongCell, firstWrongLine },
    evidence: { fields: printed, kata, text, wrong, faults },
  };
}

export function cellAt(rows: string[][], x: number, y: number): string {
  return rows[y]?.[x] ?? " ";
}

/** Whether `test` holds for any cell that is in a board of this size, or in the printed rows. */
export function someCell(
  { width, height }: { width: number; height: number },
  rows: string[][],
  test: (x: number, y: number) => boolean,
): boolean {
  for (let y = 0; y < Math.max(height, rows.length); y++) {
    const length = Math.max(y < height ? width : 0, rows[y]?.length ?? 0);
    for (let x = 0; x < length; x++) if (test(x, y)) return true;
  }
  return false;
}

function showCell(cell: Point, right: string[][], printed: string[][]) {
  const view = (rows: string[][]) => drawRows(around(cell, 1), (x, y) => cellAt(rows, x, y));
  const [expected, got] = [right, printed].map((rows) => cellAt(rows, cell.x, cell.y));
  return { expected, got, view: { expected: view(right), got: view(printed) } };
}

/** Each line is given with its end, since that may be what differs. */
function findWrongLine(expected: string, got: string): MinesComparison["firstWrongLine"] {
  if (expected === got) return null;
  const [right, printed] = [expected, got].map((text) => text.match(/[^\n]*\n|[^\n]+/g) ?? []);
  let index = 0;
  while (right[index] === printed[index]) index++;
  return { line: index + 1, expected: right[index] ?? null, got: printed[index] ?? null };
}
