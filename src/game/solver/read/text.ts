// Reads a position from text, through the shared reader.

import { InputError } from "../../../core/errors.js";
import { decode, LF, temporaryBytes, toBytes, toText } from "../../../text/bytes.js";
import { guessClean, readClean, tableOf } from "../../../text/clean.js";
import { findRows } from "../../../text/find-rows.js";
import { attempt, errorAt } from "../../../text/input-errors.js";
import { Reader } from "../../../text/reader.js";
import { plainText } from "../../../text/source.js";
import { dropSpareBlanks, findColumns } from "./blanks.js";
import { PositionError, type ReadCells, type TextGrid } from "./errors.js";
import { findLabels } from "./labels.js";
import { CELL_ADVICE, type Symbols, USUAL_SYMBOLS } from "./symbols.js";
import { findUnknownCharacter, type ReadWith, refuseRowsOfEmoji, unexpectedCell } from "./unknown.js";

/** The first line of a .mine file. */
const HEADER = /^\ufeff?[ \t]*(\d+) ?[x×] ?(\d+) ?[x×] ?(\d+)[ \t,;]*$/im;
/** Some programs end such a file with the chance of winning. */
const ODDS = /(?<=[\r\n])[ \t]*[01]\.\d+[\s,;]*$/;
const EMPTY_ROW = /^\ufeff?[\t,;][\t,;\r\n]*\n[^\s,;]{1,3}[\t,;]/;
const LABELLED = "this line labels the columns, but the rows do not fit it. Remove the labels of the rows and columns.";

let usualTable: Uint8Array | undefined;

/** The shared reader takes longer over a played position than solving it does, so the commonest text has a shortcut. */
export function readText(input: string | Uint8Array, given: Symbols): ReadCells {
  const read = () => readAnyText(toText(input), new Map([...USUAL_SYMBOLS, ...given]));
  const bytes = toBytes(input);
  const lineEnd = bytes.indexOf(LF);
  const header =
    lineEnd < 32 &&
    HEADER.exec(typeof input === "string" ? input.slice(0, lineEnd + 1) : decode(bytes.subarray(0, lineEnd + 1)));
  const text = guessClean(bytes, header ? lineEnd + 1 : undefined);
  usualTable ??= tableOf(USUAL_SYMBOLS);
  const grid = text && readClean(text, given.size === 0 ? usualTable : tableOf(given, usualTable), temporaryBytes);
  if (!grid || (header && (Number(header[1]) !== grid.width || Number(header[2]) !== grid.height))) return read();
  // Spaces that are cells might also part the others, or stand before their labels.
  const blank = given.get(" ");
  const { width, height, cells } = grid;
  if (blank !== undefined && (findColumns(cells, width, blank).pitch > 1 || findLabels(toText(input), given)))
    return read();
  return {
    width,
    height,
    cells,
    stated: header ? Number(header[3]) : undefined,
    // Only the shared reader can point at the text.
    errorAt: (...place) => read().errorAt(...place),
    errorAtHeader: (problem) => read().errorAtHeader(problem),
  };
}

function readAnyText(whole: string, symbols: Symbols): ReadCells {
  const text = HEADER.test(whole) && !symbols.has(".") ? whole.replace(ODDS, "") : whole;
  const plain = plainText(text, [...symbols.keys()]);
  const labels = findLabels(plain, symbols);
  if (labels) {
    const read = attempt(() => readRows(labels.rest, symbols, true));
    // An "A" is the label of a row, and no cell.
    if (read instanceof PositionError && read.character?.toUpperCase() !== "A") throw read;
    if (read instanceof InputError || read.width !== labels.columns) throw errorAt(plain, labels.start, LABELLED);
    return read;
  }
  const read = attempt(() => readRows(text, symbols, false));
  if (!(read instanceof InputError)) {
    // An empty first row of a sheet is no mere padding if it could hold the only zeros.
    const isInDoubt = EMPTY_ROW.test(text) && !symbols.has(" ") && read.stated === undefined && !read.cells.includes(0);
    if (isInDoubt) throw new PositionError(errorAt(text, 0, ...unexpectedCell(" ")), []);
    return read;
  }
  // Clues at an edge cannot count up for four rows, so numbers that do are labels.
  const numbered = attempt(() => toCells(readSymbols(text, [...symbols.keys()], true), symbols));
  if (numbered instanceof InputError || numbered.height < 4) throw read;
  return numbered;
}

function readRows(text: string, symbols: Symbols, isNumbered: boolean): ReadCells {
  const known = [...symbols.keys()];
  const reading =
    (text: string): ReadWith =>
    (others) =>
      readSymbols(text, [...known, ...others], isNumbered);
  // Where "x" is a cell, a line such as 8x8x10 is a header only if that many cells follow.
  const marked = symbols.has("x") ? text.replace(HEADER, (header) => header.replace(/x/gi, "×")) : text;
  refuseRowsOfEmoji(marked, known, reading(marked));
  const read = attempt(() => toCells(reading(marked)([]), symbols));
  if (!(read instanceof InputError)) return read;
  const asRow = marked === text ? read : attempt(() => toCells(reading(text)([]), symbols));
  if (!(asRow instanceof InputError)) return asRow;
  const rows = marked.replace(HEADER, "");
  throw findUnknownCharacter(rows, known, reading(rows)) ?? read;
}

function readSymbols(text: string, symbols: string[], isNumbered: boolean): TextGrid {
  // The reader is quickest if all symbols are of length 1, and needs the longer ones first.
  const spelling = symbols.filter(({ length }, at) => length === 1 || text.includes(symbols[at]));
  spelling.sort((a, b) => b.length - a.length);
  const blank = spelling.includes(" ") ? spelling.indexOf(" ") : undefined;
  const reader = new Reader(text, { symbols: spelling, advice: CELL_ADVICE, blank, isNumbered });
  const rows = findRows(reader, "equal", HEADER);
  const header = HEADER.exec(reader.text.slice(0, rows.first?.start));
  const headerAt = header ? header.index + header[0].search(/\d/) : (rows.first?.start ?? 0);
  return {
    width: rows.width,
    height: rows.height,
    cells: rows.cells,
    spelling,
    cellsTouch: rows.gap === "",
    header: header?.slice(1).map(Number) ?? [],
    errorAt: (x, y, problem, fault) => reader.source.errorAt(rows.spanOf(x, y)[0], problem, fault),
    errorAtHeader: (problem) => reader.source.errorAt(headerAt, problem),
  };
}

function toCells(read: TextGrid, symbols: Symbols): ReadCells {
  if (read.cells.length === 0) throw new InputError(`The text holds no position. ${CELL_ADVICE}`, 1, 1);
  const values = read.spelling.map((symbol) => symbols.get(symbol) as number);
  for (let at = 0; at < read.cells.length; at++) read.cells[at] = values[read.cells[at]];
  const blank = symbols.get(" ");
  const grid = blank === undefined ? read : dropSpareBlanks(read, blank);
  const [width = grid.width, height = grid.height, stated] = grid.header;
  if (width !== grid.width || height !== grid.height) {
    throw grid.errorAtHeader(`the header says ${width}×${height} cells, but ${grid.width}×${grid.height} follow.`);
  }
  return { ...grid, stated };
}
