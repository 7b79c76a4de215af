// Annotates clean text, which needs no parsing. Many small boards share a band, and a large one takes several.

import type { Engine } from "../../core/engine.js";
import { LF } from "../../text/bytes.js";
import type { CleanText } from "../../text/clean.js";
import { BAND_BYTES, type Borrow, chooseSpace, SLACK_BYTES, type Space } from "./choose.js";
import { annotateRows } from "./ts.js";

/** The bytes that are read for a mine and an empty cell, and written for a mine and a count of zero. */
export interface Marks {
  mine: number;
  empty: number;
  shownMine: number;
  zero: number;
}

/** Takes the next piece of the result, which is gone once it returns. */
export type Emit = (piece: Uint8Array) => void;

const HEADING = "\nField #";
const [DIGIT_0, COLON] = [48, 58];

export class Annotator {
  readonly #borrow: Borrow<"annotateRows">;
  readonly #source: Uint8Array;
  readonly #marks: Marks;
  readonly #emit: Emit;
  #space: Space<"annotateRows">;
  /** The space holds this much of the source at most, and then up to twice as much of the result. */
  #room: number;
  /** The part of the source that it holds. */
  #from = 0;
  #to = 0;
  #written = 0;

  constructor(engine: Engine | undefined, source: Uint8Array, marks: Marks, emit: Emit) {
    this.#borrow = chooseSpace(engine, "annotateRows", annotateRows);
    [this.#source, this.#marks, this.#emit] = [source, marks, emit];
    this.#room = Math.min(source.length, BAND_BYTES) + SLACK_BYTES;
    this.#space = this.#borrow(3 * this.#room);
  }

  /** Boards must come in the source's order. Each row of the result ends in LF. False if a byte is out of place. */
  writeBoard({ start, width, height, stride }: CleanText): boolean {
    const { mine, empty, shownMine, zero } = this.#marks;
    for (let top = 0, rows = 0; top < height; top += rows) {
      const first = start + top * stride;
      if (this.#written > this.#room / 2) this.flush();
      if (start + height * stride > this.#to) this.#load(top > 0 ? first - stride : first, stride);
      // The last row that is at hand may be needed as context.
      const isWhole = start + height * stride <= this.#to;
      rows = isWhole ? height - top : Math.floor((this.#to - first) / stride) - 1;
      const { kernel, start: input } = this.#space;
      const [text, out] = [input + first - this.#from, input + this.#room + this.#written];
      if (!kernel(text, out, width, rows, stride, top > 0, !isWhole, mine, empty, shownMine, zero)) return false;
      this.#written += rows * (width + 1);
    }
    return true;
  }

  /** "Field #2:" and its line end, after a blank line unless it is the first. */
  writeHeading(number: number): void {
    const { bytes, start } = this.#space;
    const out = start + this.#room;
    let to = out + this.#written;
    for (let at = number === 1 ? 1 : 0; at < HEADING.length; at++) bytes[to++] = HEADING.charCodeAt(at);
    for (let rest = number; rest > 0; rest = (rest / 10) | 0) to++;
    for (let rest = number, at = to; rest > 0; rest = (rest / 10) | 0) bytes[--at] = DIGIT_0 + (rest % 10);
    bytes[to++] = COLON;
    bytes[to++] = LF;
    this.#written = to - out;
  }

  /** Emits what has been written, less its last `dropped` bytes. */
  flush(dropped = 0): void {
    const out = this.#space.start + this.#room;
    if (this.#written > dropped) this.#emit(this.#space.bytes.subarray(out, out + this.#written - dropped));
    this.#written = 0;
  }

  /** Brings in the source from an offset on: at least six rows, or all that is left. */
  #load(from: number, stride: number): void {
    this.flush();
    const source = this.#source;
    const least = Math.min(6 * stride, source.length - from) + SLACK_BYTES;
    if (least > this.#room) [this.#room, this.#space] = [least, this.#borrow(3 * least)];
    const { bytes, start } = this.#space;
    const to = Math.min(source.length, from + this.#room - SLACK_BYTES);
    bytes.set(to - from === source.length ? source : source.subarray(from, to), start);
    // The last line end may be missing, and what memory holds in its place could pass for a mine.
    bytes[start + to - from] = LF;
    [this.#from, this.#to] = [from, to === source.length ? to + 2 : to];
  }
}
