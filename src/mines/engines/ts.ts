// The TypeScript engine. It sums four cells at a time, a byte each, in 32-bit words.

import { allocate } from "../../core/limits.js";
import { CR, LF } from "../../text/bytes.js";
import type { CleanText } from "../../text/clean.js";
import type { Marks } from "./engine.js";

/** Multiplied by this, a byte fills a word. */
const ONES = 0x01010101;
const DIGIT_0 = 48;

export function annotate(text: CleanText, { mine, empty, zero }: Marks): Uint8Array | undefined {
  const { bytes, start, width, height, stride, terminated } = text;
  const out = allocate(Uint8Array, (width + 1) * height - (terminated ? 0 : 1));
  const rows = new RowCounter(bytes, start, stride, width, height, (cells) => equalBytes(cells, mine));
  for (let y = 0; y < height; y++) {
    rows.advance();
    const { cells, mines, counts } = rows;
    let unknown = 0;
    for (let word = 0; word < counts.length; word++) {
      const inRow = word === counts.length - 1 ? rows.lastInRow : ONES;
      unknown |= (mines[word] | equalBytes(cells[word], empty)) ^ inRow;
      const digits = (counts[word] | (DIGIT_0 * ONES)) ^ Math.imul(equalBytes(counts[word], 0), zero ^ DIGIT_0);
      counts[word] = digits ^ ((digits ^ cells[word]) & Math.imul(mines[word], 0xff));
    }
    const isLast = y === height - 1;
    const end = start + y * stride + width;
    const endsWell = isLast || (stride > width + 1 ? bytes[end] === CR && bytes[end + 1] === LF : bytes[end] === LF);
    if (unknown !== 0 || !endsWell) return undefined;
    out.set(rows.countBytes, y * (width + 1));
    if (!isLast || terminated) out[y * (width + 1) + width] = LF;
  }
  return out;
}

export function count(mines: Uint8Array, width: number, out: Uint8Array): void {
  const height = mines.length / width;
  const rows = new RowCounter(mines, 0, width, width, height, (cells) => equalBytes(cells, 0) ^ ONES);
  for (let y = 0; y < height; y++) {
    rows.advance();
    out.set(rows.countBytes, y * width);
  }
}

/** Goes down a board, holding one row's cells, mines and counts in aligned words. */
class RowCounter {
  cells: Int32Array;
  /** 1 in the byte of each mine. */
  mines: Int32Array;
  readonly counts: Int32Array;
  readonly countBytes: Uint8Array;
  /** 1 in each byte of the last word that belongs to the row. */
  readonly lastInRow: number;
  #cellsBelow: Int32Array;
  #minesAbove: Int32Array;
  #minesBelow: Int32Array;
  readonly #loadBelow: () => void;

  constructor(
    source: Uint8Array,
    start: number,
    stride: number,
    width: number,
    height: number,
    findMines: (cells: number) => number,
  ) {
    const words = Math.ceil(width / 4);
    const all = allocate(Int32Array, 6 * words);
    const allBytes = new Uint8Array(all.buffer);
    const part = (index: number) => all.subarray(index * words, (index + 1) * words);
    this.counts = part(0);
    this.countBytes = allBytes.subarray(0, width);
    this.cells = part(1);
    this.#cellsBelow = part(2);
    this.#minesAbove = part(3);
    this.mines = part(4);
    this.#minesBelow = part(5);
    this.lastInRow = ONES >> (8 * (4 * words - width));

    let y = 0;
    this.#loadBelow = () => {
      const cells = this.#cellsBelow;
      const mines = this.#minesBelow;
      if (y < height) {
        allBytes.set(source.subarray(start + y * stride, start + y * stride + width), cells.byteOffset);
        for (let word = 0; word < words; word++) mines[word] = findMines(cells[word]);
        mines[words - 1] &= this.lastInRow;
      } else mines.fill(0);
      y++;
    };
    this.#loadBelow();
  }

  advance(): void {
    const { cells, mines: above, counts } = this;
    const here = this.#minesBelow;
    const below = this.#minesAbove;
    this.#minesAbove = above;
    this.mines = here;
    this.#minesBelow = below;
    this.cells = this.#cellsBelow;
    this.#cellsBelow = cells;
    this.#loadBelow();

    let before = 0;
    let columns = above[0] + here[0] + below[0];
    for (let word = 0; word < counts.length; word++) {
      const after = word + 1 < counts.length ? above[word + 1] + here[word + 1] + below[word + 1] : 0;
      counts[word] = ((columns << 8) | (before >> 24)) + columns + ((columns >> 8) | (after << 24)) - here[word];
      before = columns;
      columns = after;
    }
  }
}

/** 1 in each byte of `word` that equals `byte`. */
function equalBytes(word: number, byte: number): number {
  const difference = word ^ Math.imul(byte, ONES);
  return (~(((difference & 0x7f7f7f7f) + 0x7f7f7f7f) | 0 | difference) >>> 7) & ONES;
}
