// Reads the cells of one row.

import { skipForward } from "./lines.js";

const NONE = 255;

/** How the cells of a row are set apart. */
export interface Layout {
  /** One character, or "" if cells touch. Cells that are separated may also be padded with spaces, or quoted. */
  separator: string;
  /** The symbol that a blank between separators stands for, if it may stand for one. */
  blank: number | undefined;
  /** The characters that may indent or end a row without being part of it. */
  padding: string;
}

export class CellScanner {
  /** Where the last scan stopped: at the end of the row, unless something there is no cell. */
  stop = 0;
  readonly #symbols: readonly string[];
  /** For each ASCII character that is a symbol by itself, its index. */
  readonly #table = new Uint8Array(128).fill(NONE);
  readonly #padding: string;

  /** Of symbols that start alike, the longer must come first. */
  constructor(symbols: readonly string[]) {
    this.#symbols = symbols;
    for (const [index, symbol] of symbols.entries()) {
      const isAlone = symbols.every((other) => other === symbol || other[0] !== symbol[0]);
      if (symbol.length === 1 && symbol < "\x80" && isAlone) this.#table[symbol.charCodeAt(0)] = index;
    }
    this.#padding = [..." \t\"'"].filter((character) => character === " " || !symbols.includes(character)).join("");
  }

  /** Writes each cell's index among the symbols to `out`, from `first` on, and returns how many there were. */
  scan(row: string, layout: Layout, out: Uint8Array, first: number, most = Number.POSITIVE_INFINITY): number {
    const last = Math.min(first + most, out.length);
    if (layout.separator === "") return this.#touching(row, out, first, last) - first;
    return this.#separated(row, layout, out, first, last) - first;
  }

  /** The length of the symbol at an index, or 0 if none is there. */
  lengthAt(row: string, at: number): number {
    const symbol = this.#symbolAt(row, at);
    return symbol === NONE ? 0 : this.#symbols[symbol].length;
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
        at += this.#symbols[symbol].length;
      }
      out[to] = symbol;
    }
    this.stop = at;
    return to;
  }

  #separated(row: string, { separator, blank }: Layout, out: Uint8Array, first: number, last: number): number {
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
      if (symbol !== NONE) at += this.#symbols[symbol].length;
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
