// Parts a kata program's output into its fields. Nothing is an error here: whatever is amiss is the program's fault.

import type { Kata } from "../kata.js";
import { type Line, readLines } from "./lines.js";
import { type PrintedField, readRows } from "./rows.js";

export const HEADING = /Field #\d+:/;
/** Such as "Case 1", "#1" or "1:". It counts only in an output with no right heading. */
const LOOSE_HEADING = /(?:field|case)\W{0,9}\d|^[^\w*#]{0,9}(?:[a-z]+\W{0,9}\d+|# ?\d+|\d+:)[^\w*]*$/i;

/** There are fewer fields than boards if the output ends early. */
export function readOutput(output: string, kata: Kata): { lines: Line[]; fields: PrintedField[] } {
  const lines = readLines(output, kata.symbols);
  const parts = kata.hasHeadings ? partFields(lines, kata) : [lines];
  return { lines, fields: kata.boards.slice(0, parts.length).map((board, at) => readRows(parts[at], board, kata)) };
}

/** Marks the headings, and gives the lines under each. With no headings, a field ends once it has its rows. */
function partFields(lines: Line[], { boards }: Kata): Line[][] {
  const heading = [HEADING, LOOSE_HEADING].find((form) => lines.some(({ text }) => form.test(text)));
  const parts: Line[][] = [];
  let rowsLeft = 0;
  for (const line of lines) {
    if (heading?.test(line.text)) {
      // The first row may follow on the same line.
      parts.push(line.kind === "row" && line.body !== line.text ? [{ ...line }] : []);
      line.kind = "heading";
      continue;
    }
    if (!heading && line.kind === "row") {
      if (rowsLeft === 0) rowsLeft = boards[parts.push([]) - 1]?.height ?? -1;
      if (line.cells.length === boards[parts.length - 1]?.width) rowsLeft--;
    }
    parts.at(-1)?.push(line);
  }
  return parts;
}
