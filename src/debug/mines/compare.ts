// Compares a kata program's output with the right one. It looks for no cause of wrong cells, so it is cheap.

import { around, drawRows, type Point } from "../../core/geometry.js";
import { CannotTell, type Printer } from "../judge/cannot-tell.js";
import { excerpt } from "../judge/excerpt.js";
import type { Mistake } from "../judge/search/catalogue.js";
import { type Kata, rightRows } from "./kata.js";
import { findWrongLine, toFault, type WrongLine } from "./mistakes/format.js";
import { readOutput } from "./read/fields.js";
import { cellsOf, type Line } from "./read/lines.js";
import { summarise } from "./report.js";

/** A cell of one of the fields, which count from 0. */
export interface FieldCell extends Point {
  field: number;
}

/** What is known of one run of a person's kata program. */
export interface MinesEvidence {
  kata: Kata;
  /** The rows of each field that was printed and could be read. */
  fields: (string[] | undefined)[];
  firstWrong: FieldCell | undefined;
  /** Its first fault of format, if that has a name. */
  faults: Mistake[];
}

export interface MinesComparison {
  ok: boolean;
  /** What was found, in sentences. */
  summary: string[];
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
  /** Where the output for a multi-field file first leaves the format, whether or not its cells are right. */
  firstWrongLine: WrongLine | null;
  /** How many fields were not compared, because they are missing or their rows could not be read. */
  unreadFields: number;
}

const USE = "Print each row on a line of its own, and all else to standard error.";
const PRINTERS: Printer[] = [
  { language: "Python", use: `${USE} In Python:`, code: 'for row in rows: print(*row, sep="")' },
  { language: "JavaScript", use: "In JavaScript:", code: 'for (const row of rows) console.log([...row].join(""));' },
];

/** `question` is set if the output for a bare board was seen to be neither right nor wrong. */
export function compareMines(kata: Kata, output: string) {
  const { lines, fields } = readOutput(output, kata);
  let wrongCells = 0;
  let firstWrong: FieldCell | undefined;
  let firstWrongCell: MinesComparison["firstWrongCell"] = null;
  for (const [field, { rows }] of fields.entries()) {
    if (!rows) continue;
    const right = rightRows(kata.boards[field], kata.symbols);
    for (let y = 0; y < Math.max(rows.length, right.length); y++) {
      if (rows[y] === right[y]) continue;
      const [expected, got] = [cellsOf(right[y]), cellsOf(rows[y])];
      for (let x = 0; x < Math.max(expected.length, got.length); x++) {
        if ((expected[x] ?? " ") === (got[x] ?? " ") || wrongCells++ > 0) continue;
        firstWrong = { field, x, y };
        firstWrongCell = { field: kata.hasHeadings ? field + 1 : null, x, y, ...showCell(firstWrong, right, rows) };
      }
    }
  }

  const format = kata.hasHeadings ? findWrongLine(kata, output, lines, fields) : undefined;
  const unreadFields = kata.boards.length - fields.filter(({ rows }) => rows).length;
  const found = { wrongCells, firstWrongCell, firstWrongLine: format?.line ?? null, unreadFields };
  const isOpen = !kata.hasHeadings && wrongCells === 0 && (unreadFields > 0 || fields[0]?.stray);
  const question = isOpen ? ask(fields[0].stray ?? lines[0], kata) : undefined;
  const faults = format?.fault ? [format.fault] : output === "" ? [toFault("no-output")] : [];
  const comparison: MinesComparison = {
    ok: wrongCells === 0 && !format && !isOpen,
    summary: summarise(found),
    ...found,
  };
  const evidence: MinesEvidence = { kata, fields: fields.map(({ rows }) => rows), firstWrong, faults };
  return { comparison, evidence, question };
}

function showCell(cell: Point, right: string[], printed: string[]) {
  const [expected, got] = [right, printed].map((rows) =>
    drawRows(around(cell, 1), (x, y) => cellsOf(rows[y])[x] ?? " "),
  );
  return { expected: cellsOf(expected[1])[1], got: cellsOf(got[1])[1], view: { expected, got } };
}

function ask({ number, printed }: Line, { boards: [{ width, height }] }: Kata): CannotTell {
  const sentences = [
    `moorefield cannot tell whether the output is right. It does not read as a board ${width} wide and ${height} high, and nothing more.`,
    `See line ${number}: ${excerpt(printed).trim()}`,
  ];
  return new CannotTell("unread-board", sentences, { line: number, printers: PRINTERS });
}
