// Compares a kata program's output with the right one. It looks for no cause of wrong cells, so it is cheap.

import { around, drawRows, type Point } from "../../core/geometry.js";
import { counted } from "../../core/words.js";
import { escapeInvisible } from "../../text/input-errors.js";
import { CannotTell, type Printer } from "../judge/cannot-tell.js";
import { excerpt } from "../judge/excerpt.js";
import { type Kata, rightRows } from "./kata.js";
import { findWrongLine, toFault } from "./mistakes/format.js";
import { readOutput } from "./read/fields.js";
import { cellsOf, type Line } from "./read/lines.js";

/** What is known of one run of a person's kata program. */
export interface MinesEvidence {
  kata: Kata;
  /** The rows of each field that was printed and could be read. */
  fields: (string[] | undefined)[];
  firstWrongCell: MinesComparison["firstWrongCell"];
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
  /**
   * Where the output for a multi-field file first leaves the format, counting from 1. Each text has its line end, and
   * null is the end of the output. `fault` is the id of the one of `mistakes` that tells what is wrong there.
   */
  firstWrongLine: { line: number; expected: string | null; got: string | null; fault: string | null } | null;
  /** How many fields were not compared, because they are missing or their rows could not be read. */
  unreadFields: number;
}

type Findings = Omit<MinesComparison, "ok" | "summary">;
const NO_DIFFERENCE: Findings = { wrongCells: 0, firstWrongCell: null, firstWrongLine: null, unreadFields: 0 };

const USE = "Print each row on a line of its own, and all else to standard error.";
const PRINTERS: Printer[] = [
  { language: "Python", use: `${USE} In Python:`, code: 'for row in rows: print(*row, sep="")' },
  { language: "JavaScript", use: "In JavaScript:", code: 'for (const row of rows) console.log([...row].join(""));' },
];

/**
 * `faults` holds the first fault of format, if that has a name. `question` is set if the output for a bare board was
 * seen to be neither right nor wrong.
 */
export function compareMines(kata: Kata, output: string) {
  const { lines, fields } = readOutput(output, kata);
  let wrongCells = 0;
  let firstWrongCell: MinesComparison["firstWrongCell"] = null;
  for (const [field, { rows }] of fields.entries()) {
    if (!rows) continue;
    const right = rightRows(kata.boards[field], kata.symbols);
    for (let y = 0; y < Math.max(rows.length, right.length); y++) {
      if (rows[y] === right[y]) continue;
      const [expected, got] = [cellsOf(right[y]), cellsOf(rows[y])];
      for (let x = 0; x < Math.max(expected.length, got.length); x++) {
        if ((expected[x] ?? " ") === (got[x] ?? " ")) continue;
        wrongCells++;
        firstWrongCell ??= { field: kata.hasHeadings ? field + 1 : null, x, y, ...showCell({ x, y }, right, rows) };
      }
    }
  }

  const format = kata.hasHeadings ? findWrongLine(kata, output, lines, fields) : undefined;
  const unreadFields = kata.boards.length - fields.filter(({ rows }) => rows).length;
  const comparison = conclude({ wrongCells, firstWrongCell, firstWrongLine: format?.line ?? null, unreadFields });
  const stray = kata.hasHeadings || wrongCells > 0 ? undefined : fields[0]?.stray;
  const faults = format?.fault ? [format.fault] : output === "" ? [toFault("no-output")] : [];
  // A column on one line may be rows that are joined or a field that is turned, so it refutes no cause.
  const sure = fields.map(({ rows, lines }) => (rows?.[0]?.length === 1 && rows[lines.length] ? undefined : rows));
  const evidence: MinesEvidence = { kata, fields: sure, firstWrongCell };
  return { comparison, evidence, faults, question: stray && ask(stray, kata) };
}

/** Adds the verdict and its sentences to what a comparison found. */
export function conclude(found = NO_DIFFERENCE): MinesComparison {
  const { wrongCells, firstWrongCell: cell, firstWrongLine: wrong, unreadFields } = found;
  const summary: string[] = [];
  if (cell) {
    const place = `${cell.field === null ? "" : `field ${cell.field}, `}row ${cell.y + 1}, column ${cell.x + 1}`;
    const [expected, got] = [cell.expected, cell.got].map((it) => (it === " " ? "nothing" : escapeInvisible(it)));
    const verdict = wrongCells === 1 ? "One cell is wrong. It is" : `${wrongCells} cells are wrong. The first is`;
    summary.push(`${verdict} in ${place}: expected ${expected}, but got ${got}.`);
  }
  const start = cell || unreadFields > 0 ? "The" : "The counts are right, but the";
  if (wrong) summary.push(`${start} format is wrong${cell ? " too" : ""}, first in line ${wrong.line}.`);
  if (unreadFields > 0) summary.push(`The counts of ${counted(unreadFields, "field")} are missing or cannot be read.`);
  const ok = summary.length === 0;
  return { ok, summary: ok ? ["The output is right."] : summary, ...found };
}

function showCell(cell: Point, right: string[], printed: string[]) {
  const view = (rows: string[]) => drawRows(around(cell, 1), (x, y) => cellsOf(rows[y])[x] ?? " ");
  const [expected, got] = [view(right), view(printed)];
  return { expected: cellsOf(expected[1])[1], got: cellsOf(got[1])[1], view: { expected, got } };
}

function ask({ number, printed }: Line, { boards: [{ width, height }] }: Kata): CannotTell {
  const board = `${counted(height, "row")} of ${counted(width, "cell")}`;
  const seen = `It does not read as just ${board}. See line ${number}: ${excerpt(printed).trim()}`;
  const sentences = ["moorefield cannot tell whether the output is right.", seen];
  return new CannotTell("unread-board", sentences, { line: number, printers: PRINTERS });
}
