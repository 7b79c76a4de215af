// Finds a grid's rows in a text, for both solvers. It judges no cell: they do that as they read.

import { allocate } from "../core/limits.js";
import { countCharacters, matchesAt, SPACE, TAB } from "./bytes.js";
import { errorAt, unexpectedAt } from "./input-errors.js";
import { Lines } from "./lines.js";

/** The characters that a grid is made of. */
export interface Alphabet {
  symbols: Uint8Array[];
  spacesAreCells: boolean;
  /** What to tell someone who used another character. */
  advice: string;
}

export class Rows {
  readonly bytes: Uint8Array;
  height = 0;
  /** Whether a line end follows the last row. */
  terminated = false;
  /** The bytes of indentation that all rows share. */
  #indent = Number.POSITIVE_INFINITY;
  /** Each line's start and end. */
  #offsets = new Int32Array(16);

  /**
   * Takes lines, less the blank ones at the end, until `isPastEnd` says so of the current one.
   * The first must not be blank.
   */
  constructor(lines: Lines, isPastEnd?: (taken: number) => boolean) {
    const { bytes } = lines;
    const firstStart = lines.start;
    this.bytes = bytes;
    for (let taken = 0; !lines.done && !isPastEnd?.(taken); taken++, lines.advance()) {
      if (lines.isBlank) continue;
      const { start, end } = lines;
      let indent = 0;
      while (indent < this.#indent && lines.isPadding(bytes[start + indent])) {
        if (bytes[start + indent] !== bytes[firstStart + indent]) break;
        indent++;
      }
      this.#indent = indent;
      this.#add(taken, start, end);
      this.terminated = lines.terminated;
    }
  }

  /** Where row `y` starts, after the shared indentation. Throws if it is a blank line. */
  start(y: number): number {
    if (this.end(y) === 0) {
      const lines = new Lines(this.bytes.subarray(this.end(y - 1)));
      const problem = "a blank line inside the grid. Is it a row, or does a second grid follow?";
      throw errorAt(this.bytes, this.end(y - 1) + lines.next, problem);
    }
    return this.#offsets[2 * y] + this.#indent;
  }

  end(y: number): number {
    return this.#offsets[2 * y + 1];
  }

  /** The length in bytes of the longest row. */
  longest(): number {
    let longest = 0;
    for (let y = 0; y < this.height; y++) {
      longest = Math.max(longest, this.end(y) - this.#offsets[2 * y] - this.#indent);
    }
    return longest;
  }

  #add(y: number, start: number, end: number): void {
    if (2 * y >= this.#offsets.length) {
      const larger = allocate(Int32Array, 4 * y);
      larger.set(this.#offsets);
      this.#offsets = larger;
    }
    this.#offsets[2 * y] = start;
    this.#offsets[2 * y + 1] = end;
    this.height = y + 1;
  }
}

/** The rows of the one grid in a text. There are none if all its lines are blank. */
export function findRows(bytes: Uint8Array, alphabet: Alphabet): Rows {
  const lines = new Lines(bytes, alphabet.spacesAreCells);
  lines.skipBlanks();
  const hasTitle = isTitle(lines, alphabet);
  while (isTitle(lines, alphabet)) nextFilled(lines);
  if (hasTitle) checkTitles(lines, alphabet);
  return new Rows(lines);
}

/** Whether the line has some text, and none of it is the grid's. Spaces count as neither. */
export function isTitle({ bytes, start, end }: Lines, { symbols }: Alphabet): boolean {
  let hasText = false;
  for (let at = start; at < end; at++) {
    if (bytes[at] === SPACE || bytes[at] === TAB) continue;
    for (const symbol of symbols) {
      if (matchesAt(bytes, at, symbol)) return false;
    }
    hasText = true;
  }
  return hasText;
}

/** A title as wide as the first row, or with no row below it, might be a row in another alphabet. */
function checkTitles(firstRow: Lines, alphabet: Alphabet): void {
  const { bytes } = firstRow;
  const width = ({ contentStart, end }: Lines) => countCharacters(bytes, contentStart, end);
  const rowWidth = width(firstRow);
  const title = new Lines(bytes, alphabet.spacesAreCells);
  for (title.skipBlanks(); title.start < firstRow.start; nextFilled(title)) {
    if (!firstRow.done && width(title) !== rowWidth) continue;
    let at = title.contentStart;
    while (bytes[at] === SPACE || bytes[at] === TAB) at++;
    const doubt = firstRow.done ? "No grid follows this line." : "A title must not be as wide as the grid.";
    throw unexpectedAt(bytes, at, `${alphabet.advice} ${doubt}`);
  }
}

export function nextFilled(lines: Lines): void {
  lines.advance();
  lines.skipBlanks();
}
