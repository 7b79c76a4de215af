// Annotates clean text, which needs no parsing. Many small boards share a band, and a large one takes several.

import { LF } from "../../text/bytes.js";
import type { CleanText } from "../../text/clean.js";
import { emptyIn, takeCleanBoards } from "../clean.js";
import type { Form } from "../parse.js";
import { type AnnotateOptions, chooseSymbols } from "../symbols.js";
import { BAND_BYTES, borrowSpace, SLACK_BYTES } from "./choose.js";
import { annotateRows } from "./ts.js";

/** Takes the next piece of the result, which is gone once it returns. */
type Emit = (piece: Uint8Array) => void;

const HEADING = "\nField #";
const [DIGIT_0, COLON] = [48, 58];

/** False unless the text is clean and its symbols take one byte. What was emitted is then of no use. */
export function annotateClean(source: Uint8Array, options: AnnotateOptions, form: Form, emit: Emit): boolean {
  const symbols = chooseSymbols(options);
  const marks = [symbols.mine, emptyIn(source, symbols), symbols.shownMine, symbols.zero];
  const [mine, empty, shownMine, zero] = marks.map((symbol) => symbol.charCodeAt(0));
  if ((mine | empty | zero) >= 128) return false;
  // The space holds at most `room` bytes of the source, from `from` to `to`, and then up to twice as many of the result.
  let room = Math.min(source.length, BAND_BYTES) + SLACK_BYTES;
  let space = borrowSpace(options.engine, "annotateRows", annotateRows, 3 * room);
  let [from, to, written, isTerminated] = [0, 0, 0, true];

  function flush(): void {
    if (written > 0) emit(space.bytes.subarray(space.start + room, space.start + room + written));
    written = 0;
  }

  /** Brings in the source from an offset on: at least six rows, or all that is left. */
  function load(offset: number, stride: number): void {
    flush();
    const least = Math.min(6 * stride, source.length - offset) + SLACK_BYTES;
    if (least > room) [room, space] = [least, borrowSpace(options.engine, "annotateRows", annotateRows, 3 * least)];
    const end = Math.min(source.length, offset + room - SLACK_BYTES);
    space.bytes.set(end - offset === source.length ? source : source.subarray(offset, end), space.start);
    // The last line end may be missing, and what memory holds in its place could pass for a mine.
    space.bytes[space.start + end - offset] = LF;
    [from, to] = [offset, end === source.length ? end + 2 : end];
  }

  /** Each row of the result ends in LF. False if a byte is out of place. */
  function writeBoard({ start, width, height, stride, terminated }: CleanText, number: number): boolean {
    if (number > 0) written += writeHeading(space.bytes, space.start + room + written, number);
    isTerminated = terminated;
    for (let top = 0, rows = 0; top < height; top += rows) {
      const first = start + top * stride;
      if (written > room / 2) flush();
      if (start + height * stride > to) load(top > 0 ? first - stride : first, stride);
      // The last row that is at hand may be needed as context.
      const isWhole = start + height * stride <= to;
      rows = isWhole ? height - top : Math.floor((to - first) / stride) - 1;
      const [text, out] = [space.start + first - from, space.start + room + written];
      if (!space.kernel(text, out, width, rows, stride, top > 0, !isWhole, mine, empty, shownMine, zero)) return false;
      written += rows * (width + 1);
    }
    return true;
  }

  if (!takeCleanBoards(source, symbols, form, writeBoard)) return false;
  if (!isTerminated) written--;
  flush();
  return true;
}

/** "Field #2:" and its line end, after a blank line unless it is the first. Returns its length. */
function writeHeading(bytes: Uint8Array, start: number, number: number): number {
  let to = start;
  for (let at = number === 1 ? 1 : 0; at < HEADING.length; at++) bytes[to++] = HEADING.charCodeAt(at);
  for (let rest = number; rest > 0; rest = (rest / 10) | 0) to++;
  for (let rest = number, at = to; rest > 0; rest = (rest / 10) | 0) bytes[--at] = DIGIT_0 + (rest % 10);
  bytes[to++] = COLON;
  bytes[to++] = LF;
  return to - start;
}
