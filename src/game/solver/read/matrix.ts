// Reads a position from rows of cells: numbers, the characters of a text, or what `game.cell` returns.

import { show } from "../../../core/arguments.js";
import { type Fault, InputError } from "../../../core/errors.js";
import { checkInputSize } from "../../../core/limits.js";
import { counted } from "../../../core/words.js";
import { temporaryBytes } from "../../../text/bytes.js";
import type { Cell } from "../../progress.js";
import { FLAG, HIDDEN } from "../cells.js";
import { capital } from "../words.js";
import { PositionError, type ReadCells } from "./errors.js";
import { CELL_ADVICE, type Symbols, USUAL_SYMBOLS } from "./symbols.js";

/** A lost game is taken without its mines. */
const WORDS: Record<Exclude<Cell, number>, number> = {
  hidden: HIDDEN,
  flag: FLAG,
  mine: HIDDEN,
  exploded: HIDDEN,
  "wrong-flag": FLAG,
};

const UNSEEN = 255;

export function readMatrix(rows: readonly ArrayLike<unknown>[], given: Symbols, stated?: number): ReadCells {
  const width = rows[0].length;
  if (width === 0) throw errorAt(0, 0, "this row has no cells.");
  checkInputSize(width * rows.length);
  const cells = temporaryBytes(width * rows.length);
  // A value is looked up only once if it is a small whole number, or else the same as the last one that was not.
  const numbers = temporaryBytes(256).fill(UNSEEN);
  let last: unknown = "hidden";
  let lastCell = HIDDEN;
  for (let y = 0, at = 0; y < rows.length; y++) {
    const row = rows[y];
    if (!isRow(row)) throw new TypeError(`position[${y}] must be an array, not ${show(row)}.`);
    if (row.length !== width) {
      const problem = `this row has ${counted(row.length, "cell")}, but the first row has ${width}.`;
      throw errorAt(Math.min(row.length, width), y, problem, {
        code: "row-length",
        length: row.length,
        expected: width,
      });
    }
    for (let x = 0; x < width; x++, at++) {
      const value = row[x];
      if (typeof value === "number" && value === (value << 24) >> 24) {
        let cell = numbers[value & 255];
        if (cell === UNSEEN) cell = numbers[value & 255] = lookUp(value, given, x, y);
        cells[at] = cell;
      } else {
        if (value !== last) lastCell = lookUp(value, given, x, y);
        last = value;
        cells[at] = lastCell;
      }
    }
  }
  return byCell(width, rows.length, cells, stated);
}

function lookUp(value: unknown, given: Symbols, x: number, y: number): number {
  const character = String(value);
  if (Object.hasOwn(WORDS, character)) return WORDS[character as keyof typeof WORDS];
  // A sheet's reader gives "" for a blank cell.
  const cell = given.get(value === "" ? " " : character) ?? USUAL_SYMBOLS.get(character);
  if (cell !== undefined) return cell;
  const problem = `unexpected value ${show(value)}. ${CELL_ADVICE}`;
  throw new PositionError(errorAt(x, y, problem, { code: "character", character }), []);
}

export function isRow(row: unknown): row is ArrayLike<unknown> {
  return Array.isArray(row) || ArrayBuffer.isView(row);
}

/** With no text to point at, a row counts as a line, and a cell as a column. */
export function byCell(width: number, height: number, cells: Uint8Array, stated: number | undefined): ReadCells {
  return { width, height, cells, stated, errorAt, errorAtHeader: (problem) => new InputError(capital(problem), 1, 1) };
}

function errorAt(x: number, y: number, problem: string, fault?: Fault): InputError {
  return new InputError(`Row ${y + 1}, column ${x + 1}: ${problem}`, y + 1, x + 1, fault);
}
