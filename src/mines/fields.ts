// Reads the kata's multi-field file: each field under a "ROWS COLUMNS" header, and "0 0" at the end.

import { MAX_INPUT_BYTES } from "../core/limits.js";
import { counted } from "../core/words.js";
import { isEmpty, type Line, lineAt, linesOf, skipForward } from "../text/lines.js";
import { BORDER, FENCE, isProse } from "../text/prose.js";
import type { Reader } from "../text/reader.js";
import { Rows } from "../text/rows.js";

/** A line number may stand before the two, and a sheet's separators between and after them. */
const HEADER = /^[ \t]*(?:\d+(?::|\t| {2})[ \t]*)??"?(\d+)(?:[ \t]+|"?[,;] *"?)(\d+)[ \t,;"]*$/;

/** Whether the first line, blank lines and titles aside, is a header that could not be a row. */
export function startsWithHeader(reader: Reader): boolean {
  const line = findFirstHeader(reader);
  return line !== undefined && !reader.holdsOnlyCells(reader.unwrap(line).body);
}

/** Hands over each field's rows, and returns whether "0 0" closed them. */
export function readFields(reader: Reader, take: (rows: Rows) => void): "open" | "closed" {
  const { text } = reader;
  let line = findFirstHeader(reader) ?? lineAt(text, 0);
  let hasFields = false;
  let isClosed = false;
  for (; line; line = lineAt(text, line.next)) {
    const header = HEADER.exec(line.text);
    if (!header && (isEmpty(line.text) || ((hasFields || isClosed) && isRemark(reader, line)))) continue;
    const at = line.start + skipForward(line.text, " \t");
    if (isClosed) throw reader.errorAt(at, 'there is more text after "0 0", which ends the file.');
    if (!header) {
      const hint = hasFields ? " Has the field above more rows than its header says?" : "";
      throw reader.errorAt(at, `expected a header, "ROWS COLUMNS", or "0 0" to end the file.${hint}`);
    }
    const [height, width] = [Number(header[1]), Number(header[2])];
    isClosed = height === 0 && width === 0;
    if (isClosed) continue;
    if (height === 0 || width === 0) throw reader.errorAt(at, "a field needs at least one row and one column.");
    if (height * width > MAX_INPUT_BYTES) {
      throw reader.errorAt(at, `the header claims ${height} rows of ${width} cells, past the input limit of 256 MiB.`);
    }
    const rows = readField(reader, line.next, height, width);
    if (!rows.last || rows.height < height) {
      throw reader.errorAt(at, `the header says ${counted(height, "row")}, but the field has ${rows.height}.`);
    }
    take(rows);
    hasFields = true;
    line = rows.last;
  }
  return isClosed ? "closed" : "open";
}

function findFirstHeader(reader: Reader): Line | undefined {
  for (const line of linesOf(reader.text)) {
    if (HEADER.test(line.text)) return line;
    if (reader.hasCell(line.text) && !isRemark(reader, line)) break;
  }
  return undefined;
}

/** Whether a line between fields is there for a person to read. */
function isRemark({ alphabet }: Reader, { text }: Line): boolean {
  const [empty, mine] = alphabet.symbols;
  const holdsCells = !alphabet.symbols.includes(" ") && (text.includes(empty + mine) || text.includes(mine + empty));
  return FENCE.test(text) || BORDER.test(text) || (isProse(text, alphabet.symbols) && !holdsCells);
}

/** Takes up to `height` rows from an offset on. A field that is too short runs into the next header, or the end. */
function readField(reader: Reader, start: number, height: number, width: number): Rows {
  const { text } = reader;
  let first = lineAt(text, start);
  while (first && isAboveField(reader, first, width)) first = lineAt(text, first.next);
  let end = first?.start ?? text.length;
  const from = end;
  for (let row = 0; row < height && end < text.length; row++) end = text.indexOf("\n", end) + 1 || text.length;

  const rows = new Rows(reader, width, from, end);
  let line = first;
  while (line && line.start < end && rows.add(line)) line = lineAt(text, line.next);
  if (!line || line.start >= end) return rows;
  for (const next of linesOf(text, line.start, end)) {
    if (HEADER.test(next.text) || FENCE.test(next.text)) break;
    if (!isEmpty(next.text)) throw rows.errorFor(line);
  }
  return rows;
}

/** Whether a line is the top of a frame, or empty without the spaces or the separators of a row of blank cells. */
function isAboveField(reader: Reader, { text, next }: Line, width: number): boolean {
  const isBlankRow = text.includes(" ") ? reader.spacesAreCells : text.length >= Math.max(1, width - 1);
  if (isEmpty(text)) return reader.alphabet.blank === undefined || !isBlankRow;
  return (
    BORDER.test(text) && !reader.holdsOnlyCells(text) && reader.text[skipForward(reader.text, " \t", next)] === "|"
  );
}
