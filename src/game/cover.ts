import { countBits, gatherBytes, lowestBit } from "../core/bits.js";
import { allocate } from "../core/limits.js";

/**
 * Which cells of a board are covered, one bit each, so that a flood moves 32 cells at a time. A border of
 * empty words saves it from looking for the edges.
 */
export class Cover {
  readonly #width: number;
  readonly #height: number;
  readonly #stride: number;
  readonly #covered: Int32Array;
  /** The cells with no mine on or beside them. */
  readonly #zeros: Int32Array;
  /** During a flood: the zeros whose neighbours are still to open, and the words that hold them. */
  readonly #pending: Int32Array;
  #pendingWords: number[] = [];
  /** Every change so far, as a word and the bits that flipped in it. */
  #log = new Int32Array(16);
  #logLength = 0;

  /** Covers every cell. */
  constructor(width: number, height: number) {
    this.#width = width;
    this.#height = height;
    this.#stride = Math.ceil(width / 32) + 1;
    const size = this.#stride * (height + 2) + 1;
    this.#covered = allocate(Int32Array, size);
    this.#zeros = allocate(Int32Array, size);
    this.#pending = allocate(Int32Array, size);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x += 32) this.#covered[this.#word(x, y)] = -1 >>> Math.max(0, x + 32 - width);
    }
  }

  clone(): Cover {
    const copy = new Cover(this.#width, this.#height);
    copy.#covered.set(this.#covered);
    copy.#zeros.set(this.#zeros);
    copy.#log = this.#log.slice();
    copy.#logLength = this.#logLength;
    return copy;
  }

  /** The length of the log now. `undo` and `changedBetween` take it to mean this moment. */
  get mark(): number {
    return this.#logLength;
  }

  undo(mark: number): void {
    for (; this.#logLength > mark; this.#logLength -= 2) {
      this.#covered[this.#log[this.#logLength - 2]] ^= this.#log[this.#logLength - 1];
    }
  }

  /** The places in reading order of the cells that flipped, unsorted. Undone changes stay until the next change. */
  changedBetween(from: number, to: number): number[] {
    const cells = [];
    for (let at = from; at < to; at += 2) {
      const word = this.#log[at] - 1;
      const first = (Math.floor(word / this.#stride) - 1) * this.#width + 32 * (word % this.#stride);
      for (let bits = this.#log[at + 1]; bits !== 0; bits &= bits - 1) cells.push(first + lowestBit(bits));
    }
    return cells;
  }

  findZeros(mines: Uint8Array, counts: Uint8Array): void {
    const width = this.#width;
    const [mineWords, countWords] = [mines, counts].map(({ buffer, byteOffset }) => new DataView(buffer, byteOffset));
    for (let y = 0, at = 0; y < this.#height; y++) {
      for (let x = 0; x < width; x += 32) {
        const bits = Math.min(32, width - x);
        let zeros = 0;
        let bit = 0;
        for (; bit + 4 <= bits; bit += 4, at += 4) {
          // Adding 15 carries into bit 4 of every byte but a zero.
          const others = ((mineWords.getInt32(at, true) | countWords.getInt32(at, true)) + 0x0f0f0f0f) >> 4;
          zeros |= gatherBytes(~others & 0x01010101) << bit;
        }
        for (; bit < bits; bit++, at++) if ((mines[at] | counts[at]) === 0) zeros |= 1 << bit;
        this.#zeros[this.#word(x, y)] = zeros;
      }
    }
  }

  has(x: number, y: number): boolean {
    return (this.#covered[this.#word(x, y)] & (1 << x)) !== 0;
  }

  /** Writes `value` for each covered cell into an array in reading order. */
  fillCovered(cells: Uint8Array, value: number): void {
    for (let y = 0; y < this.#height; y++) {
      for (let x = 0; x < this.#width; x += 32) {
        const first = y * this.#width + x;
        for (let bits = this.#covered[this.#word(x, y)]; bits !== 0; bits &= bits - 1)
          cells[first + lowestBit(bits)] = value;
      }
    }
  }

  toggle(x: number, y: number): void {
    this.#flip(this.#word(x, y), 1 << x);
  }

  /** Uncovers a cell and, from every zero, the covered cells around it. Returns how many. */
  flood(x: number, y: number): number {
    return this.#flood(this.#word(x, y), 1 << x);
  }

  /** Floods from every covered zero. Returns the floods that it took, and the cells that they uncovered. */
  floodAll(): { floods: number; uncovered: number } {
    let floods = 0;
    let uncovered = 0;
    for (let word = 0; word < this.#zeros.length; word++) {
      const left = () => this.#zeros[word] & this.#covered[word];
      for (; left() !== 0; floods++) uncovered += this.#flood(word, 1 << lowestBit(left()));
    }
    return { floods, uncovered };
  }

  /** It works from a list, so no board can overflow the call stack. */
  #flood(startWord: number, start: number): number {
    let uncovered = this.#uncover(startWord, start);
    // In rounds, so that a word is handled once for all the zeros that the last round opened in it.
    while (this.#pendingWords.length > 0) {
      const wave = this.#pendingWords;
      this.#pendingWords = [];
      for (const word of wave) uncovered += this.#uncoverAround(word);
    }
    return uncovered;
  }

  #uncoverAround(word: number): number {
    const stride = this.#stride;
    const run = spread(this.#pending[word], this.#zeros[word] & this.#covered[word]);
    const wide = run | (run << 1) | (run >>> 1);
    let uncovered = 0;
    for (let row = word - stride; row <= word + stride; row += stride) {
      uncovered += this.#uncover(row, wide);
      if (run & 1) uncovered += this.#uncover(row - 1, 1 << 31);
      if (run < 0) uncovered += this.#uncover(row + 1, 1);
    }
    // Cleared only now, so that the run's own word was not listed again.
    this.#pending[word] = 0;
    return uncovered;
  }

  #uncover(word: number, cells: number): number {
    const fresh = this.#covered[word] & cells;
    if (fresh === 0) return 0;
    this.#flip(word, fresh);
    const zeros = fresh & this.#zeros[word];
    if (zeros !== 0 && this.#pending[word] === 0) this.#pendingWords.push(word);
    this.#pending[word] |= zeros;
    return countBits(fresh);
  }

  #flip(word: number, bits: number): void {
    if (this.#logLength === this.#log.length) {
      const longer = allocate(Int32Array, 4 * this.#logLength);
      longer.set(this.#log);
      this.#log = longer;
    }
    this.#log[this.#logLength++] = word;
    this.#log[this.#logLength++] = bits;
    this.#covered[word] ^= bits;
  }

  #word(x: number, y: number): number {
    return (y + 1) * this.#stride + 1 + (x >> 5);
  }
}

/** Spreads bits both ways through the `passable` ones, by 1, 2, 4, 8 and 16 places. */
function spread(bits: number, passable: number): number {
  let reached = bits;
  let up = passable;
  let down = passable;
  for (let by = 1; by < 32; by *= 2) {
    reached |= ((reached << by) & up) | ((reached >>> by) & down);
    up &= up << by;
    down &= down >>> by;
  }
  return reached;
}
