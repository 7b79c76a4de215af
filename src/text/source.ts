// The first step of reading: undoes what terminals and editors do to text, and keeps the way back for errors.

import ansiRegex from "ansi-regex";
import type { InputError } from "../core/errors.js";
import { errorAt, findLine, nameCharacter } from "./input-errors.js";

/** Each plain character, and those that stand in for it. */
const LOOKALIKES = {
  " ": "\u00a0\u2002\u2003\u2007\u2009\u202f\u3000",
  ".": "·∙⋅",
  '"': "“”",
  "'": "‘’",
  "|": "│║┃",
  "-": "─═━",
  "+": "┌┐└┘╔╗╚╝┏┓┗┛╭╮╰╯",
};
/** After its escape character, a terminal code that clears the screen or takes the cursor to another line. */
const NEW_SCREEN = /^.(?:c|\[[\d;]*[AFHJf])$/;

export class Source {
  readonly original: string;
  /** With no terminal codes or lookalikes, and with every line end holding an LF. */
  readonly text: string;
  readonly #linesAbove: number;
  /** The pieces that are replaced by others of another length, if the text has any. */
  readonly #resized: RegExp | undefined;

  /** The characters in `kept` are cells, and stand for nothing else. `linesAbove` is for a part of a longer text. */
  constructor(original: string, kept: readonly string[], linesAbove = 0) {
    this.original = original;
    this.#linesAbove = linesAbove;
    let text = original.replace(/\r(?!\n)/g, "\n");
    if (/[^\t-~]/.test(text) || text.includes("\x1b")) {
      this.#resized = new RegExp(`^\ufeff|${ansiRegex().source}${kept.includes("…") ? "" : "|…"}`, "g");
      text = text.replace(this.#resized, replacementOf);
      for (const [plain, lookalikes] of Object.entries(LOOKALIKES)) {
        for (const lookalike of lookalikes) if (!kept.includes(lookalike)) text = text.replaceAll(lookalike, plain);
      }
    }
    this.text = text;
  }

  /** The line, in the text as given, of an offset in `text`. */
  lineAt(offset: number): number {
    return this.#linesAbove + findLine(this.original, this.#trace(offset).at).line;
  }

  errorAt(offset: number, problem: string): InputError {
    return errorAt(this.original, this.#trace(offset).at, problem, this.#linesAbove);
  }

  unexpectedAt(offset: number, advice: string): InputError {
    const character = nameCharacter(this.original, this.#trace(offset).at);
    return this.errorAt(offset, `unexpected character ${character}. ${advice}`);
  }

  /** The text as given, with what stands from `start` to `end` in `text` replaced. */
  replace(start: number, end: number, replacement: string): string {
    const first = this.#trace(start);
    const last = end > start ? this.#trace(end - 1) : undefined;
    // The other dots of an ellipsis stay, as dots.
    const dotsAfter = last && this.original[last.at] === "…" && this.text[end - 1] === "." ? 2 - last.within : 0;
    const written = ".".repeat(first.within) + replacement + ".".repeat(dotsAfter);
    return this.original.slice(0, first.at) + written + this.original.slice(last ? last.at + 1 : first.at);
  }

  /** Where an offset in `text` was in the original, and how far it lies within what replaced the piece there. */
  #trace(offset: number): { at: number; within: number } {
    let growth = 0;
    for (const { 0: piece, index } of this.#resized ? this.original.matchAll(this.#resized) : []) {
      const within = offset - growth - index;
      const { length } = replacementOf(piece);
      if (within < 0) break;
      if (within < length) return { at: index, within };
      growth += length - piece.length;
    }
    return { at: offset - growth, within: 0 };
  }
}

function replacementOf(piece: string): string {
  if (piece === "…") return "...";
  return NEW_SCREEN.test(piece) ? "\n" : "";
}
