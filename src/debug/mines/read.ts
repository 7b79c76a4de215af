// Reads the cells that a kata program printed. Nothing is an error here: whatever is amiss is the program's fault.
// A cell that is missing reads as a space, so no row ends in one.

import type { Board } from "../../mines/cells.js";
import { BORDER } from "../../text/find-rows.js";
import { isBlank, type Line, linesOf } from "../../text/lines.js";
import { itemsOnLines } from "../../text/lists.js";
import { type Margins, unwrap } from "../../text/margins.js";
import { SEPARATORS } from "../../text/reader.js";
import { plainText } from "../../text/source.js";
import type { Kata } from "./kata.js";

export interface PrintedField {
  rows: string[][];
}

/** Two different letters, since a mine may be printed as one, or a title such as "#1". */
const WORDS = /(\p{L})(?!\1)\p{L}|^\W*#\s*\d|^\s*\d+:\s*$|^```/u;
const HEADING = /^\W*(?:field|case|\d+\W*$)|(?:field|case)\W{0,9}\d/i;
const BETWEEN_CELLS = new RegExp(`[${SEPARATORS} "']`, "g");

/** Under headings, only the cells are read. The format is judged apart, on the text as it was printed. */
export function readPrinted(output: string, kata: Kata): PrintedField[] {
  const text = plainText(output, Object.values(kata.symbols));
  if (!kata.hasHeadings) return kata.boards.map((board) => ({ rows: readBoard(text, board, kata) }));
  const fields: PrintedField[] = [];
  for (const { text: line } of linesOf(text)) {
    const open = fields.at(-1);
    const isFull = !open || open.rows.length >= (kata.boards[fields.length - 1]?.height ?? 0);
    if (WORDS.test(line)) fields.push(...(HEADING.test(line) ? [{ rows: [] }] : []));
    // Where zeros are printed as spaces, a row may hold nothing else.
    else if (line === "" || (isBlank(line) && isFull)) continue;
    else if (open && (!isFull || /field|case/i.test(text.slice(0, 200)))) open.rows.push([...line.trimEnd()]);
    else fields.push({ rows: [[...line.trimEnd()]] });
  }
  return fields;
}

/** A bare board has no set format. If no form of a grid gives the board's size, the rows are the lines as they stand. */
function readBoard(text: string, board: Board, kata: Kata): string[][] {
  const { width, height } = board;
  const hasSize = (rows: string[][]) => rows.length === height && rows.every(({ length }) => length === width);
  const lines = Array.from(linesOf(text), (line) => line.text).filter((line) => !WORDS.test(line));
  while (lines.length > 0 && isBlank(lines[lines.length - 1])) lines.pop();
  while (lines.length > height && isBlank(lines[0])) lines.shift();
  const asPrinted = lines.map((line) => [...line.trimEnd()]);
  if (hasSize(asPrinted) && !/[[,|]/.test(lines.join(""))) return asPrinted;

  // A prompt may stand on the first row's line.
  const items = [...linesOf(itemsOnLines(text.replace(/^.*\p{L}{2}.*: (?=[^\p{L}\n]*$)/mu, (label) => `${label}\n`)))];
  const forms = (["none", "any"] as const).map((numbers) => rowsOf(items, { numbers, wrappers: true }, board, kata));
  const isSpaced =
    lines.every((line) => /^\s*\S(?:\s+\S)+\s*$/.test(line)) && lines.some((it) => it.trim().length > width);
  const indent = asPrinted.reduce((most, row) => Math.max(most, row.length - width), 0);
  const isIndented = lines.every((line) => isBlank(line.slice(0, indent)));
  return forms.find(hasSize) ?? (isSpaced ? forms[0] : asPrinted.map((row) => row.slice(isIndented ? indent : 0)));
}

/** Takes away what is no part of the answer. A surplus row or column of counts stays, since that is a mistake. */
function rowsOf(lines: Line[], margins: Margins, { width, height, mines }: Board, { symbols }: Kata): string[][] {
  const rows = lines
    .map((line) => ({ line: line.text.trim(), ...unwrap(line, margins) }))
    .map((row) => ({ ...row, cells: row.body.replace(BETWEEN_CELLS, "") }))
    .filter(({ line, cells }) => /[^[\](){}]/.test(cells) && !WORDS.test(cells) && !BORDER.test(line));
  const sizes = [`${height} ${width}`, `${width} ${height}`, `${height}x${width}`, `${width}x${height}`];
  if (rows.length > height && sizes.includes(rows[0].line)) rows.shift();
  const echo = Array.from(mines, (cell) => (cell ? symbols.mine : symbols.empty)).join("");
  const top = rows.slice(0, height).map(({ cells }) => cells);
  if (rows.length > height && top.join("") === echo) rows.splice(0, height);

  if (margins.numbers === "any") {
    const rulers = [0, 1].map((first) => Array.from({ length: width }, (_, x) => x + first).join(""));
    if (rows.length > height && rulers.includes(rows[0].line.replace(BETWEEN_CELLS, ""))) rows.shift();
    if (![0, 1].some((first) => rows.every(({ number }, y) => number === first + y))) return [];
  }
  return rows.map(({ cells }) => [...cells]);
}
