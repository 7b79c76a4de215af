// Judges the lines around a grid. A line may be passed over only if it could not be a row with a fault in it.

import { lengthOf, skipBack, skipForward } from "./lines.js";

export const FENCE = /^[ \t>]*(?:```|~~~)[`~]*[\w+-]*[ \t]*$/;
/** The line above or below rows that stand between bars. */
export const BORDER = /^[ \t]*[-+=_][-+=_ ]*$/;

/** The start or end of a list or of a string. */
const WRAPPER = /^\s*[[\](){}"'`][[\](){}"'`,;\s]*$/;
/** Besides prose, what may stand below a grid: figures, a rule or a prompt. */
const FOOTER = /\d|^\s*[-=_~]{3}|^(?:[$%]|>+) ?$/;

const LONGEST_PROSE = 2 ** 20;
const NUMBER_IN_TITLE = /(?<![\d.#*])#?\d+(?:\.\d+)*(?=\W*$|\s)/g;

/** Whether a line is one that a table has between its rows, or below its labels. */
export function isRule(text: string): boolean {
  return !/[^-+=_|: \t]/.test(text) && /[-+=_]{2}/.test(text);
}

/** Whether a line has words: three different letters, the grid's own aside. A row in another alphabet has two. */
export function isProse(text: string, symbols: readonly string[]): boolean {
  const letters = new Set<string>();
  for (const character of text) {
    if (isLetter(character) && !symbols.includes(character)) letters.add(character.toLowerCase());
    if (letters.size === 3) return true;
  }
  return false;
}

/** The row that lies nearest to a line. */
export interface Neighbour {
  text: string;
  width: number;
  separator: string;
  /** Whether the line stands above it. */
  isBelow: boolean;
}

export function mightBeRow(text: string, symbols: readonly string[], row: Neighbour): boolean {
  if (text.length > LONGEST_PROSE) return true;
  const parts = " ".includes(row.separator) ? [] : text.split(row.separator);
  if (isProse(text, symbols)) {
    // A sheet's row may have words in one cell, as "#DIV/0!" is.
    const isSpoilt = parts.length === row.width && parts.some((part) => symbols.includes(part.trim()));
    return isSpoilt || holdsCells(row.isBelow ? text.replace(/^#{1,6} /, "") : text, symbols, row);
  }
  const hasCell = (part: string) => symbols.some((symbol) => symbol !== " " && part.includes(symbol));
  if (!hasCell(text) && WRAPPER.test(text)) return false;
  // The "#" of "#1" and the dots of "23.12.2022" are no cells, unless the line is a row with digits put in.
  const isLonger = [1, 2].includes(text.trim().length - row.text.trim().length);
  const hasDigitCells = (text.match(/\d/g) ?? []).every((digit) => symbols.includes(digit));
  if (
    hasCell(isLonger || hasDigitCells ? text : text.replace(NUMBER_IN_TITLE, "")) ||
    (!row.isBelow && !FOOTER.test(text))
  )
    return true;
  const padding = symbols.includes(" ") ? "\t" : " \t";
  const widthOf = (line: string) => lengthOf(line.slice(skipForward(line, padding), skipBack(line, padding)));
  return widthOf(text) === widthOf(row.text) || parts.length === row.width;
}

/** Whether prose holds much of a row. A run of one symbol is punctuation, as in "Wait...", unless it is a whole row. */
function holdsCells(text: string, symbols: readonly string[], { width, separator }: Neighbour): boolean {
  const marks = [...(separator === "" ? text : text.replace(/[ \t,;|"']/g, ""))];
  // A long row with a few characters spoilt.
  const cells = marks.filter((mark) => mark !== " " && symbols.includes(mark)).length;
  if (cells >= Math.max(8, width / 2) && cells > 0.75 * marks.length) return true;
  const isCell = (at: number) => marks[at] !== " " && symbols.includes(marks[at]);
  for (let start = 0; start < marks.length; start++) {
    let end = start;
    while (isCell(end)) end++;
    const run = marks.slice(start, end);
    const isMixed = run.some((mark) => mark !== run[0]);
    const endsWord = run.length <= 3 && isLetter(marks[start - 1] ?? "");
    if (isMixed ? run.length >= width / 2 : run.length === width && width > 1 && !endsWord) return true;
    start = end;
  }
  return false;
}

/** Letters have two cases, or lie among the ideographs and syllables of East Asia. */
function isLetter(character: string): boolean {
  if (character < "A") return false;
  return character.toLowerCase() !== character.toUpperCase() || (character >= "\u3040" && character < "\ud800");
}
