// Reads what a player sees, from a game, from text or from numbers.

import { checkInteger, checkOptions, isBytes, show } from "../../../core/arguments.js";
import type { EngineOptions } from "../../../core/engine.js";
import { InputError } from "../../../core/errors.js";
import { allocate } from "../../../core/limits.js";
import { type GridInput, toText } from "../../../text/bytes.js";
import { Game, progressOf } from "../../game.js";
import { FLAG, HIDDEN, type VisibleBoard } from "../cells.js";
import { amount, capital } from "../words.js";
import { readCleanText } from "./clean-text.js";
import { PositionError, type ReadCells } from "./errors.js";
import { CELL_ADVICE, type CellOptions, symbolsFor } from "./symbols.js";
import { readText } from "./text.js";

/** A position's cells in reading order, and the board's total of mines if the position states it. */
export interface ParsedPosition {
  width: number;
  height: number;
  mines: number | null;
  cells: (number | "hidden" | "flag")[];
}

/** A game, text such as rows of digits with "?" for hidden, rows of numbers, or what `readPosition` returns. */
export type Position = Game | GridInput | readonly ArrayLike<number>[] | ParsedPosition;

export interface PositionOptions extends CellOptions, EngineOptions {
  /** The mines on the whole board, flagged or not. Needed only if the position does not state it. */
  mines?: number | undefined;
}

export function visibleBoardOf(position: Position, options: PositionOptions): VisibleBoard {
  const { mines, hidden, zero, flag } = checkOptions(options);
  if (mines !== undefined) checkInteger("mines", mines);
  if (position instanceof Game) {
    if (mines !== undefined && mines !== position.mineCount) {
      throw new RangeError(`mines must be the game's ${position.mineCount} or left out, not ${mines}.`);
    }
    return {
      width: position.width,
      height: position.height,
      mines: position.mineCount,
      cells: progressOf(position).shownCells(),
    };
  }
  const isPlain = isText(position) && hidden === undefined && zero === undefined && flag === undefined;
  const clean = isPlain && readCleanText(toText(position, "position"), mines);
  if (clean) return clean;

  const { width, height, cells, stated, errorAtHeader } = readCells(position, options);
  const source = isText(position) ? "text" : "position";
  if (mines !== undefined && stated !== undefined && mines !== stated) {
    throw errorAtHeader(`the ${source} states ${amount(stated, "mine")}, not ${mines}.`);
  }
  const total = mines ?? stated;
  if (total === undefined) {
    throw new TypeError(`mines must be given, because the ${source} does not state the board's total.`);
  }
  return { width, height, mines: total, cells };
}

/**
 * Reads a position without solving it.
 * @param position Text such as rows of digits with "?" for hidden and "F" for a flag, rows of numbers, or a game.
 * @param options What else stands for a hidden cell, a zero or a flag.
 */
export function readPosition(position: Position, options: CellOptions = {}): ParsedPosition {
  const { width, height, cells, stated = null } = readCells(position, checkOptions(options));
  const named = Array.from(cells, (cell) => (cell < HIDDEN ? cell : cell === FLAG ? "flag" : "hidden"));
  return { width, height, mines: stated, cells: named };
}

export function readCells(position: Position, options: CellOptions): ReadCells {
  const symbols = symbolsFor(options);
  if (isText(position)) return readText(toText(position, "position"), symbols);
  if (position instanceof Game) return { ...visibleBoardOf(position, {}), stated: position.mineCount, ...BY_CELL };
  if (Array.isArray(position)) return readMatrix(position, symbols);

  const { width, height, mines = null, cells } = Object(position) as ParsedPosition;
  if (!Array.isArray(cells)) {
    throw new TypeError(
      `position must be a Game, text, rows of numbers or readPosition's result, not ${show(position)}.`,
    );
  }
  const count = checkInteger("position.width", width, 1) * checkInteger("position.height", height, 1);
  if (cells.length !== count) throw new RangeError(`position.cells must hold ${count} cells, not ${cells.length}.`);
  const rows = Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width));
  const read = readMatrix(rows, symbolsFor({}).set("hidden", HIDDEN).set("flag", FLAG));
  return { ...read, stated: mines === null ? undefined : checkInteger("position.mines", mines) };
}

function isText(position: Position): position is GridInput {
  if (!Array.isArray(position)) return typeof position === "string" || isBytes(position);
  return !isRow(position[0]);
}

function isRow(row: unknown): row is ArrayLike<unknown> {
  return Array.isArray(row) || ArrayBuffer.isView(row);
}

/** With no text to point at, a row counts as a line, and a cell as a column. */
const BY_CELL = {
  errorAt: (x: number, y: number, problem: string) =>
    new InputError(`Row ${y + 1}, column ${x + 1}: ${problem}`, y + 1, x + 1),
  errorAtHeader: (problem: string) => new InputError(capital(problem), 1, 1),
};

function readMatrix(rows: readonly ArrayLike<unknown>[], symbols: Map<string, number>): ReadCells {
  const width = rows[0].length;
  if (width === 0) throw BY_CELL.errorAt(0, 0, "this row has no cells.");
  const cells = allocate(Uint8Array, width * rows.length);
  for (const [y, row] of rows.entries()) {
    if (!isRow(row)) throw new TypeError(`position[${y}] must be an array, not ${show(row)}.`);
    if (row.length !== width) {
      const problem = `this row has ${amount(row.length, "cell")}, but the first row has ${width}.`;
      throw BY_CELL.errorAt(Math.min(row.length, width), y, problem);
    }
    for (let x = 0; x < width; x++) {
      const cell = symbols.get(String(row[x]));
      if (cell === undefined) {
        const error = BY_CELL.errorAt(x, y, `unexpected value ${show(row[x])}. ${CELL_ADVICE}`);
        throw new PositionError(error, [], String(row[x]));
      }
      cells[y * width + x] = cell;
    }
  }
  return { width, height: rows.length, cells, stated: undefined, ...BY_CELL };
}
