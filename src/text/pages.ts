// Cuts a long text into pages, so that only one at a time is decoded and copied.

import { decode, LF } from "./bytes.js";
import { findLine } from "./input-errors.js";
import { Source } from "./source.js";

const PAGE_SIZE = 2 ** 16;
const MAX_PAGE_SIZE = 2 ** 22;

export function* pagesOf(whole: string | Uint8Array): Generator<Source> {
  for (let start = 0, linesAbove = 0; start < whole.length; ) {
    const end = pageEnd(whole, start);
    const text = typeof whole === "string" ? whole.slice(start, end) : decode(whole.subarray(start, end));
    yield new Source(text, [], linesAbove);
    linesAbove += findLine(text, text.length).line - 1;
    start = end;
  }
}

/** After a line end, and if possible not before an indented line, which may continue an item of a list. */
function pageEnd(whole: string | Uint8Array, start: number): number {
  const isText = typeof whole === "string";
  for (let end = start + PAGE_SIZE; ; ) {
    end = (isText ? whole.indexOf("\n", end) : whole.indexOf(LF, end)) + 1;
    if (end === 0) return whole.length;
    const next = isText ? whole[end] : String.fromCharCode(whole[end]);
    if ((next !== " " && next !== "\t") || end - start > MAX_PAGE_SIZE) return end;
  }
}
