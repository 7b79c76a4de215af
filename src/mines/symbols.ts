import { checkOptions, show } from "../core/arguments.js";
import type { EngineOptions } from "../core/engine.js";
import type { Alphabet } from "../text/reader.js";

export interface SymbolOptions {
  /** The character that stands for a mine. The default is "*". */
  mine?: string | undefined;
  /** The character for a cell with no mine. The default is ".", or a space on a board with no ".". */
  empty?: string | undefined;
}

export interface AnnotateOptions extends SymbolOptions, EngineOptions {
  /** The character for a cell with no mine near it. The default is "0". */
  zero?: string | undefined;
}

/** The characters of one call, with the defaults filled in. */
export interface Symbols {
  mine: string;
  empty: string;
  /** The empty cell of a board that has no `empty`: a space, unless the options rule that out. */
  otherEmpty: string;
  zero: string;
  /** A mine as the result shows it: a digit would pass for a count. */
  shownMine: string;
}

export const BINARY_ADVICE =
  'For a board of 0 and 1, give the options { mine: "1", empty: "0" }, or on the command line --mine 1 --empty 0.';

export function chooseSymbols(options: AnnotateOptions): Symbols {
  const mine = checkSymbol("mine", checkOptions(options).mine) ?? "*";
  const zero = checkSymbol("zero", options.zero) ?? "0";
  const given = checkSymbol("empty", options.empty);
  if (mine === given) throw badSymbol(["mine", "empty"], `mine and empty must differ, but both are ${show(mine)}.`);
  return {
    mine,
    empty: given ?? (mine === "." ? " " : "."),
    otherEmpty: given ?? (mine === " " ? "." : " "),
    zero,
    shownMine: mine >= "0" && mine <= "9" ? "*" : mine,
  };
}

export function checkSymbol(name: string, value: unknown): string | undefined {
  if (value === undefined) return undefined;
  if (typeof value !== "string") throw new TypeError(`${name} must be a string, not ${show(value)}.`);
  if (!/^[ -~\u00a0-\ud7ff\ue000-\u{10ffff}]$/u.test(value)) {
    throw badSymbol([name], `${name} must be one printable character, not ${show(value)}.`);
  }
  return value;
}

/** The error lists the options at fault, for a program that words it itself. */
export function badSymbol(options: string[], message: string): RangeError {
  return Object.assign(new RangeError(message), { options });
}

/** A cell's index in this alphabet is 1 for a mine. Between separators, a space is a blank cell. */
export function toAlphabet(mine: string, empty: string, blank?: number): Alphabet {
  const symbols = [empty, mine];
  return {
    symbols,
    blank: symbols.includes(" ") ? symbols.indexOf(" ") : blank,
    advice: `Expected ${show(mine)} for a mine or ${show(empty)} for an empty cell. The mine and empty options choose others.`,
  };
}
