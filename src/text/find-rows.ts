// Finds the one grid in a text, among titles, fences and footers.

import { isBlank, isEmpty, type Line, lineAt, linesOf, skipBack } from "./lines.js";
import { BORDER, FENCE, isProse, mightBeRow } from "./prose.js";
import type { Reader } from "./reader.js";
import { Rows, type Widths } from "./rows.js";

/** There are no rows if all the lines are blank. */
export function findRows(reader: Reader, widths: Widths): Rows {
  const { text } = reader;
  const rows = new Rows(reader, widths);
  const hasFence = /^[ \t>]*(?:```|~~~)/m.test(text);
  // What lies beyond a fence is prose, however much it looks like a row.
  let afterFence = 0;
  let isFenced = false;
  let line = lineAt(text, 0);
  for (; line; line = lineAt(text, line.next)) {
    if (hasFence && FENCE.test(line.text) && !rows.isRow(line)) [afterFence, isFenced] = [line.next, !isFenced];
    else if ((isFenced || !hasFence || !isBlank(line.text)) && rows.add(line)) break;
  }
  if (!line) return noRows(reader, rows);
  const first = line;
  for (const above of linesOf(text, afterFence, first.start)) checkOutside(reader, rows, above, first);

  do line = lineAt(text, line.next);
  while (line && (rows.add(line) || rows.passesRule(line)));
  if (line) checkBelow(reader, rows, line);

  // With no number before or after it, a digit could be a cell in another alphabet.
  const digit = rows.height === 1 && reader.unwrap(first).number !== undefined && /^\s*(?=\d+[ ,;]\S)/.exec(first.text);
  if (digit) throw reader.unexpectedAt(first.start + digit[0].length, reader.alphabet.advice);
  return rows;
}

/** `next` is the line after the last row. */
function checkBelow(reader: Reader, rows: Rows, next: Line): void {
  const { text } = reader;
  let fence: number | undefined;
  for (const line of linesOf(text, next.start)) {
    if (!rows.isRow(line)) fence ??= FENCE.test(line.text) ? line.start : undefined;
    else if (fence === undefined) throw rows.errorFor(next);
    else if (!isBlank(line.text)) throw reader.errorAt(line.start, "a second grid follows the first. Give only one.");
  }
  for (const line of linesOf(text, next.start, fence)) checkOutside(reader, rows, line, rows.last ?? next);
}

/** Throws unless a line is safe to pass over. */
function checkOutside(reader: Reader, rows: Rows, line: Line, nearest: Line): void {
  if (isEmpty(line.text) || (BORDER.test(line.text) && reader.unwrap(nearest).wrapper === "|")) return;
  const unpadded = (text: string) => text.slice(0, skipBack(text, rows.fillers));
  const row = {
    text: unpadded(nearest.text),
    width: rows.width,
    separator: rows.layout.separator,
    isBelow: nearest.start > line.start,
  };
  if (!isWrittenAlike(reader, line, nearest) && !mightBeRow(unpadded(line.text), reader.alphabet.symbols, row)) return;
  const doubt = reader.hasCell(line.text) ? "" : " This line might be a row. If it is not, remove it.";
  throw rows.errorFor(line, doubt);
}

/** Whether a line next to a row has the next number, or has cells by the row's bracket or quote, whatever else it holds. */
function isWrittenAlike(reader: Reader, line: Line, nearest: Line): boolean {
  if (line.next !== nearest.start && nearest.next !== line.start) return false;
  const [own, row] = [reader.unwrap(line), reader.unwrap(nearest)];
  if (Math.abs(Number(own.number) - Number(row.number)) === 1 && !isProse(own.body, [])) return true;
  // The last row of a string may stand before its closing quote.
  if (row.wrapper === "" && nearest.next === line.start) return /^[^\s`]+`\W*$/.test(line.text);
  if (own.wrapper !== "" && own.wrapper === row.wrapper && /[^\s[\](){}]/.test(own.body)) return true;
  // The first row of a list or a string may follow a name, which has words.
  const opened = /[=:] *[[({`]|[[({]["']/.exec(line.text);
  const rest = opened ? line.text.slice(opened.index + opened[0].length) : "";
  return (
    /[^\s[\](){}"'`\\]/.test(rest) && (reader.hasCell(rest) ? !isProse(rest, []) : rest.length <= row.body.length + 2)
  );
}

/** Complains of the line that is most like a row, unless all are blank. */
function noRows(reader: Reader, rows: Rows): Rows {
  const line = reader.findRow(reader.alphabet.symbols);
  if (line) throw rows.errorFor(line);
  const at = reader.text.search(/[^ \t\r\n]/);
  if (at < 0) return rows;
  throw reader.unexpectedAt(at, `${reader.alphabet.advice} No grid follows this line.`);
}
