// Finds how a grid's cells are set apart, from as few of its lines as will tell.

import type { Layout } from "./cells.js";
import { countOccurrences, linesOf, skipBack, skipForward } from "./lines.js";
import { type Reader, SEPARATORS } from "./reader.js";

/** Looks at the lines from offset `start` to `end`. `width` is the number of cells in a row, if that is known. */
export function findLayout(reader: Reader, start: number, end: number, width?: number): Layout {
  const { text, spacesAreCells } = reader;
  const { blank, symbols } = reader.alphabet;
  const padding = spacesAreCells ? "\t" : " \t";
  let separator: string | undefined;
  for (const line of linesOf(text, start, end)) {
    const { body } = reader.unwrap(line);
    if (!reader.holdsOnlyCells(body) || (!reader.hasCell(body) && (blank === undefined || body.includes("|"))))
      continue;
    const from = skipForward(body, padding);
    separator = separatorOf(reader, body.slice(from, skipBack(body, padding, from)));
    if (separator !== undefined) break;
  }
  const mayBeSheet = blank !== undefined && symbols[1] !== " " && (separator ?? "\t") === "\t";
  if (mayBeSheet && tabsEndCells(reader, start, end, width)) return { separator: "\t", blank, padding: "" };
  return { separator: separator ?? "", blank: separator === " " ? undefined : blank, padding };
}

/** Undefined for a row of one cell. */
function separatorOf(reader: Reader, row: string): string | undefined {
  const { scanner, alphabet } = reader;
  const first = skipForward(row, " ");
  const second = first + scanner.lengthAt(row, first);
  if (row[second] !== " " && second > first && scanner.lengthAt(row, second) > 0) return "";
  const separator = [...SEPARATORS, " "].find((one) => row.includes(one) && !alphabet.symbols.includes(one));
  return separator ?? (row.length > scanner.lengthAt(row, 0) && reader.spacesAreCells ? "" : undefined);
}

/** Whether the tabs at the ends of the rows stand by blank cells. Otherwise they are padding. */
function tabsEndCells(reader: Reader, start: number, end: number, width?: number): boolean {
  const [tabCounts, indents, blankCounts] = [new Set<number>(), new Set<number>(), new Set<number>()];
  let [blankRows, lastColumn, hasBlankCells] = [0, 0, false];
  for (const line of linesOf(reader.text, start, end)) {
    const { body } = reader.unwrap(line);
    if (!reader.holdsOnlyCells(body)) continue;
    // Where a space is written for an empty cell, no cell is left blank, unless the person said so.
    const hasSpace = /(?:^|\t) +(?:\t|$)/.test(body) && (reader.spacesAreCells || reader.hasCell(body));
    if (hasSpace && !reader.isBlankGiven) return false;
    const tabs = countOccurrences(body, "\t");
    if (reader.hasCell(body)) {
      tabCounts.add(tabs);
      indents.add(countOccurrences(body.slice(0, skipForward(body, " \t")), "\t"));
      lastColumn = Math.max(lastColumn, tabs - (body.length - skipBack(body, "\t")));
      hasBlankCells ||= body.includes("\t\t") || (body.startsWith("\t") && body.endsWith("\t"));
    } else if (tabs > 0) {
      blankCounts.add(tabs);
      blankRows++;
    }
  }
  const [tabs = 0] = [...tabCounts, ...blankCounts];
  if (width !== undefined) return tabs > 0 && tabs >= width - 1 && lastColumn < width;
  if (reader.isBlankGiven) return tabs > 0;
  if (tabCounts.size === 0) return blankRows > 1;
  // One tab before every row, or one after, could be either. It is taken for padding.
  return indents.size > 1 || (tabCounts.size === 1 && (hasBlankCells || blankCounts.has(tabs)));
}
