// Writes a board that has been read, with its counts, in the form that it came in.

import { allocate } from "../core/limits.js";
import { lineAt, skipBack, skipForward } from "../text/lines.js";
import { BORDER } from "../text/prose.js";
import type { Rows } from "../text/rows.js";
import type { Board } from "./cells.js";

const DIGIT_0 = 48;

/** What stands around and between a board's cells, in ASCII. `bottom` has the last row's line end, if there is one. */
export const BARE = { top: "", left: "", gap: "", right: "", bottom: "\n" };
export type Outline = typeof BARE;

/** Gathers a result as UTF-8. */
export class Writer {
  #buffer: Uint8Array;
  #length = 0;

  constructor(capacity: number) {
    this.#buffer = allocate(Uint8Array, capacity);
  }

  get bytes(): Uint8Array {
    return this.#buffer.subarray(0, this.#length);
  }

  append(bytes: Uint8Array): void {
    this.#reserve(bytes.length);
    this.#buffer.set(bytes, this.#length);
    this.#length += bytes.length;
  }

  /** `text` is ASCII. */
  write(text: string): void {
    this.#reserve(text.length);
    for (let at = 0; at < text.length; at++) this.#buffer[this.#length++] = text.charCodeAt(at);
  }

  /** `zero` and `mine` are what to write for a count of zero and for a mine. */
  writeBoard({ width, height, mines }: Board, counts: Uint8Array, [zero, mine]: Uint8Array[], outline = BARE): void {
    const { top, left, gap, right, bottom } = outline;
    this.write(top);
    this.#reserve(height * (left.length + width * (1 + gap.length) + right.length + 1));
    for (let y = 0; y < height; y++) {
      this.write(left);
      this.#reserve(width * (Math.max(zero.length, mine.length) + gap.length));
      const bytes = this.#buffer;
      let to = this.#length;
      for (let x = 0, at = y * width; x < width; x++, at++) {
        for (let index = 0; index < gap.length && x > 0; index++) bytes[to++] = gap.charCodeAt(index);
        const mark = mines[at] ? mine : counts[at] === 0 ? zero : undefined;
        if (!mark) bytes[to++] = DIGIT_0 + counts[at];
        else for (let index = 0; index < mark.length; index++) bytes[to++] = mark[index];
      }
      this.#length = to;
      this.write(right + (y < height - 1 ? "\n" : bottom));
    }
  }

  #reserve(more: number): void {
    if (this.#length + more <= this.#buffer.length) return;
    const larger = allocate(Uint8Array, Math.max(this.#length + more, 2 * this.#length));
    larger.set(this.bytes);
    this.#buffer = larger;
  }
}

/** A result keeps its board's separators, bars and borders, and ends in a line end if the board did. */
export function findOutline({ first, last, layout, gap, reader }: Rows): Outline {
  const { text } = reader;
  const lineEnd = (next = 0) => (text[next - 1] === "\n" ? "\n" : "");
  const outline = { ...BARE, gap, bottom: lineEnd(last?.next) };
  if (!first || !last || !first.text.trimEnd().endsWith("|")) return outline;
  const { body, wrapper } = reader.unwrap(first);
  if (wrapper !== "|") return outline;
  const padding = reader.spacesAreCells && layout.separator === "" ? "" : " ";
  outline.left = `|${body.slice(0, skipForward(body, padding))}`;
  outline.right = `${body.slice(skipBack(body, padding))}|`;
  const above = first.start > 1 ? lineAt(text, text.lastIndexOf("\n", first.start - 2) + 1) : undefined;
  const below = lineAt(text, last.next);
  if (above && BORDER.test(above.text)) outline.top = `${above.text.trim()}\n`;
  if (below && BORDER.test(below.text)) outline.bottom = `\n${below.text.trim()}${lineEnd(below.next)}`;
  return outline;
}
