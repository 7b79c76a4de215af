import { checkInteger, isBytes } from "../core/arguments.js";
import { allocate } from "../core/limits.js";
import { ByteList, decode, encode, type GridInput, toBytes, toText } from "../text/bytes.js";
import { readClean, tableOf } from "../text/clean.js";
import { attempt } from "../text/input-errors.js";
import { checkListed } from "../text/limits.js";
import { linesOf } from "../text/lines.js";
import { isProse } from "../text/prose.js";
import type { Reader } from "../text/reader.js";
import type { Rows } from "../text/rows.js";
import type { Board } from "./cells.js";
import { emptyIn, takeCleanBoards } from "./clean.js";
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
  const { boards, isMultiField } =
    readCleanBoards(toBytes(isBytes(text) ? text : original), symbols) ?? read(original, symbols);
  return { boards, isMultiField, toggle: (x, y, index = 0) => toggle(original, symbols, x, y, index) };
}

function readCleanBoards(bytes: Uint8Array, symbols: Symbols): Omit<Boards, "toggle"> | undefined {
  const boards: Board[] = [];
  const table = tableOf(new Map().set(emptyIn(bytes, symbols), 0).set(symbols.mine, 1));
  const parsed = takeCleanBoards(bytes, symbols, "either", (text, number) => {
    const grid = readClean(text, table, (length) => allocate(Uint8Array, length));
    // A header counts cells, so those of a field must touch.
    if (!grid || (number > 0 && grid.width !== text.width)) return false;
    checkListed(boards.push({ width: grid.width, height: grid.height, mines: grid.cells }), "fields");
    return true;
  });
  return parsed && { boards, isMultiField: parsed.isMultiField };
}

/** `kept` has the first board as it stands in the text, and then that of `index` if it is another. */
function read(text: string, symbols: Symbols, index = 0) {
  const boards: Board[] = [];
  const kept: [Rows, Reader][] = [];
  const { isMultiField } = parseBoards(text, symbols, "either", (rows, reader) => {
    if (boards.length === 0 || boards.length === index) kept.push([rows, reader]);
    checkListed(boards.push({ width: rows.width, height: rows.height, mines: rows.cells.slice() }), "fields");
  });
  return { boards, isMultiField, kept };
}

function toggle(text: string, symbols: Symbols, x: number, y: number, index: number): string {
  const { boards, isMultiField, kept } = read(text, symbols, index);
  const { width, height, mines } = boards[checkInteger("index", index, 0, boards.length - 1)];
  const at = checkInteger("y", y, 0, height - 1) * width + checkInteger("x", x, 0, width - 1);
  const [rows, { source, alphabet }] = kept[kept.length - 1];

  // An empty cell is written as the others are, if there are any.
  const hasBlanks = alphabet.blank === 0 && boards.some((board) => board.mines.includes(0));
  const blank = rows.layout.separator === "" ? alphabet.symbols[0] : "";
  mines[at] ^= 1;
  const changed = source.replace(...rows.spanOf(x, y), mines[at] ? symbols.mine : hasBlanks ? blank : symbols.empty);
  const again = attempt(() => read(changed, symbols));
  if ("boards" in again && boards.every((board, index) => isSame(board, again.boards[index]))) return changed;

  // With the last "." gone, spaces and tabs have become cells. So the boards are written without any.
  const written = new ByteList(text.length);
  for (const line of linesOf(source.text, 0, kept[0][0].first?.start)) {
    if (isProse(line.text, [])) written.append(toBytes(`${line.text}\n`));
  }
  const [mine, empty, lineEnd] = [symbols.mine, symbols.empty, "\n"].map(encode);
  for (const board of boards) {
    if (isMultiField) written.append(toBytes(`${board.height} ${board.width}\n`));
    board.mines.forEach((cell, at) => {
      written.append(cell ? mine : empty);
      if ((at + 1) % board.width === 0) written.append(lineEnd);
    });
  }
  return decode(written.bytes) + (isMultiField ? "0 0\n" : "");
}

function isSame({ width, height, mines }: Board, other: Board | undefined): boolean {
  return other?.width === width && other.height === height && mines.every((mine, at) => mine === other.mines[at]);
}
