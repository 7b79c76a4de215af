// The one step from text to boards. Everything that takes a board as text starts here, clean text's fast path aside.

import { InputError } from "../core/errors.js";
import { findRows } from "../text/find-rows.js";
import { attempt } from "../text/input-errors.js";
import { Reader } from "../text/reader.js";
import type { Rows } from "../text/rows.js";
import { readFields, startsWithHeader } from "./fields.js";
import { BINARY_ADVICE, type Symbols, toAlphabet } from "./symbols.js";

/** What a text is taken for. "either" leaves that to its first lines. */
export type Form = "board" | "fields" | "either";

/**
 * Hands each board to `take` as it is read, so that a file of many needs little memory. Returns what the text was:
 * one board, or fields that a line of "0 0" has "closed" or left "open".
 */
export function parseBoards(text: string, symbols: Symbols, form: Form, take: (rows: Rows) => void) {
  const { mine, empty, otherEmpty } = symbols;
  const reader = new Reader(text, toAlphabet(mine, empty), toAlphabet(mine, otherEmpty, 0));
  const read = attempt(() => readAs(form, reader, take));
  if (!(read instanceof InputError)) return read;
  const at = reader.findRow(reader.alphabet.symbols) ? undefined : findBinaryCell(text);
  if (at === undefined) throw read;
  throw reader.errorAt(at, `this looks like another alphabet. ${BINARY_ADVICE}`, { code: "zeros-and-ones" });
}

/** Where the first cell is, if the text is sound when read as 0 and 1. A lone "0 0" ends a file, and is no board. */
function findBinaryCell(text: string): number | undefined {
  let first: number | undefined;
  const read = attempt(() =>
    readAs("either", new Reader(text, toAlphabet("1", "0")), (rows) => {
      if (rows.height > 1 || rows.first?.text.trim() !== "0 0") first ??= rows.spanOf(0, 0)[0];
    }),
  );
  return read instanceof InputError ? undefined : first;
}

function readAs(form: Form, reader: Reader, take: (rows: Rows) => void): "board" | "open" | "closed" {
  if (form === "fields" || (form === "either" && startsWithHeader(reader))) return readFields(reader, take);
  const rows = findRows(reader, "equal");
  if (rows.height > 0) take(rows);
  return "board";
}
