import { checkInteger } from "../core/arguments.js";
import { InputError } from "../core/errors.js";
import { type GridInput, toText } from "../text/bytes.js";
import { linesOf } from "../text/lines.js";
import { isProse } from "../text/prose.js";
import type { Reader } from "../text/reader.js";
import type { Rows } from "../text/rows.js";
import type { Board } from "./cells.js";
import { parseBoards } from "./parse.js";
import { chooseSymbols, type SymbolOptions, type Symbols } from "./symbols.js";

export type { Board };

export interface Boards {
  /** The one board, or each field of a multi-field file. Empty if the text has no cells. */
  boards: Board[];
  /** Whether the boards stand under "ROWS COLUMNS" headers. */
  isMultiField: boolean;
  /**
   * The whole text with one mine added or taken away, and all else as it was.
   * @param x The cell's column, from 0.
   * @param y The cell's row, from 0.
   * @param index Which of the boards. The default is the first.
   */
  toggle(x: number, y: number, index?: number): string;
}

/**
 * Reads a board or a multi-field file, in any form that `annotate` and `annotateFields` take as text.
 * @param text Text, its rows, or its UTF-8 bytes.
 * @param options The characters for a mine and for an empty cell.
 */
export function readBoards(text: GridInput, options: SymbolOptions = {}): Boards {
  const original = toText(text, "text");
  const symbols = chooseSymbols(options);
  return { ...read(original, symbols), toggle: (x, y, index = 0) => toggle(original, symbols, x, y, index) };
}

function read(text: string, symbols: Symbols, visit?: (rows: Rows, reader: Reader) => void): Omit<Boards, "toggle"> {
  const boards: Board[] = [];
  const { isMultiField } = parseBoards(text, symbols, "either", (rows, reader) => {
    boards.push({ width: rows.width, height: rows.height, mines: rows.cells.slice() });
    visit?.(rows, reader);
  });
  return { boards, isMultiField };
}

function toggle(text: string, symbols: Symbols, x: number, y: number, index: number): string {
  const found: [Rows, Reader][] = [];
  const { boards, isMultiField } = read(text, symbols, (rows, reader) => found.push([rows, reader]));
  const { width, height, mines } = boards[checkInteger("index", index, 0, boards.length - 1)];
  const at = checkInteger("y", y, 0, height - 1) * width + checkInteger("x", x, 0, width - 1);
  const [rows, { source, alphabet }] = found[index];

  // An empty cell is written as the others are, if there are any.
  const hasBlanks = alphabet.blank === 0 && boards.some((board) => board.mines.includes(0));
  const blank = rows.layout.separator === "" ? alphabet.symbols[0] : "";
  mines[at] ^= 1;
  const changed = source.replace(...rows.spanOf(x, y), mines[at] ? symbols.mine : hasBlanks ? blank : symbols.empty);
  if (readsAs(changed, symbols, boards)) return changed;

  // With the last "." gone, spaces and tabs have become cells. So the boards are written without any.
  const written = boards.map(
    (board) => (isMultiField ? `${board.height} ${board.width}\n` : "") + draw(board, symbols),
  );
  const titles = [...linesOf(source.text, 0, found[0][0].first?.start)].filter(({ text }) => isProse(text, []));
  return titles.map(({ text }) => `${text}\n`).join("") + written.join("") + (isMultiField ? "0 0\n" : "");
}

function readsAs(text: string, symbols: Symbols, boards: Board[]): boolean {
  try {
    const others = read(text, symbols).boards;
    return boards.every(({ width, mines }, index) => {
      const other = others.at(index);
      return (
        other?.width === width &&
        other.mines.length === mines.length &&
        mines.every((mine, at) => mine === other.mines[at])
      );
    });
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

function draw({ width, mines }: Board, { mine, empty }: Symbols): string {
  return Array.from(mines, (cell, at) => (cell ? mine : empty) + (at % width === width - 1 ? "\n" : "")).join("");
}
