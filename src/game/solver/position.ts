// Reads what a player sees, from a game or from text.

import { checkInteger, checkOptions, isBytes, show } from "../../core/arguments.js";
import type { EngineOptions } from "../../core/engine.js";
import { InputError } from "../../core/errors.js";
import { type GridInput, toText } from "../../text/bytes.js";
import { type Grid, readGrid } from "../../text/grid.js";
import { Game, progressOf } from "../game.js";
import { FLAG, HIDDEN, type VisibleBoard } from "./cells.js";
import { readCleanText, SYMBOLS } from "./clean-text.js";
import { amount } from "./words.js";

/** A game, or text: rows of digits with "?" for hidden and "F" for a flag, or a .mine file. */
export type Position = Game | GridInput;

export interface PositionOptions extends EngineOptions {
  /** The mines on the whole board, flagged or not. Needed only for text that does not state it. */
  mines?: number | undefined;
}

const ALPHABET = {
  symbols: [...SYMBOLS],
  advice: 'Expected 0 to 8, "?" or "H" for a hidden cell, or "F" for a flag.',
};
const MINE_FILE_HEADER = /^(\d+) ?[x×] ?(\d+) ?[x×] ?(\d+)$/i;

export function visibleBoardOf(position: Position, options: PositionOptions): VisibleBoard {
  const { mines } = checkOptions(options);
  if (mines !== undefined) checkInteger("mines", mines);
  if (position instanceof Game) {
    if (mines !== undefined && mines !== position.mineCount) {
      throw new RangeError(`mines must be the game's ${position.mineCount} or left out, not ${mines}.`);
    }
    return { width: position.width, height: position.height, mines: position.mineCount, cells: progressOf(position).shownCells() };
  }
  if (typeof position !== "string" && !isBytes(position) && !Array.isArray(position)) {
    throw new TypeError(`position must be a Game or text, not ${show(position)}.`);
  }
  const text = toText(position, "position");
  const clean = readCleanText(text, mines);
  if (clean) return clean;

  const { grid, stated } = readText(text);
  if (mines !== undefined && stated !== undefined && mines !== stated) {
    throw grid.errorAtHeader(`the text states ${amount(stated, "mine")}, not ${mines}.`);
  }
  const total = mines ?? stated;
  if (total === undefined) {
    throw new TypeError("mines must be given, because the text does not state the board's total.");
  }
  return { width: grid.width, height: grid.height, mines: total, cells: grid.cells };
}

/** Reads any form of text, through the shared reader. `stated` is the total of mines in its header. */
export function readText(text: GridInput): { grid: Grid; stated: number | undefined } {
  const grid = readGrid(toText(text, "text"), ALPHABET, MINE_FILE_HEADER);
  if (grid.cells.length === 0) throw new InputError(`The text holds no position. ${ALPHABET.advice}`, 1, 1);
  if (!grid.header) return { grid, stated: undefined };
  const [width, height, stated] = grid.header.slice(1).map(Number);
  if (width !== grid.width || height !== grid.height) {
    throw grid.errorAtHeader(`the header says ${width}×${height} cells, but ${grid.width}×${grid.height} follow.`);
  }
  return { grid, stated };
}

/**
 * The cells of a position's text in reading order, and the board's total of mines if the text states it.
 * @param text Rows of digits with "?" for hidden and "F" for a flag, or a .mine file.
 */
export function readPosition(text: GridInput): {
  width: number;
  height: number;
  mines: number | null;
  cells: (number | "hidden" | "flag")[];
} {
  const { grid, stated = null } = readText(text);
  const cells = Array.from(grid.cells, (cell) => (cell < HIDDEN ? cell : cell === FLAG ? "flag" : "hidden"));
  return { width: grid.width, height: grid.height, mines: stated, cells };
}
