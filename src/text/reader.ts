// A text made ready for reading in a known alphabet.

import { temporaryBytes } from "./bytes.js";
import { CellScanner } from "./cells.js";
import { type Line, linesOf } from "./lines.js";
import { itemsOnLines } from "./lists.js";
import { type Margins, marginsFor, type Row, unwrap } from "./margins.js";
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

export class Reader {
  readonly source: Source;
  /** The source's text, with each item of a list on its own line. */
  readonly text: string;
  readonly alphabet: Alphabet;
  readonly spacesAreCells: boolean;
  /** Whether the person said that cells may be blank. */
  readonly isBlankGiven: boolean;
  readonly scanner: CellScanner;
  /** Room for the cells of all the grids in the text, and how much of it they have taken. */
  readonly cells: Uint8Array;
  used = 0;
  readonly #margins: Margins;

  /** `blankAlphabet` is used in place of `alphabet` if no row holds its first symbol. */
  constructor(original: string, alphabet: Alphabet, blankAlphabet?: Alphabet) {
    this.source = new Source(original, alphabet.symbols);
    this.#margins = marginsFor(alphabet.symbols, alphabet.isNumbered);
    const { text } = this.source;
    this.text = this.#margins.wrappers ? itemsOnLines(text) : text;
    const isBlank = blankAlphabet && !spells(this.text, alphabet.symbols, this.#margins);
    this.alphabet = isBlank ? blankAlphabet : alphabet;
    this.isBlankGiven = alphabet.blank !== undefined;
    this.spacesAreCells = this.alphabet.symbols.includes(" ");
    this.scanner = new CellScanner(this.alphabet.symbols);
    // A line of n separators has n + 1 cells, and its end may be marked. Memory that is never written costs nothing.
    this.cells = temporaryBytes(2 * text.length + 2);
  }

  unwrap(line: Line): Row {
    const { text, start } = line;
    const { scanner } = this;
    // Most lines start and end in a cell, and so have no margins. A line number could look like one, though.
    const isBare =
      this.#margins.numbers === "any" &&
      !this.alphabet.isNumbered &&
      text[0] !== " " &&
      scanner.lengthAt(text, 0) > 0 &&
      scanner.lengthAt(text, text.length - 1) > 0;
    return isBare ? { body: text, start, number: undefined, wrapper: "" } : unwrap(line, this.#margins);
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

/** Whether the first symbol occurs outside prose. */
function spells(text: string, symbols: readonly string[], margins: Margins): boolean {
  for (const line of text.includes(symbols[0]) ? linesOf(text) : []) {
    const { body } = unwrap(line, margins);
    if (body.includes(symbols[0]) && !isProse(body, symbols)) return true;
  }
  return false;
}
