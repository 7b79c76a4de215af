// The kata's multi-field file: each field under a "ROWS COLUMNS" header, and "0 0" at the end.

import { show } from "../core/arguments.js";
import { checkTextLength, MAX_INPUT_BYTES } from "../core/limits.js";
import { decode, toBytes } from "../text/bytes.js";
import { errorAt } from "../text/input-errors.js";
import { Lines } from "../text/lines.js";
import { isTitle, nextFilled, Rows } from "../text/rows.js";
import { minesEngine } from "./engines/choose.js";
import { type AnnotateOptions, chooseSymbols } from "./symbols.js";
import { Translator } from "./translator.js";

/** A longer line is not decoded to see whether it is a header. */
const MAX_HEADER_BYTES = 200;

interface Header {
  start: number;
  height: number;
  width: number;
}

/** Annotates every field of the kata's multi-field file, each under `Field #n:`. */
export function annotateFields(text: string, options: AnnotateOptions = {}): string {
  if (typeof text !== "string") throw new TypeError(`text must be a string, not ${show(text)}.`);
  return annotateFieldBytes(toBytes(text), options) ?? text;
}

/** Undefined if every line is blank. */
export function annotateFieldBytes(bytes: Uint8Array, options: AnnotateOptions): string | undefined {
  const { translator, lines } = open(bytes, options);
  if (lines.done) return undefined;
  const fields: string[] = [];
  let length = 0;
  let isClosed = false;
  for (; !lines.done; skipGap(lines)) {
    const header = readHeader(lines);
    if (isClosed) throw errorAt(bytes, lines.contentStart, 'there is more text after "0 0", which ends the file.');
    if (!header) {
      const hint = fields.length > 0 ? " Has the field above more rows than its header says?" : "";
      throw errorAt(bytes, lines.contentStart, `expected a header, "ROWS COLUMNS", or "0 0" to end the file.${hint}`);
    }
    nextFilled(lines);
    isClosed = header.height === 0 && header.width === 0;
    if (isClosed) continue;
    const field = decode(annotateField(translator, lines, header));
    fields.push(field);
    length += field.length + `\nField #${fields.length}:\n`.length;
    checkTextLength(length);
  }
  if (fields.length === 1 && !isClosed) return fields[0];
  return fields.map((field, index) => `Field #${index + 1}:\n${field}`).join("\n");
}

/** Whether the first line, blank lines and titles aside, is a header that could not be a row. */
export function startsWithHeader(bytes: Uint8Array, options: AnnotateOptions): boolean {
  const { translator, lines } = open(bytes, options);
  return readHeader(lines) !== undefined && !translator.isRow(bytes, lines.start, lines.end);
}

/** The lines from the first header on, or from the first line if none has been found above the cells. */
function open(bytes: Uint8Array, options: AnnotateOptions): { translator: Translator; lines: Lines } {
  const translator = new Translator(minesEngine(options.engine), chooseSymbols(bytes, options));
  const fromTheTop = () => skipGap(new Lines(bytes, translator.alphabet.spacesAreCells));
  const lines = fromTheTop();
  for (; !readHeader(lines) && isTitle(lines, translator.alphabet); skipGap(lines)) lines.advance();
  return { translator, lines: readHeader(lines) ? lines : fromTheTop() };
}

/** Skips the lines between fields. They may hold spaces, even where spaces are cells. */
function skipGap(lines: Lines): Lines {
  while (!lines.done && /^[ \t]*$/.test(shortLine(lines) ?? "long")) lines.advance();
  return lines;
}

function shortLine({ bytes, contentStart, end }: Lines): string | undefined {
  return end - contentStart > MAX_HEADER_BYTES ? undefined : decode(bytes.subarray(contentStart, end));
}

function readHeader(lines: Lines): Header | undefined {
  const match = /^ *(\d+)[ \t]+(\d+)[ \t]*$/.exec(shortLine(lines) ?? "");
  return match ? { start: lines.contentStart, height: Number(match[1]), width: Number(match[2]) } : undefined;
}

function annotateField(translator: Translator, lines: Lines, { start, height, width }: Header): Uint8Array {
  const { bytes } = lines;
  const complain = (problem: string) => errorAt(bytes, start, problem);
  if (height === 0 || width === 0) throw complain("a field needs at least one row and one column.");
  if (height * width > MAX_INPUT_BYTES) {
    throw complain(`the header claims ${height} rows of ${width} cells, more than the input limit of 256 MiB holds.`);
  }
  // A field that is too short runs into the next header, or the end of the text.
  const isNextHeader = () =>
    startsWithDigit(lines) && readHeader(lines) && !translator.isRow(bytes, lines.start, lines.end);
  const rows = new Rows(lines, (taken) => taken === height || Boolean(isNextHeader()));
  const annotated = rows.height > 0 ? translator.annotate(rows, width) : undefined;
  if (annotated && rows.height === height) return annotated;
  throw complain(`the header says ${height} ${height === 1 ? "row" : "rows"}, but the field has ${rows.height}.`);
}

function startsWithDigit({ bytes, start, end }: Lines): boolean {
  let at = start;
  while (at < end && bytes[at] <= 32) at++;
  return bytes[at] >= 48 && bytes[at] <= 57;
}
