// Parts a line's cells from what stands on either side of them. A line may have any of these:
//
//    12:  grid = [ ["  ..#..#  "],
//    ───  ──────  ───  ──────  ───
//   number  name  open  body   close

import { type Line, skipBack, skipForward } from "./lines.js";

/** The characters that may wrap a row or a cell, unless they are cells themselves. */
const WRAPPERS = "[](){}|\"'`";

const ROW_NUMBER = /^[ \t]*(?:\[(?=\d+\] ))?(-?\d+)(?:[ \t]*[:→][ \t]?|[.)\]][ \t]|[ \t,;]|(?=\|))/;
/** Where cells are digits, only a colon shows a number to be none of them. */
const MARKED_NUMBER = /^[ \t]*(-?\d+) ?: ?/;
/** Starts each line of a quoted message. */
const QUOTATION_MARK = /^>+ /;
const NAME = /^[ \t]*(?:\{? ?"?[a-z_][^=]{0,60}[=:] *)?(?:[a-z][\w.!]*)?(?=[[({`]|"""|''')/i;
const LONG_QUOTE = /^[ \t]*(?:`|"""|''')/;
const LONG_QUOTE_END = /(?:`|"""|''')[ \t);,]{0,9}$/;

/** The wrapper of a row that opens a string of many lines. */
export const OPENING_QUOTE = "`";

export interface Row {
  /** What lies between the margins, and where that starts in the whole text. */
  body: string;
  start: number;
  number: number | undefined;
  /** The bracket, bar or quote just before the body, or "". */
  wrapper: string;
}

export function mayWrap(symbols: readonly string[]): boolean {
  return !symbols.some((symbol) => WRAPPERS.includes(symbol));
}

/** Looks only for the margins that cannot be cells. */
export function unwrapperFor(symbols: readonly string[], isNumbered = false): (line: Line) => Row {
  const numbers = !isNumbered && symbols.some((symbol) => /\d/.test(symbol)) ? MARKED_NUMBER : ROW_NUMBER;
  const [wrappers, quotes] = [mayWrap(symbols), !symbols.includes(">")];
  return (line) => unwrap(line, numbers, wrappers, quotes);
}

function unwrap({ text, start: lineStart }: Line, numbers: RegExp, wrappers: boolean, quotes: boolean): Row {
  const numbered = numbers.exec(text);
  const number = numbered ? Number(numbered[1]) : undefined;
  let start = (numbered ?? (quotes ? QUOTATION_MARK.exec(text) : null))?.[0].length ?? 0;
  let end = text.length;
  let wrapper = "";

  if (wrappers && /[[\]({|"'`]/.test(text)) {
    start += NAME.exec(text.slice(start))?.[0].length ?? 0;
    // These stand only on the first and the last row of a string in a program.
    const opening = LONG_QUOTE.exec(text.slice(start));
    if (opening) [wrapper, start] = [OPENING_QUOTE, start + opening[0].length];
    end = Math.max(start, end - (LONG_QUOTE_END.exec(text.slice(-12))?.[0].length ?? 0));

    const opened = skipBack(text, " \t", start, skipForward(text, "[({ \t", start, end));
    const closed = skipForward(text, " \t,;", skipBack(text, "])} \t,;", opened, end), end);
    const first = skipForward(text, " \t", opened, end);
    const last = skipBack(text, " \t,;", first, closed) - 1;
    if (isPair(text, first, last, closed)) {
      [wrapper, start, end] = [text[first], first + 1, last];
    } else if (opened > start && closed < end) {
      [wrapper, start, end] = [text[opened - 1], opened, closed];
    } else if (text[first] === "|") {
      [wrapper, start] = ["|", first + 1];
    }
  }
  return { body: text.slice(start, end), start: lineStart + start, number, wrapper };
}

/** Whether bars or quotes at `first` and `last` enclose a whole row. Before a comma, `"*"` is only a cell. */
function isPair(text: string, first: number, last: number, end: number): boolean {
  const mark = text[first];
  if (last <= first || text[last] !== mark) return false;
  if (mark === "|") return true;
  const isCell = last - first <= 2 && /[,;\t]/.test(text.slice(0, first) + text.slice(last, end));
  return (mark === '"' || mark === "'") && text.indexOf(mark, first + 1) === last && !isCell;
}
