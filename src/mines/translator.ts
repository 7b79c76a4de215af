import { allocate } from "../core/limits.js";
import { encode, LF, matchesAt } from "../text/bytes.js";
import { errorAt, unexpectedAt } from "../text/input-errors.js";
import type { Alphabet, Rows } from "../text/rows.js";
import type { Marks, MinesEngine } from "./engines/engine.js";
import { type Symbols, toAlphabet, toMarks } from "./symbols.js";

const PLAIN: Marks = { mine: 42, empty: 46, zero: 48 }; // * . 0
const SEPARATORS = [32, 9, 44, 59]; // space, tab, comma, semicolon

/** Rewrites a board of any form as a clean one for the engine, and the result back in the board's form. */
export class Translator {
  readonly alphabet: Alphabet;
  readonly #engine: MinesEngine;
  readonly #marks: Marks | undefined;
  readonly #shownMine: Uint8Array;
  readonly #zero: Uint8Array;

  constructor(engine: MinesEngine, symbols: Symbols) {
    this.alphabet = toAlphabet(symbols);
    this.#engine = engine;
    this.#marks = toMarks(symbols);
    this.#shownMine = encode(symbols.shownMine);
    this.#zero = encode(symbols.zero);
  }

  /** `declaredWidth` is the width that a field's header gives. */
  annotate(rows: Rows, declaredWidth?: number): Uint8Array {
    const { height, terminated } = rows;
    const separator = this.#findSeparator(rows);
    // A separated board is rewritten afterwards anyway, and PLAIN keeps its zeros and mines apart till then.
    const ownMarks = separator === undefined ? this.#marks : undefined;
    const marks = ownMarks ?? PLAIN;

    // The rows hold at most this many cells and line ends, however wrong their lengths are.
    const bytes = allocate(Uint8Array, rows.end(height - 1) - rows.start(0) + 1);
    let width = declaredWidth;
    for (let y = 0, at = 0; y < height; y++) {
      const cells = this.#readRow(rows, y, separator, marks, bytes, at);
      width ??= cells;
      if (cells !== width) throw this.#wrongLength(rows, y, separator, cells, width, declaredWidth !== undefined);
      at += cells;
      bytes[at++] = LF;
    }

    const board = { bytes, start: 0, width: width ?? 0, height, stride: (width ?? 0) + 1, terminated };
    const annotated = this.#engine.annotate(board, marks);
    if (!annotated) throw new Error("The engine refused a clean board.");
    return ownMarks ? annotated : this.#restore(annotated, board.width, height, separator);
  }

  /** Whether the bytes from `start` to `end` are nothing but cells and separators. */
  isRow(bytes: Uint8Array, start: number, end: number): boolean {
    for (let at = start; at < end; at += this.#cellLength(bytes, at) || 1) {
      if (this.#cellLength(bytes, at) === 0 && !SEPARATORS.includes(bytes[at])) return false;
    }
    return true;
  }

  /** The bytes in the cell at `at`, or 0 if none is there. */
  #cellLength(bytes: Uint8Array, at: number): number {
    const [mine, empty] = this.alphabet.symbols;
    if (matchesAt(bytes, at, mine)) return mine.length;
    return matchesAt(bytes, at, empty) ? empty.length : 0;
  }

  #findSeparator(rows: Rows): number | undefined {
    const { bytes } = rows;
    const at = rows.start(0) + this.#cellLength(bytes, rows.start(0));
    const isSeparator = at < rows.end(0) && SEPARATORS.includes(bytes[at]) && this.#cellLength(bytes, at) === 0;
    return isSeparator ? bytes[at] : undefined;
  }

  /** Writes the row's cells to `out`, and returns their number. */
  #readRow(rows: Rows, y: number, separator: number | undefined, marks: Marks, out: Uint8Array, first: number): number {
    const { bytes } = rows;
    const [mine, empty] = this.alphabet.symbols;
    const end = rows.end(y);
    let to = first;
    for (let at = rows.start(y); ; ) {
      const isMine = matchesAt(bytes, at, mine);
      if (!isMine && !matchesAt(bytes, at, empty)) throw unexpectedAt(bytes, at, this.alphabet.advice);
      out[to++] = isMine ? marks.mine : marks.empty;
      at += isMine ? mine.length : empty.length;
      if (at >= end) return to - first;
      if (separator === undefined) continue;
      if (bytes[at] !== separator) {
        const name = JSON.stringify(String.fromCharCode(separator));
        throw unexpectedAt(bytes, at, `Expected ${name} between cells, as in the first row.`);
      }
      if (++at === end) throw errorAt(bytes, at - 1, "the row ends in a separator, with no cell after it.");
    }
  }

  #wrongLength(
    rows: Rows,
    y: number,
    separator: number | undefined,
    cells: number,
    width: number,
    hasHeader: boolean,
  ): Error {
    // Point at the first cell too many, or where the first missing one should be.
    let at = rows.start(y);
    for (let x = 0; x < width && at < rows.end(y); x++) {
      at += this.#cellLength(rows.bytes, at) + (separator === undefined ? 0 : 1);
    }
    const expected = hasHeader ? "its field's header says" : "the first row has";
    const hint = this.alphabet.spacesAreCells ? " Spaces count as cells on this board." : "";
    const problem = `this row has ${cells} ${cells === 1 ? "cell" : "cells"}, but ${expected} ${width}.${hint}`;
    return errorAt(rows.bytes, Math.min(at, rows.end(y)), problem);
  }

  /** Turns a result in PLAIN marks into one with the caller's symbols and separator. */
  #restore(plain: Uint8Array, width: number, height: number, separator: number | undefined): Uint8Array {
    const mine = this.#shownMine;
    const zero = this.#zero;
    let length = plain.length + (separator === undefined ? 0 : (width - 1) * height);
    if (mine.length + zero.length > 2) {
      for (const byte of plain)
        length += byte === PLAIN.mine ? mine.length - 1 : byte === PLAIN.zero ? zero.length - 1 : 0;
    }
    const out = allocate(Uint8Array, length);
    for (let from = 0, to = 0; from < plain.length; from++) {
      const byte = plain[from];
      const symbol = byte === PLAIN.mine ? mine : byte === PLAIN.zero ? zero : undefined;
      if (separator !== undefined && from > 0 && byte !== LF && plain[from - 1] !== LF) out[to++] = separator;
      if (symbol === undefined) out[to++] = byte;
      else for (let index = 0; index < symbol.length; index++) out[to++] = symbol[index];
    }
    return out;
  }
}
