// What each character or number of a position stands for.

import { show } from "../../../core/arguments.js";
import { badSymbol } from "../../../mines/symbols.js";
import { FLAG, HIDDEN } from "../cells.js";

/** Each is one character as a person sees it, in either case, or a whole number for a matrix. */
export interface CellOptions {
  /** A hidden cell, besides "?", "H" and "M". */
  hidden?: string | number | undefined;
  /** An open cell with no mine near it, besides "0". */
  zero?: string | number | undefined;
  /** A flag, besides "F". */
  flag?: string | number | undefined;
}

const CELL_OPTIONS = /* @__PURE__ */ Object.entries({ hidden: HIDDEN, zero: 0, flag: FLAG }) as [
  keyof CellOptions,
  number,
][];
export const NAME_THE_OPTIONS = "the option hidden, zero or flag";
export const CELL_ADVICE = `Expected 0 to 8, "?" for a hidden cell or "F" for a flag. For anything else, give ${NAME_THE_OPTIONS}.`;

/** Asks for a character to be drawn as an emoji. Programs add and drop it freely. */
const EMOJI_STYLE = "\ufe0f";
const KEYCAP = "\u20e3";

/** Every way to write a cell with no option, and its value in a `VisibleBoard`. */
export const USUAL_SYMBOLS = /* @__PURE__ */ usualSymbols();

export type Symbols = ReadonlyMap<string, number>;

function usualSymbols(): Symbols {
  const symbols = new Map<string, number>();
  for (let number = 0; number <= 8; number++) {
    for (const end of ["", KEYCAP, EMOJI_STYLE + KEYCAP]) symbols.set(number + end, number);
  }
  for (const symbol of "?HhMm") symbols.set(symbol, HIDDEN);
  for (const symbol of "Ff") symbols.set(symbol, FLAG);
  return symbols;
}

/** The symbols that the options add. */
export function givenSymbols(options: CellOptions): Symbols {
  const symbols = new Map<string, number>();
  for (const [name, value] of CELL_OPTIONS) {
    const option = options[name];
    for (const symbol of option === undefined ? [] : spellings(checkCellOption(name, option))) {
      const [other] = CELL_OPTIONS.find(([, earlier]) => earlier === symbols.get(symbol)) ?? [name];
      if (other !== name)
        throw badSymbol([other, name], `${name} must differ from ${other}, but both are ${show(option)}.`);
      symbols.set(symbol, value);
    }
  }
  return symbols;
}

export function checkCellOption(name: string, value: unknown): string {
  if (typeof value !== "string" && typeof value !== "number") {
    throw new TypeError(`${name} must be a string or a number, not ${show(value)}.`);
  }
  const isOne =
    typeof value === "number" ? Number.isSafeInteger(value) : value.length === 1 || charactersOf(value).length === 1;
  const symbol = String(value);
  if (!isOne || /^[\p{Cc}\p{M}]/u.test(symbol)) {
    throw badSymbol([name], `${name} must be one character or a whole number, not ${show(value)}.`);
  }
  if (/^[1-8](?!\d)/.test(symbol))
    throw badSymbol([name], `${name} must not be ${show(value)}, which is a count of mines.`);
  return symbol;
}

/** As a person sees them: an emoji of several code points is one. */
export function charactersOf(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

function spellings(symbol: string): string[] {
  // Digits and most signs have neither case nor style.
  if (symbol.charCodeAt(symbol.length - 1) < 64) return [symbol];
  const bare = symbol.replaceAll(EMOJI_STYLE, "");
  const styled = /^\p{Extended_Pictographic}$/u.test(bare) ? [bare + EMOJI_STYLE] : [];
  return [symbol, bare, bare.toLowerCase(), bare.toUpperCase(), ...styled];
}
