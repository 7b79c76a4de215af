// Reads the cells of one row.

import { skipBack, skipForward } from "./lines.js";

const NONE = 255;
/** A line with more runs than this is no grid, and the rest would only fill memory. */
const MOST_RUNS = 20_000;

/** How the cells of a row are set apart. */
export interface Spacing {
  /** One character, or "" if cells touch. Cells that are separated may also be padded with spaces, or quoted. */
  separator: string;
  /** The symbol that a blank between separators stands for, if it may stand for one. */
  blank?: number | undefined;
}

/** Cells that follow each other in a line, from offset `start` to `end`. */
export interface CellRun {
  start: number;
  end: number;
  cells: Uint8Array;
}

export class CellScanner {
  /** Where the last scan stopped: at the end of the row, unless something there is no cell. */
  stop = 0;
  readonly #symbols: readonly string[];
  /** For each ASCII character that is a symbol by itself, its index. */
  readonly #table = new Uint8Array(128).fill(NONE);
  readonly #padding: string;

  /** Of symbols that start alike, the longer must come first. One that ends in "(", as "Some(", goes on to its ")". */
  constructor(symbols: readonly string[]) {
    this.#symbols = symbols;
    for (const [index, symbol] of symbols.entries()) {
      const isAlone = symbols.every((other) => other === symbol || other[0] !== symbol[0]);
      if (symbol.length === 1 && symbol < "\x80" && isAlone) this.#table[symbol.charCodeAt(0)] = index;
    }
    this.#padding = [..." \t\"'"].filter((character) => character === " " || !symbols.includes(character)).join("");
  }

  /** Writes each cell's index among the symbols to `out`, from `first` on, and returns how many there were. */
  scan(row: string, spacing: Spacing, out: Uint8Array, first = 0, most = Number.POSITIVE_INFINITY): number {
    const last = Math.min(first + most, out.length);
    return (
      (spacing.separator === ""
        ? this.#touching(row, out, first, last)
        : this.#separated(row, spacing, out, first, last)) - first
    );
  }

  /** Every run of cells in a line that may hold other things too. */
  findRuns(line: string, separator: string): CellRun[] {
    const runs: CellRun[] = [];
    let out: Uint8Array | undefined;
    for (let start = 0, used = 0; start < line.length && runs.length < MOST_RUNS; ) {
      if (this.#symbolAt(line, start) === NONE) {
        start++;
        continue;
      }
      out ??= new Uint8Array(line.length - start);
      const count = this.scan(line.slice(start), { separator }, out, used);
      const end = start + Math.max(1, this.stop);
      if (count > 0)
        runs.push({ start, end: skipBack(line, separator, start, end), cells: out.subarray(used, used + count) });
      [start, used] = [end, used + count];
    }
    return runs;
  }

  /** The length of the symbol at an index, or 0 if none is there. */
  lengthAt(row: string, at: number): number {
    const symbol = this.#symbolAt(row, at);
    return symbol === NONE ? 0 : this.#endOf(row, at, symbol) - at;
  }

  #endOf(row: string, at: number, symbol: number): number {
    const { length } = this.#symbols[symbol];
    return (length > 1 && row[at + length - 1] === "(" && row.indexOf(")", at) + 1) || at + length;
  }

  #touching(row: string, out: Uint8Array, first: number, last: number): number {
    const table = this.#table;
    let at = 0;
    let to = first;
    for (; at < row.length && to < last; to++) {
      const code = row.charCodeAt(at);
      let symbol = code < 128 ? table[code] : NONE;
      if (symbol !== NONE) at++;
      else {
        symbol = this.#symbolAt(row, at);
        if (symbol === NONE) break;
        at = this.#endOf(row, at, symbol);
      }
      out[to] = symbol;
    }
    this.stop = at;
    return to;
  }

  #separated(row: string, { separator, blank }: Spacing, out: Uint8Array, first: number, last: number): number {
    const padding = separator === " " ? this.#padding : this.#padding.replace(separator, "");
    let at = 0;
    let to = first;
    for (;;) {
      let symbol = this.#symbolAt(row, at);
      if (symbol === NONE || row[at] === " ") {
        at = skipForward(row, padding, at);
        symbol = this.#symbolAt(row, at);
      }
      if (to === last) break;
      if (symbol !== NONE) at = this.#endOf(row, at, symbol);
      else if (blank !== undefined && (at === row.length || row[at] === separator)) symbol = blank;
      else break;
      out[to++] = symbol;

      const cellEnd = at;
      if (row[at] !== separator) at = skipForward(row, padding, at);
      if (row[at] === separator) at++;
      else if (separator !== " " || !row.slice(cellEnd, at).includes(" ")) break;
    }
    this.stop = at;
    return to;
  }

  #symbolAt(row: string, at: number): number {
    const code = row.charCodeAt(at);
    if (code < 128 && this.#table[code] !== NONE) return this.#table[code];
    const symbols = this.#symbols;
    for (let index = 0; index < symbols.length; index++) if (row.startsWith(symbols[index], at)) return index;
    return NONE;
  }
}
