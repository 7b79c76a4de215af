// Reads what a player sees, from a game or from text.

import { checkInteger, checkOptions, isBytes, show } from "../../core/arguments.js";
import type { EngineOptions } from "../../core/engine.js";
import { InputError } from "../../core/errors.js";
import { checkInputSize } from "../../core/limits.js";
import { checkInput, type GridInput, LF } from "../../text/bytes.js";
import { type Grid, readGrid } from "../../text/grid.js";
import { Game, shownCells } from "../game.js";
import { FLAG, HIDDEN, type Sight, zeroedBytes } from "./cells.js";
import { amount } from "./words.js";

/** A game, or text: rows of digits with "?" for hidden and "F" for a flag, or a .mine file. */
export type Position = Game | GridInput;

export interface PositionOptions extends EngineOptions {
  /** The mines on the whole board, flagged or not. Needed only for text that does not state it. */
  mines?: number | undefined;
}

const ALPHABET = {
  symbols: [..."012345678?FHM"],
  advice: 'Expected 0 to 8, "?" or "H" for a hidden cell, or "F" for a flag.',
};
const CELL_OF_BYTE = /* @__PURE__ */ Int8Array.from({ length: 256 }, (_, code) =>
  ALPHABET.symbols.indexOf(String.fromCharCode(code)),
);
let encoder: TextEncoder | undefined;
const MINE_FILE_HEADER = /^(\d+) ?[x×] ?(\d+) ?[x×] ?(\d+)$/i;

export function sightOf(position: Position, options: PositionOptions): Sight {
  const { mines } = checkOptions(options);
  if (mines !== undefined) checkInteger("mines", mines);
  if (position instanceof Game) {
    if (mines !== undefined && mines !== position.mineCount) {
      throw new RangeError(`mines must be the game's ${position.mineCount} or left out, not ${mines}.`);
    }
    return { width: position.width, height: position.height, mines: position.mineCount, cells: shownCells(position) };
  }
  const clean = typeof position === "string" && mines !== undefined && readClean(position, mines);
  if (clean) return clean;

  const { grid, stated } = readText(position);
  if (mines !== undefined && stated !== undefined && mines !== stated) {
    throw grid.errorAtHeader(`the text states ${amount(stated, "mine")}, not ${mines}.`);
  }
  const total = mines ?? stated;
  if (total === undefined)
    throw new TypeError("mines must be given, because the text does not state the board's total.");
  return { width: grid.width, height: grid.height, mines: total, cells: grid.cells };
}

/** Most text is just equal rows of cells. For that, this gives what the shared reader would, several times as fast. */
function readClean(text: string, mines: number): Sight | undefined {
  const width = text.indexOf("\n");
  const height = Math.ceil(text.length / (width + 1));
  if (width < 1 || text.length < height * (width + 1) - 1) return undefined;
  checkInputSize(text.length);
  const { buffer, start } = zeroedBytes(text.length);
  const cells = new Uint8Array(buffer, start, text.length);
  // The text's bytes become its cells in place. Any other character leaves a byte that is no cell.
  encoder ??= new TextEncoder();
  encoder.encodeInto(text, cells);
  let all = 0;
  for (let from = 0, to = 0; from < cells.length; from++) {
    for (const end = from + width; from < end; from++) {
      const cell = CELL_OF_BYTE[cells[from]];
      cells[to++] = cell;
      all |= cell;
    }
    if (all < 0 || (from < cells.length && cells[from] !== LF)) return undefined;
  }
  return { width, height, mines, cells: cells.subarray(0, width * height) };
}

export function readText(
  text: GridInput,
  name = "position",
  expected = "a Game or text",
): { grid: Grid; stated: number | undefined } {
  if (typeof text !== "string" && !isBytes(text) && !Array.isArray(text)) {
    throw new TypeError(`${name} must be ${expected}, not ${show(text)}.`);
  }
  const grid = readGrid(checkInput(text, name), ALPHABET, MINE_FILE_HEADER);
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
  const { grid, stated = null } = readText(text, "text", "a string, an array of strings or a Uint8Array");
  const cells = Array.from(grid.cells, (cell) => (cell < HIDDEN ? cell : cell === FLAG ? "flag" : "hidden"));
  return { width: grid.width, height: grid.height, mines: stated, cells };
}
