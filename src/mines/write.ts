// Writes a board that has been read, with its counts, in the form that it came in.

import { allocate } from "../core/limits.js";
import { encode } from "../text/bytes.js";
import { BORDER } from "../text/find-rows.js";
import { lineAt, skipBack, skipForward } from "../text/lines.js";
import type { Reader } from "../text/reader.js";
import type { Rows } from "../text/rows.js";
import type { Count } from "./engines/engine.js";
import type { Symbols } from "./symbols.js";

/** Added to a mine's count, to give its place among the marks. */
const MINE = 16;

/** Gathers the result as UTF-8. */
export class Writer {
  #bytes = new Uint8Array(256);
  #length = 0;
  #counts = new Uint8Array(0);
  readonly #count: Count;
  /** What to write for each count, and for each count with MINE added. */
  readonly #marks: Uint8Array[];
  /** The same, if each is one byte. */
  readonly #byteMarks: Uint8Array | undefined;

  constructor(count: Count, { zero, shownMine }: Symbols) {
    this.#count = count;
    const [zeroMark, mineMark] = [encode(zero), encode(shownMine)];
    this.#marks = Array.from({ length: MINE + 9 }, (_, at) =>
      at >= MINE ? mineMark : at === 0 ? zeroMark : Uint8Array.of(48 + at),
    );
    if (zeroMark.length + mineMark.length === 2) this.#byteMarks = Uint8Array.from(this.#marks, ([byte]) => byte);
  }

  get bytes(): Uint8Array {
    return this.#bytes.subarray(0, this.#length);
  }

  /** `text` is ASCII. */
  write(text: string): void {
    this.#reserve(text.length);
    for (let at = 0; at < text.length; at++) this.#bytes[this.#length++] = text.charCodeAt(at);
  }

  /** It ends in a line end if the board's last line did. */
  writeBoard(rows: Rows, reader: Reader): void {
    const { cells, width, height, gap } = rows;
    if (this.#counts.length !== cells.length) this.#counts = allocate(Uint8Array, cells.length);
    this.#count(cells, width, this.#counts);
    const { top, left, right, bottom, terminated } = findOutline(rows, reader);
    this.write(top);
    this.#reserve(height * (left.length + width + (width - 1) * gap.length + right.length + 1));
    for (let y = 0; y < height; y++) {
      this.write(left);
      this.#writeRow(cells, y * width, (y + 1) * width, gap);
      this.write(y < height - 1 ? `${right}\n` : right + bottom);
    }
    if (terminated) this.write("\n");
  }

  #writeRow(mines: Uint8Array, start: number, end: number, gap: string): void {
    const counts = this.#counts;
    const byteMarks = this.#byteMarks;
    this.#reserve((end - start) * (byteMarks ? 1 : 4) + (end - start - 1) * gap.length);
    const bytes = this.#bytes;
    let to = this.#length;
    for (let at = start; at < end; at++) {
      for (let index = 0; index < gap.length && at > start; index++) bytes[to++] = gap.charCodeAt(index);
      const mark = counts[at] + MINE * mines[at];
      if (byteMarks) bytes[to++] = byteMarks[mark];
      else for (const byte of this.#marks[mark]) bytes[to++] = byte;
    }
    this.#length = to;
  }

  #reserve(more: number): void {
    if (this.#length + more <= this.#bytes.length) return;
    const larger = allocate(Uint8Array, Math.max(this.#length + more, 2 * this.#length));
    larger.set(this.bytes);
    this.#bytes = larger;
  }
}

/** The bars and borders around a board, which its result keeps. */
function findOutline({ first, last, layout }: Rows, reader: Reader) {
  const { text } = reader;
  const outline = { top: "", left: "", right: "", bottom: "", terminated: text[(last?.next ?? 0) - 1] === "\n" };
  if (!first || !last || !first.text.trimEnd().endsWith("|")) return outline;
  const { body, wrapper } = reader.unwrap(first);
  if (wrapper !== "|") return outline;
  const padding = reader.spacesAreCells && layout.separator === "" ? "" : " ";
  outline.left = `|${body.slice(0, skipForward(body, padding))}`;
  outline.right = `${body.slice(skipBack(body, padding))}|`;
  const above = first.start > 1 ? lineAt(text, text.lastIndexOf("\n", first.start - 2) + 1) : undefined;
  const below = lineAt(text, last.next);
  if (above && BORDER.test(above.text)) outline.top = `${above.text.trim()}\n`;
  if (below && BORDER.test(below.text)) {
    outline.bottom = `\n${below.text.trim()}`;
    outline.terminated = text[below.next - 1] === "\n";
  }
  return outline;
}
