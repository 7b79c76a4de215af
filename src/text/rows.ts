// Gathers the rows of one grid, line by line, and sees that they are all written alike.

import type { InputError } from "../core/errors.js";
import { counted } from "../core/words.js";
import { temporaryBytes } from "./bytes.js";
import type { Layout } from "./cells.js";
import { findLayout } from "./layout.js";
import { isBlank, type Line, lineAt, linesOf, skipBack, skipForward } from "./lines.js";
import { OPENING_QUOTE, type Row } from "./margins.js";
import { findOddRow } from "./odd-row.js";
import { isRule } from "./prose.js";
import type { Reader } from "./reader.js";

/** Stands after each row among the cells of a ragged grid. */
export const ROW_END = 255;

/** The width that rows must have: that which a header gives, or the same. "ragged" rows may leave off blank cells. */
export type Widths = "equal" | "ragged" | number;

/** A row less its padding. */
type Trimmed = Row & { indent: string };

export class Rows {
  readonly reader: Reader;
  readonly layout: Layout;
  height = 0;
  /** The cells in the longest row. */
  width = 0;
  first: Line | undefined;
  last: Line | undefined;
  /** What stands between cells, quotes aside. */
  gap: string;
  /** What may follow a row: a program may print a separator after every cell, and a sheet pads its short lines. */
  readonly fillers: string;
  readonly #widths: Widths;
  readonly #cells: Uint8Array;
  #used = 0;
  #previous: Trimmed | undefined;
  /** The spaces between two cells, where only spaces separate them. */
  #spaces: number | undefined;

  /** The grid lies somewhere from offset `start` to `end`. */
  constructor(reader: Reader, widths: Widths, start = 0, end = reader.text.length) {
    const layout = findLayout(reader, start, end, typeof widths === "number" ? widths : undefined);
    this.reader = reader;
    this.layout = layout;
    this.gap = layout.separator;
    const unused = [",", ";"].filter((filler) => !reader.alphabet.symbols.includes(filler)).join("");
    this.fillers = layout.separator === "" ? unused : layout.blank === undefined ? layout.separator : "";
    this.#widths = widths;
    // A line of n separators has n + 1 cells, and its end may be marked. Memory that is never written costs nothing.
    this.#cells = temporaryBytes(2 * (end - start) + 2);
  }

  /** In reading order. */
  get cells(): Uint8Array {
    return this.#cells.subarray(0, this.#used);
  }

  isRow(line: Line): boolean {
    return this.#scan(this.#trim(line)) > 0;
  }

