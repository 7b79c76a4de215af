import { checkInteger, isBytes } from "../core/arguments.js";
import { allocate } from "../core/limits.js";
import { decode, encode, type GridInput, toBytes, toText } from "../text/bytes.js";
import { readClean } from "../text/clean.js";
import { attempt } from "../text/input-errors.js";
import { checkListed } from "../text/limits.js";
import { linesOf } from "../text/lines.js";
import { isProse } from "../text/prose.js";
import type { Rows } from "../text/rows.js";
import type { Board } from "./cells.js";
import { tableFor, takeCleanBoards } from "./clean.js";
import { parseBoards } from "./parse.js";
import { chooseSymbols, type SymbolOptions, type Symbols } from "./symbols.js";
import { Writer } from "./write.js";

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
  const { boards, isMultiField } =
    readCleanBoards(toBytes(isBytes(text) ? text : original), symbols) ?? read(original, symbols);
  return { boards, isMultiField, toggle: (x, y, index = 0) => toggle(original, symbols, x, y, index) };
}

function readCleanBoards(bytes: Uint8Array, symbols: Symbols): Omit<Boards, "toggle"> | undefined {
  const boards: Board[] = [];
  const table = tableFor(bytes, symbols);
  let isMultiField = false;
  const isClean = takeCleanBoards(bytes, symbols, "either", (text, number) => {
    const grid = readClean(text, table, (length) => allocate(Uint8Array, length));
    isMultiField = number > 0;
    // A header counts cells, so those of a field must touch.
    if (!grid || (isMultiField && grid.width !== text.width)) return false;
    checkListed(boards.push({ width: grid.width, height: grid.height, mines: grid.cells }), "fields");
    return true;
  });
  return isClean ? { boards, isMultiField } : undefined;
}

/** `kept` has the board of `index` as it stands in the text. */
function read(text: string, symbols: Symbols, index = 0) {
  const boards: Board[] = [];
  const kept: Rows[] = [];
  const found = parseBoards(text, symbols, "either", (rows) => {
    if (boards.length === index) kept.push(rows);
    checkListed(boards.push({ width: rows.width, height: rows.height, mines: rows.cells.slice() }), "fields");
  });
  return { boards, isMultiField: found !== "board", kept };
}

function toggle(text: string, symbols: Symbols, x: number, y: number, index: number): string {
  const { boards, isMultiField, kept } = read(text, symbols, index);
  const { width, height, mines } = boards[checkInteger("index", index, 0, boards.length - 1)];
  const at = checkInteger("y", y, 0, height - 1) * width + checkInteger("x", x, 0, width - 1);
  const [rows] = kept;
  const { reader } = rows;

  // An empty cell is written as the others are, if there are any.
  const hasBlanks = reader.alphabet.blank === 0 && boards.some((board) => board.mines.includes(0));
  const blank = rows.layout.separator === "" ? reader.alphabet.symbols[0] : "";
  mines[at] ^= 1;
  const changed = reader.replace(...rows.spanOf(x, y), mines[at] ? symbols.mine : hasBlanks ? blank : symbols.empty);
  const again = attempt(() => read(changed, symbols));
  if ("boards" in again && boards.every((board, index) => isSame(board, again.boards[index]))) return changed;

  // With the last "." gone, spaces and tabs have become cells. So the boards are written without any.
  const written = new Writer(text.length);
  for (const line of linesOf(reader.text, 0, rows.first?.start)) {
    if (isProse(line.text, [])) written.append(toBytes(`${line.text}\n`));
  }
  for (const board of boards) {
    if (isMultiField) written.write(`${board.height} ${board.width}\n`);
    // With its mines for counts, every other cell is a zero.
    written.writeBoard(board, board.mines, [encode(symbols.empty), encode(symbols.mine)]);
  }
  return decode(written.bytes) + (isMultiField ? "0 0\n" : "");
}

function isSame({ width, height, mines }: Board, other: Board | undefined): boolean {
  return other?.width === width && other.height === height && mines.every((mine, at) => mine === other.mines[at]);
}
