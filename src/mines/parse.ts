// The one step from text to boards. Everything that takes a board as text starts here, clean text's fast path aside.

import { InputError } from "../core/errors.js";
import { findRows } from "../text/find-rows.js";
import { linesOf } from "../text/lines.js";
import { isProse } from "../text/prose.js";
import { Reader } from "../text/reader.js";
import type { Rows } from "../text/rows.js";
import { HEADER, readFields, startsWithHeader } from "./fields.js";
import { BINARY_ADVICE, type Symbols, toAlphabet } from "./symbols.js";

/** What a text is taken for. "either" leaves that to its first lines. */
export type Form = "board" | "fields" | "either";

export interface Parsed {
  isMultiField: boolean;
  /** Whether a line of "0 0" ends the fields. */
  isClosed: boolean;
}

/** Hands each board to `take` as it is read, so that a file of many needs little memory. */
export function parseBoards(
  text: string,
  symbols: Symbols,
  form: Form,
  take: (rows: Rows, reader: Reader) => void,
): Parsed {
  const { mine, empty, otherEmpty } = symbols;
  const reader = new Reader(text, toAlphabet(mine, empty), toAlphabet(mine, otherEmpty, 0));
  try {
    const isMultiField = form === "fields" || (form === "either" && startsWithHeader(reader));
    if (isMultiField) return { isMultiField, isClosed: readFields(reader, (rows) => take(rows, reader)) };
    const rows = findRows(reader, "equal");
    if (rows.height > 0) take(rows, reader);
    return { isMultiField, isClosed: false };
  } catch (error) {
    const at = error instanceof InputError && (mine !== "1" || empty !== "0") ? findBinaryRows(reader) : undefined;
    if (at === undefined) throw error;
    throw reader.source.errorAt(at, `this looks like another alphabet. ${BINARY_ADVICE}`, { code: "zeros-and-ones" });
  }
}

/** Where the cells start, if every one of them is 0 or 1. */
function findBinaryRows(reader: Reader): number | undefined {
  let first: number | undefined;
  for (const { text, start } of linesOf(reader.text)) {
    if (reader.hasCell(text) ? !isProse(text, []) : /^ +$/.test(text)) return undefined;
    const cells = text.slice(text.lastIndexOf("[") + 1);
    if (!/[^01\s,;|"'`\](){}+-]/.test(cells)) {
      if (/[01][^01]*[01]|^[01]$/.test(cells) && cells.trim() !== "0 0")
        first ??= start + text.length - cells.length + cells.search(/[01]/);
    } else if (!isProse(cells, []) && !HEADER.test(text)) return undefined;
  }
  return first;
}
