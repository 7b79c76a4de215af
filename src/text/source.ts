// The first step of reading: undoes what terminals and editors do to text, and keeps the way back for errors.

import ansiRegex from "ansi-regex";
import type { Fault, InputError } from "../core/errors.js";
import { errorAt, unexpected } from "./input-errors.js";
import { replaceEach } from "./lines.js";

/** Each plain character, and those that stand in for it. */
const LOOKALIKES = {
  " ": "\u00a0\u2002\u2003\u2007\u2009\u202f\u3000",
  ".": "·∙⋅",
  '"': "“”",
  "'": "‘’",
  "|": "│║┃",
  "-": "─═━",
  "+": "┌┐└┘├┤┬┴┼╔╗╚╝╠╣╦╩╬┏┓┗┛┣┫┳┻╋╭╮╰╯",
};
/** After its escape character, a terminal code that clears the screen or takes the cursor to another line. */
const NEW_SCREEN = /^.(?:c|\[[\d;]*[AFHJf])$/;

/**
 * A text with no terminal codes or lookalikes, in which every line end holds an LF.
 * The characters in `kept` are cells, and stand for nothing else.
 */
export function plainText(original: string, kept: readonly string[]): string {
  const text = original.includes("\r") ? replaceEach(original, /\r(?!\n)/g, () => "\n") : original;
  if (!/[^\t\n\r -~]/.test(text)) return text;
  const plainOf = new Map(Object.entries(LOOKALIKES).flatMap(([plain, all]) => [...all].map((one) => [one, plain])));
  for (const symbol of kept) plainOf.delete(symbol);
  const pattern = new RegExp(`${resizedPieces(kept).source}|[${[...plainOf.keys()].join("")}]`, "g");
  return replaceEach(text, pattern, ([piece]) => plainOf.get(piece) ?? replacementOf(piece));
}

/** A plain text that can point at the text as it was given. */
export class Source {
  text: string;
  readonly #original: string;
  readonly #kept: readonly string[];

  constructor(original: string, kept: readonly string[]) {
    this.#original = original;
    this.text = plainText(original, kept);
    this.#kept = kept;
  }

  errorAt(offset: number, problem: string, fault?: Fault): InputError {
    return errorAt(this.#original, this.#trace(offset).at, problem, fault);
  }

  unexpectedAt(offset: number, advice: string): InputError {
    const { at } = this.#trace(offset);
    const [character = "\n"] = this.#original.slice(at, at + 2);
    return errorAt(this.#original, at, ...unexpected(character, advice));
  }

  /** The text as given, with what stands from `start` to `end` in `text` replaced. */
  replace(start: number, end: number, replacement: string): string {
    const first = this.#trace(start);
    const last = end > start ? this.#trace(end - 1) : undefined;
    // The other dots of an ellipsis stay, as dots.
    const dotsAfter = last && this.#original[last.at] === "…" && this.text[end - 1] === "." ? 2 - last.within : 0;
    const written = ".".repeat(first.within) + replacement + ".".repeat(dotsAfter);
    return this.#original.slice(0, first.at) + written + this.#original.slice(last ? last.at + 1 : first.at);
  }

  /** Where an offset in `text` was in the original, and how far it lies within what replaced the piece there. */
  #trace(offset: number): { at: number; within: number } {
    let growth = 0;
    for (const { 0: piece, index } of this.#original.matchAll(resizedPieces(this.#kept))) {
      const within = offset - growth - index;
      const { length } = replacementOf(piece);
      if (within < 0) break;
      if (within < length) return { at: index, within };
      growth += length - piece.length;
    }
    return { at: offset - growth, within: 0 };
  }
}

/** What is replaced by a piece of another length. */
function resizedPieces(kept: readonly string[]): RegExp {
  return new RegExp(`^\ufeff|${ansiRegex().source}${kept.includes("…") ? "" : "|…"}`, "g");
}

function replacementOf(piece: string): string {
  if (piece === "…") return "...";
  return NEW_SCREEN.test(piece) ? "\n" : "";
}
