// Writes a board that has been read, with its counts, in the form that it came in.

import type { EngineOptions } from "../core/engine.js";
import { ByteList, toBytes } from "../text/bytes.js";
import { BORDER } from "../text/find-rows.js";
import { lineAt, skipBack, skipForward } from "../text/lines.js";
import type { Reader } from "../text/reader.js";
import type { Rows } from "../text/rows.js";
import { countOf } from "./engines/count.js";
import type { Symbols } from "./symbols.js";

const DIGIT_0 = 48;

/** Gathers the result as UTF-8. */
export class Writer extends ByteList {
  readonly #options: EngineOptions;
  readonly #zero: Uint8Array;
  readonly #mine: Uint8Array;

  constructor(options: EngineOptions, { zero, shownMine }: Symbols) {
    super(64);
    this.#options = options;
    [this.#zero, this.#mine] = [toBytes(zero), toBytes(shownMine)];
  }

  /** `text` is ASCII. */
  write(text: string): void {
    this.reserve(text.length);
    for (let at = 0; at < text.length; at++) this.buffer[this.length++] = text.charCodeAt(at);
  }

  /** It ends in a line end if the board's last line did. */
  writeBoard(rows: Rows, reader: Reader): void {
    const { cells, width, height, gap } = rows;
    const counts = countOf({ width, mines: cells }, this.#options);
    const { top, left, right, bottom, terminated } = findOutline(rows, reader);
    this.write(top);
    this.reserve(height * (left.length + width + (width - 1) * gap.length + right.length + 1));
    for (let y = 0; y < height; y++) {
      this.write(left);
      this.#writeRow(cells, counts, y * width, (y + 1) * width, gap);
      this.write(y < height - 1 ? `${right}\n` : right + bottom);
    }
    if (terminated) this.write("\n");
  }

  #writeRow(mines: Uint8Array, counts: Uint8Array, start: number, end: number, gap: string): void {
    const [zero, mine] = [this.#zero, this.#mine];
    this.reserve((end - start) * (Math.max(zero.length, mine.length) + gap.length));
    const bytes = this.buffer;
    let to = this.length;
    for (let at = start; at < end; at++) {
      for (let index = 0; index < gap.length && at > start; index++) bytes[to++] = gap.charCodeAt(index);
      const mark = mines[at] ? mine : counts[at] === 0 ? zero : undefined;
      if (!mark) bytes[to++] = DIGIT_0 + counts[at];
      else for (let index = 0; index < mark.length; index++) bytes[to++] = mark[index];
    }
    this.length = to;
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
