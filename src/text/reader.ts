// A text made ready for reading in a known alphabet.

import { CellScanner } from "./cells.js";
import { type Line, linesOf } from "./lines.js";
import { itemsOnLines } from "./lists.js";
import { mayWrap, type Row, unwrapperFor } from "./margins.js";
import { isProse } from "./prose.js";
import { Source } from "./source.js";

export const SEPARATORS = ",;|\t";

/** The characters that a grid is made of. */
export interface Alphabet {
  /** One character each. A cell is given as its index here. */
  symbols: readonly string[];
  /** What to tell someone who used another character. */
  advice: string;
  /** The symbol that a sheet's blank cell stands for. Without one, no cell may be blank. */
  blank?: number | undefined;
  /** Whether a number at the start of a row is no cell, although cells are digits. */
  isNumbered?: boolean;
}

export class Reader extends Source {
  readonly alphabet: Alphabet;
  readonly spacesAreCells: boolean;
  /** Whether the person said that cells may be blank. */
  readonly isBlankGiven: boolean;
  readonly scanner: CellScanner;
  readonly unwrap: (line: Line) => Row;

  /** `blankAlphabet` is used in place of `alphabet` if no row holds its first symbol. */
  constructor(original: string, alphabet: Alphabet, blankAlphabet?: Alphabet) {
    super(original, alphabet.symbols);
    if (mayWrap(alphabet.symbols)) this.text = itemsOnLines(this.text);
    this.unwrap = unwrapperFor(alphabet.symbols, alphabet.isNumbered);
    this.alphabet = blankAlphabet && !this.findRow(alphabet.symbols, [alphabet.symbols[0]]) ? blankAlphabet : alphabet;
    this.isBlankGiven = alphabet.blank !== undefined;
    this.spacesAreCells = this.alphabet.symbols.includes(" ");
    this.scanner = new CellScanner(this.alphabet.symbols);
  }

  /** The first line that is no prose and holds one of the `wanted` symbols. */
  findRow(symbols: readonly string[], wanted = symbols.filter((symbol) => symbol !== " ")): Line | undefined {
    const holds = (text: string) => wanted.some((symbol) => text.includes(symbol));
    for (const line of holds(this.text) ? linesOf(this.text) : []) {
      const { body } = this.unwrap(line);
      if (holds(body) && !isProse(body, symbols)) return line;
    }
    return undefined;
  }

  /** Whether a row's body has nothing but cells and what may stand between them, in any order. */
  holdsOnlyCells(body: string): boolean {
    for (let at = 0; at < body.length; ) {
      const length = this.scanner.lengthAt(body, at) || Number(`${SEPARATORS} "'`.includes(body[at]));
      if (length === 0) return false;
      at += length;
    }
    return true;
  }

  /** Whether there is a cell in a text. Spaces do not count. */
  hasCell(text: string): boolean {
    return this.alphabet.symbols.some((symbol) => symbol !== " " && text.includes(symbol));
  }
}
