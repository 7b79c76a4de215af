import { CR, LF, SPACE, TAB, textStart } from "./bytes.js";

/** A cursor over the lines of a text, which may end in LF, CRLF or CR. It starts on the first. */
export class Lines {
  readonly bytes: Uint8Array;
  readonly #spacesAreCells: boolean;
  start = 0;
  /** The end of the line's content: before any padding, and before the line end. */
  end = 0;
  /** Whether a line end follows. */
  terminated = false;
  /** Where the next line starts. */
  next: number;

  constructor(bytes: Uint8Array, spacesAreCells = false) {
    this.bytes = bytes;
    this.#spacesAreCells = spacesAreCells;
    this.next = textStart(bytes);
    this.advance();
  }

  get done(): boolean {
    return this.start === this.bytes.length;
  }

  get isBlank(): boolean {
    return this.start === this.end;
  }

  /** The start of the line's content: after any indentation. */
  get contentStart(): number {
    let at = this.start;
    while (at < this.end && this.isPadding(this.bytes[at])) at++;
    return at;
  }

  advance(): void {
    const { bytes, next: start } = this;
    let end = findLineEnd(bytes, start);
    this.terminated = end < bytes.length;
    this.next = this.terminated ? end + (bytes[end] === CR && bytes[end + 1] === LF ? 2 : 1) : end;
    while (end > start && this.isPadding(bytes[end - 1])) end--;
    this.start = start;
    this.end = end;
  }

  skipBlanks(): void {
    while (this.isBlank && !this.done) this.advance();
  }

  isPadding(byte: number): boolean {
    return byte === TAB || (byte === SPACE && !this.#spacesAreCells);
  }
}

export function findLineEnd(bytes: Uint8Array, start: number): number {
  const { length } = bytes;
  for (let at = start; at < length; at++) {
    const byte = bytes[at];
    if (byte <= CR && (byte === LF || byte === CR)) return at;
  }
  return length;
}
