// Reads a position from text: its header, its labels and its rows.

import { InputError } from "../../../core/errors.js";
import { decode, LF, temporaryBytes, toBytes, toText } from "../../../text/bytes.js";
import { guessClean, readClean, tableOf } from "../../../text/clean.js";
import { attempt, errorAt } from "../../../text/input-errors.js";
import { replaceEach } from "../../../text/lines.js";
import { plainText, Source } from "../../../text/source.js";
import { dropSpareBlanks, findColumns } from "./blanks.js";
import { PositionError, type ReadCells } from "./errors.js";
import { readGrid, unexpectedCell } from "./grid.js";
import { findLabels, findLabelsBelow } from "./labels.js";
import { CELL_ADVICE, type Symbols, USUAL_SYMBOLS } from "./symbols.js";

/** The first line of a .mine file. */
const HEADER = /^\ufeff?[ \t"]*(\d+) ?[x×] ?(\d+) ?[x×] ?(\d+)[ \t,;"]*$/im;
/** Some programs end such a file with the chance of winning. */
const ODDS = /(?<=[\r\n])[ \t]*[01]\.\d+[\s,;]*$/;
const EMPTY_ROW = /^\ufeff?[\t,;][\t,;\r\n]*\n[^\s,;]{1,3}[\t,;]/;
const LABELLED = "this line seems to label the columns, but cannot be read so. Remove the rows' and columns' labels.";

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
  const source = new Source(whole, [...symbols.keys()]);
  const header = HEADER.exec(source.text);
  if (!header) return readBody(whole, symbols);
  const [width, height, stated] = header.slice(1).map(Number);
  const errorAtHeader = (problem: string) => source.errorAt(header.index + header[0].search(/\d/), problem);
  // A sheet's empty rows above the header are no blank cells.
  const above = replaceEach(source.text.slice(0, header.index), /^[\t,;]+$/gm, () => "");
  const rest = source.replace(0, header.index + header[0].length, above);
  const body = symbols.has(".") ? rest : rest.replace(ODDS, "");
  const read = attempt(() => readBody(body, symbols, { width, height, stated, errorAtHeader }));
  // Where "x" is a cell, a line such as 8x8x10 is a header only if that many cells follow.
  const asRow = read instanceof InputError && symbols.has("x") ? attempt(() => readBody(whole, symbols)) : read;
  if (asRow instanceof InputError) throw read;
  return asRow;
}

function readBody(text: string, symbols: Symbols, header?: Omit<ReadCells, "cells" | "errorAt">): ReadCells {
  const blank = symbols.get(" ");
  function readRows(text: string, isNumbered: boolean): ReadCells {
    const read = readGrid(text, symbols, isNumbered);
    if (read.height === 0) throw new InputError(`The text holds no position. ${CELL_ADVICE}`, 1, 1);
    const grid = blank === undefined ? read : dropSpareBlanks(read, blank, header?.width, header?.height);
    if (!header || (header.width === grid.width && header.height === grid.height)) return { ...grid, ...header };
    const { width, height, errorAtHeader } = header;
    throw errorAtHeader(`the header says ${width}×${height} cells, but ${grid.width}×${grid.height} follow.`);
  }

  const plain = plainText(text, [...symbols.keys()]);
  const labels = findLabels(plain, symbols);
  if (labels) {
    const read = attempt(() => readRows(labels.rest, true));
    // An "A" is the label of a row, and no cell.
    if (read instanceof PositionError && read.character?.toUpperCase() !== "A") throw read;
    if (read instanceof InputError || read.width !== labels.columns) throw errorAt(plain, labels.start, LABELLED);
    return read;
  }
  const read = attempt(() => readRows(text, false));
  if (!(read instanceof InputError)) {
    // An empty first row of a sheet is no mere padding if it could hold the only zeros.
    const isInDoubt = EMPTY_ROW.test(text) && blank === undefined && !header && !read.cells.includes(0);
    if (isInDoubt) throw new PositionError(errorAt(text, 0, ...unexpectedCell(" ")), []);
    return read;
  }
  // Clues at an edge cannot count up for four rows, so numbers that do are labels.
  const numbered = attempt(() => readRows(text, true));
  if (!(numbered instanceof InputError) && numbered.height >= 4) return numbered;
  const below = findLabelsBelow(plain);
  throw below === undefined ? read : errorAt(plain, below, LABELLED);
}