  /** Takes the line if it is a row. Throws if it is one, but unlike the rows before. */
  add(line: Line): boolean {
    const row = this.#trim(line);
    let count = this.#scan(row);
    if (count === 0) return false;
    if (this.#previous) this.#checkMargins(row, this.#previous, line);
    if (this.layout.separator !== "") this.#checkGaps(row);
    const expected = typeof this.#widths === "number" ? this.#widths : this.width || count;
    if (count !== expected) count = this.#fit(line, count, expected);

    this.#used += count;
    if (this.#widths === "ragged") this.#cells[this.#used++] = ROW_END;
    this.width = Math.max(this.width, count);
    this.height++;
    this.first ??= line;
    this.last = line;
    this.#previous = row;
    return true;
  }

  /** Whether a line only parts two rows that stand between bars. */
  passesRule(line: Line): boolean {
    const next = lineAt(this.reader.text, line.next);
    const isBetween = isRule(line.text) && !this.reader.hasCell(line.text);
    return isBetween && this.#previous?.wrapper === "|" && next !== undefined && this.isRow(next);
  }

  /** Why a line is no row. */
  errorFor(line: Line, doubt = ""): InputError {
    const { reader } = this;
    const { scanner, alphabet } = reader;
    const row = this.#trim(line);
    if (isBlank(line.text)) {
      return reader.errorAt(line.start, "a blank line inside the grid. Is it a row, or does a second grid follow?");
    }
    if (isBlank(row.body)) return reader.errorAt(line.start, "this row has no cells.");
    this.#scan(row);
    const { separator } = this.layout;
    const stop = Math.min(scanner.stop, row.body.length - 1);
    const character = row.body[stop];
    if (character === separator && separator !== " ") {
      return reader.errorAt(row.start + stop, `a cell is blank, though other cells say "${alphabet.symbols[0]}".`);
    }
    const before = skipBack(row.body, " \"'", 0, stop) - 1;
    const followsCell = separator !== "" && before >= 0 && !row.body.slice(before, stop).includes(separator);
    const advice = followsCell
      ? `Expected ${JSON.stringify(separator)} between cells, as in the first row.`
      : alphabet.advice;
    const at = this.reader.hasCell(row.body) ? stop : skipForward(row.body, " \t", stop);
    return reader.unexpectedAt(row.start + at, advice + doubt);
  }

  /** Where a cell starts in the text, and where it ends. A blank one is empty. */
  spanOf(x: number, y: number): [number, number] {
    const { scanner } = this.reader;
    const rows = this.#lengths();
    for (let above = 0; above < y; above++) rows.next();
    const row = this.#trim(rows.next().value[0]);
    this.#scan(row, x);
    const start = row.start + scanner.stop;
    const length = scanner.lengthAt(row.body, scanner.stop);
    const isSpace = length === 0 && row.body[scanner.stop - 1] === " " && !this.gap.includes(" ");
    return [isSpace ? start - 1 : start, start + length];
  }

  /** Each row from the first on, taken or not, and its number of cells. */
  *#lengths(): Generator<[Line, number]> {
    for (const line of linesOf(this.reader.text, this.first?.start)) {
      const count = this.#scan(this.#trim(line));
      if (count > 0) yield [line, count];
      else if (!this.passesRule(line)) return;
    }
  }

  /** The cells to take of a row that is not of the expected length. Throws unless blank cells explain that. */
  #fit(line: Line, length: number, expected: number): number {
    const { separator, blank } = this.layout;
    if (this.#widths === "ragged" && blank !== undefined) return length;
    if (typeof this.#widths !== "number") {
      const odd = findOddRow(this.#lengths());
      const standard = odd.line.start === this.first?.start ? "most rows have" : "the first row has";
      throw this.#wrongLength(odd.line, standard, odd.expected, odd.cause);
    }
    // A sheet pads every row to its widest, so blank cells past the header's width are none of the grid's.
    const spare = this.#cells.subarray(this.#used + expected, this.#used + length);
    if (length > expected && separator !== "" && spare.every((cell) => cell === blank)) return expected;
    throw this.#wrongLength(line, "its field's header says", expected);
  }

  #trim(line: Line): Trimmed {
    const { body, start, number, wrapper } = this.reader.unwrap(line);
    const { padding } = this.layout;
    const from = skipForward(body, padding);
    const to = skipBack(body, padding + this.fillers, from);
    const cells = body.slice(from, to === from ? skipBack(body, padding, from) : to);
    return { body: cells, start: start + from, number, wrapper, indent: body.slice(0, from) };
  }

  /** The number of cells, or 0 if the row holds anything else. */
  #scan({ body }: Row, most?: number): number {
    const { scanner } = this.reader;
    const count = scanner.scan(body, this.layout, this.#cells, this.#used, most);
    const { separator } = this.layout;
    // Blanks alone are no row if there is just one, or more than the rows above have room for.
    const isOdd = count === 1 || (this.#widths === "equal" && count > (this.width || count));
    return scanner.stop < body.length || (isOdd && separator !== "" && !this.reader.hasCell(body)) ? 0 : count;
  }

  #checkMargins(row: Trimmed, previous: Trimmed, line: Line): void {
    const { reader } = this;
    const { number, wrapper, indent } = row;
    const at = line.start + skipForward(line.text, " \t");
    const goesOn = previous.wrapper === OPENING_QUOTE && wrapper === "";
    if ((wrapper !== previous.wrapper && !goesOn) || (number === undefined) !== (previous.number === undefined)) {
      throw reader.errorAt(at, "this row is not wrapped or numbered like the one above.");
    }
    if (number !== undefined && Math.abs(number - Number(previous.number)) !== 1) {
      throw reader.errorAt(at, `this row is numbered ${number}, and the one above ${previous.number}. Is one missing?`);
    }
    if (number !== undefined && reader.spacesAreCells && /^\s*-?\d+ {2}/.test(line.text) && wrapper === "") {
      throw reader.errorAt(at, "spaces are cells here, so it is not clear where the row starts after its number.");
    }
    // Elsewhere, a space that is out of place could be a cell.
    const mustAlign =
      number === undefined && " \t".includes(this.layout.separator) && (wrapper === "" || wrapper === "|");
    if (mustAlign && indent !== previous.indent) {
      let shared = 0;
      while (indent[shared] === previous.indent[shared]) shared++;
      const deeper = shared < indent.length ? row : previous;
      const advice = `${this.reader.alphabet.advice} Spaces and tabs may end a row, or indent all rows alike.`;
      throw reader.unexpectedAt(deeper.start - deeper.indent.length + shared, advice);
    }
  }

  #checkGaps({ body, start, wrapper }: Row): void {
    const { separator } = this.layout;
    if (separator !== " ") {
      if (this.gap === separator && /[,;|] +[^ ,;|]/.test(body)) this.gap = separator === "|" ? " | " : `${separator} `;
      return;
    }
    if (wrapper !== "" && wrapper !== "|") return;
    for (let at = body.indexOf(" "); at >= 0; at = body.indexOf(" ", at + this.#spaces)) {
      const spaces = skipForward(body, " ", at) - at;
      this.#spaces ??= spaces;
      if (spaces === this.#spaces) continue;
      throw this.reader.errorAt(start + at, "the cells are not evenly spaced. Is one missing here?");
    }
  }

  #wrongLength(line: Line, standard: string, expected: number, cause = ""): InputError {
    const { scanner, spacesAreCells, alphabet } = this.reader;
    const row = this.#trim(line);
    const length = this.#scan(row);
    // Point at the first cell too many, or where the first missing one should be.
    this.#scan(row, expected);
    const { separator } = this.layout;
    let hint = spacesAreCells && separator === "" ? "Spaces count as cells on this board, even at a row's end." : cause;
    if (alphabet.blank === 0 && separator === " ") hint = `A space is no cell here. Write "${alphabet.symbols[0]}".`;
    const problem = `this row has ${counted(length, "cell")}, but ${standard} ${expected}. ${hint}`;
    return this.reader.errorAt(row.start + scanner.stop, problem.trimEnd(), { code: "row-length", length, expected });
  }
}
