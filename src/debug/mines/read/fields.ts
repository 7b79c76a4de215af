// Reads the cells that a kata program printed. Nothing is an error here: whatever is amiss is the program's fault.
// A cell that is missing reads as a space, so no row ends in one.

import { isBlank, linesOf } from "../../../text/lines.js";
import { plainText } from "../../../text/source.js";
import type { Kata } from "../kata.js";
import { readBoard, WORDS } from "./board.js";

export interface PrintedField {
  rows: string[][];
}

const HEADING = /^\W*(?:field|case|\d+\W*$)|(?:field|case)\W{0,9}\d/i;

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
