import { show } from "../core/arguments.js";
import type { EngineOptions } from "../core/engine.js";
import { encode } from "../text/bytes.js";
import type { Alphabet } from "../text/rows.js";
import type { Marks } from "./engines/engine.js";

export interface AnnotateOptions extends EngineOptions {
  /** The character for a cell with no mine near it. The default is "0". */
  zero?: string | undefined;
  /** The character that stands for a mine. The default is "*". */
  mine?: string | undefined;
  /** The character for a cell with no mine. The default is ".", or a space on a board with no ".". */
  empty?: string | undefined;
}

/** The characters of one call, with the defaults filled in. */
export interface Symbols {
  mine: string;
  empty: string;
  zero: string;
  /** A mine as the result shows it: a digit would pass for a count. */
  shownMine: string;
}

const DOT = 46;

export function chooseSymbols(bytes: Uint8Array, options: AnnotateOptions): Symbols {
  const mine = checkSymbol("mine", options.mine) ?? "*";
  const zero = checkSymbol("zero", options.zero) ?? "0";
  const hasDots = () => mine !== "." && bytes.includes(DOT);
  const empty = checkSymbol("empty", options.empty) ?? (mine === " " || hasDots() ? "." : " ");
  if (mine === empty) throw new RangeError(`mine and empty must differ, but both are ${show(mine)}.`);
  return { mine, empty, zero, shownMine: mine >= "0" && mine <= "9" ? "*" : mine };
}

export function checkSymbol(name: string, value: unknown): string | undefined {
  if (value === undefined) return undefined;
  if (typeof value !== "string") throw new TypeError(`${name} must be a string, not ${show(value)}.`);
  if (!/^[ -~\u00a0-\ud7ff\ue000-\u{10ffff}]$/u.test(value)) {
    throw new RangeError(`${name} must be one printable character, not ${show(value)}.`);
  }
  return value;
}

/** The symbols as an engine takes them, if it can: a byte each, and mines shown as they came. */
export function toMarks({ mine, empty, zero, shownMine }: Symbols): Marks | undefined {
  const marks = { mine: mine.charCodeAt(0), empty: empty.charCodeAt(0), zero: zero.charCodeAt(0) };
  return mine === shownMine && (marks.mine | marks.empty | marks.zero) < 128 ? marks : undefined;
}

/** Its symbols are the mine and then the empty cell. */
export function toAlphabet({ mine, empty }: Symbols): Alphabet {
  return {
    symbols: [encode(mine), encode(empty)],
    spacesAreCells: mine === " " || empty === " ",
    advice: `Expected ${show(mine)} for a mine or ${show(empty)} for an empty cell. The mine and empty options choose others.`,
  };
}
