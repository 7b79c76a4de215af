// Reads what a player sees, from a game, from text or from numbers.

import { checkInteger, checkOptions, isBytes, show } from "../../../core/arguments.js";
import type { EngineOptions } from "../../../core/engine.js";
import { checkInput, type GridInput, toText } from "../../../text/bytes.js";
import { checkListed } from "../../../text/limits.js";
import { Game, progressOf } from "../../game.js";
import type { Cell } from "../../progress.js";
import type { SavedGame } from "../../save.js";
import { FLAG, HIDDEN } from "../cells.js";
import type { ReadCells } from "./errors.js";
import { byCell, isRow, readMatrix } from "./matrix.js";
import { type CellOptions, givenSymbols } from "./symbols.js";
import { readText } from "./text.js";

/** A position's cells in reading order, and the board's total of mines if the position states it. */
export interface ParsedPosition {
  width: number;
  height: number;
  mines: number | null;
  cells: (number | "hidden" | "flag")[];
}

/** A game or its save, text such as rows of digits with "?" for hidden, rows of cells, or what `readPosition` returns. */
export type Position = Game | SavedGame | GridInput | readonly ArrayLike<Cell>[] | ParsedPosition;

export interface PositionOptions extends CellOptions, EngineOptions {
  /** The mines on the whole board, flagged or not. Needed only if the position does not state it. */
  mines?: number | undefined;
}

/**
 * Reads a position without solving it.
 * @param position Text such as rows of digits with "?" for hidden and "F" for a flag, rows of cells, or a game.
 * @param options What else stands for a hidden cell, a zero or a flag.
 */
export function readPosition(position: Position, options: CellOptions = {}): ParsedPosition {
  const { width, height, cells, stated = null } = readCells(position, checkOptions(options));
  checkListed(cells.length, "cells");
  const named = new Array<ParsedPosition["cells"][0]>(cells.length);
  for (let at = 0; at < cells.length; at++) {
    const cell = cells[at];
    named[at] = cell < HIDDEN ? cell : cell === FLAG ? "flag" : "hidden";
  }
  return { width, height, mines: stated, cells: named };
}

/** The game itself, or the one that a save holds. Undefined for any other position. */
export function gameOf(position: Position): Game | undefined {
  if (position instanceof Game) return position;
  if (typeof position !== "string" && !isBytes(position)) {
    const isSave = "version" in Object(position) && !("cells" in Object(position));
    return isSave ? Game.fromJSON(position as SavedGame) : undefined;
  }
  // A grid may be in braces too.
  const text = /^\s*\{/.test(toText(position.slice(0, 64))) ? toText(position, "position") : "";
  return /"(?:version|mineCount|checksum)"/.test(text) ? Game.fromJSON(text) : undefined;
}

export function readCells(position: Position, options: CellOptions): ReadCells {
  const given = givenSymbols(options);
  const game = gameOf(position);
  if (game) return byCell(game.width, game.height, progressOf(game).shownCells(), game.mineCount);
  if (isText(position)) return readText(checkInput(position, "position"), given);
  if (Array.isArray(position)) return readMatrix(position, given);

  const { width, height, mines = null, cells } = Object(position) as ParsedPosition;
  if (!Array.isArray(cells)) {
    throw new TypeError(
      `position must be a game, text, rows of cells or readPosition's result, not ${show(position)}.`,
    );
  }
  const count = checkInteger("position.width", width, 1) * checkInteger("position.height", height, 1);
  if (cells.length !== count) throw new RangeError(`position.cells must hold ${count} cells, not ${cells.length}.`);
  const rows = Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width));
  return readMatrix(rows, new Map(), mines === null ? undefined : checkInteger("position.mines", mines));
}

export function isText(position: Position): position is GridInput {
  if (!Array.isArray(position)) return typeof position === "string" || isBytes(position);
  return !isRow(position[0]);
}
