import { countBits, lowestBit } from "../core/bits.js";
import { LimitError } from "../core/errors.js";
import type { Point } from "../core/geometry.js";
import { allocate } from "../core/limits.js";
import { type Board, planeSize, strideOf, wordAt } from "./board.js";

/** A list of so many points takes about 800 MB. */
const MOST_CHANGED = 2 ** 24;

/** Which cells are open and which are flagged, one bit each, so that a flood moves 32 cells at a time. */
export class Cover {
  // With `declare`, a field does not start as undefined, so the runtime knows its type and reads it faster.
  declare readonly width: number;
  declare readonly height: number;
  declare readonly stride: number;
  /** Where the plane of flags starts. */
  declare readonly flags: number;
  /**
   * Three planes: the open cells, the flags, and the cells that a flood or `changed` has still to handle. Then comes
   * the log of every change, as a word and the bits that flipped in it.
   */
  declare words: Int32Array;
  /** The end of the log. Other methods take it to mean this moment. */
  declare mark: number;
  /** How far the log can grow in place. It is 0 while a copy may share the words. */
  declare private room: number;

  constructor(width: number, height: number, original?: Cover) {
    this.width = width;
    this.height = height;
    this.stride = strideOf(width);
    this.flags = planeSize(width, height);
    this.words = original ? original.words : allocate(Int32Array, 4 * this.flags);
    this.mark = original ? original.mark : 3 * this.flags;
    this.room = original ? 0 : this.words.length;
    if (original) original.room = 0;
  }

  /** 1 or 0, in the plane that starts at `plane`. */
  bit(plane: number, x: number, y: number): number {
    return (this.words[plane + wordAt(x, y, this.stride)] >>> x) & 1;
  }

  /** The same for a cell and its neighbours, as nine bits in reading order. */
  block(plane: number, x: number, y: number): number {
    const { words, stride } = this;
    let block = 0;
    for (let row = 0, word = plane + wordAt(x - 1, y - 1, stride); row < 9; row += 3, word += stride) {
      block |= (((words[word] >>> (x - 1)) | ((words[word + 1] << 1) << (32 - x))) & 7) << row;
    }
    return block;
  }

  flip(word: number, bits: number): void {
    if (this.mark + 2 > this.room) this.#makeRoom();
    const { words, mark } = this;
    words[mark] = word;
    words[mark + 1] = bits;
    words[word] ^= bits;
    this.mark = mark + 2;
  }

  /** The undone changes stay in the log until the next change. */
  undo(mark: number): void {
    if (this.room === 0) this.#makeRoom();
    const { words } = this;
    for (let at = mark; at < this.mark; at += 2) words[words[at]] ^= words[at + 1];
    this.mark = mark;
  }

  /** Logs how another cover differs, as changes that were undone. Returns their end. */
  logDifferences(other: Cover): number {
    const before = this.mark;
    for (let word = 0; word < 2 * this.flags; word++) {
      if (this.words[word] !== other.words[word]) this.flip(word, this.words[word] ^ other.words[word]);
    }
    const after = this.mark;
    this.undo(before);
    return after;
  }

  /** In reading order, the cells that flipped between two marks and, with `mineBits`, those whose flag says otherwise. */
  changed(from: number, to: number, mineBits: Int32Array | undefined): Point[] {
    const { words, flags, stride } = this;
    const listed: number[] = [];
    for (let at = from; at < to; at += 2)
      this.#addPending(listed, words[at] < flags ? words[at] : words[at] - flags, words[at + 1]);
    for (let word = 0; mineBits && word < flags; word++)
      this.#addPending(listed, word, mineBits[word] ^ words[flags + word]);
    let count = 0;
    for (let at = 0; at < listed.length; at++) count += countBits(words[2 * flags + listed[at]]);
    if (count > MOST_CHANGED) {
      words.fill(0, 2 * flags, 3 * flags);
      throw new LimitError(`${count} cells changed, and the limit for a list is 2^24. Read them with cell(x, y).`);
    }
    if (listed.length > 1) listed.sort((a, b) => a - b);
    const points: Point[] = new Array(count);
    count = 0;
    for (let at = 0; at < listed.length; at++) {
      const word = listed[at];
      const y = (((word - 1) / stride) | 0) - 1;
      const left = 32 * (word - wordAt(0, y, stride));
      for (let bits = words[2 * flags + word]; bits !== 0; bits &= bits - 1)
        points[count++] = { x: left + lowestBit(bits), y };
      words[2 * flags + word] = 0;
    }
    return points;
  }

  /** Opens some hidden zeros of a word and, from every zero, the hidden cells around it. Returns how many. */
  flood(board: Board, word: number, zeros: number): number {
    let listed: number[] = [];
    let opened = this.#open(listed, board, word, zeros);
    // In rounds, so that a word is handled once for all the zeros that the last round opened in it.
    while (listed.length > 0) {
      const next: number[] = [];
      for (const pending of listed) opened += this.#openAround(next, board, pending);
      listed = next;
    }
    return opened;
  }

  #openAround(listed: number[], board: Board, word: number): number {
    const { words, flags, stride } = this;
    const hiddenZeros = board.zeroBits[word] & ~(words[word] | words[flags + word]);
    let run = 0;
    let wide = 0;
    // Along the row, as far as the zeros go.
    for (let more = words[2 * flags + word]; more !== 0; more = wide & hiddenZeros & ~run) {
      run |= more;
      wide = run | (run << 1) | (run >>> 1);
    }
    let opened = 0;
    for (let row = word - stride; row <= word + stride; row += stride) {
      opened += this.#open(listed, board, row, wide);
      if (run & 1) opened += this.#open(listed, board, row - 1, 1 << 31);
      if (run < 0) opened += this.#open(listed, board, row + 1, 1);
    }
    // Cleared only now, so that the run's own word was not listed again.
    this.words[2 * flags + word] = 0;
    return opened;
  }

  #open(listed: number[], board: Board, word: number, cells: number): number {
    const fresh = cells & board.freeBits[word] & ~(this.words[word] | this.words[this.flags + word]);
    if (fresh === 0) return 0;
    this.flip(word, fresh);
    this.#addPending(listed, word, fresh & board.zeroBits[word]);
    return countBits(fresh);
  }

  #addPending(listed: number[], word: number, cells: number): void {
    if (cells === 0) return;
    if (this.words[2 * this.flags + word] === 0) listed.push(word);
    this.words[2 * this.flags + word] |= cells;
  }

  #makeRoom(): void {
    const { words } = this;
    this.words = allocate(Int32Array, this.mark + 2 > words.length ? 2 * words.length : words.length);
    this.words.set(words);
    this.room = this.words.length;
  }
}
