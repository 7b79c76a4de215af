import { countBits, lowestBit } from "../../core/bits.js";
import { CellStates, CLUE, type Content, checkListSize, MINE, SAFE, UNKNOWN } from "./cells.js";

/** A clue's marks: it has changed since the rule for one clue last looked at it, or that for two. */
const FOR_ONE = 1;
const FOR_TWO = 2;
/** The mask of a cell's neighbours in the columns, or in the rows, that touch one 2 or 1 before it, level, or after. */
const SHARED_COLUMNS = [0b001_01_001, 0b011_01_011, 0b111_11_111, 0b110_10_110, 0b100_10_100];
const SHARED_ROWS = [0b000_00_111, 0b000_11_111, 0b111_11_111, 0b111_11_000, 0b111_00_000];

/** The mask of a cell's neighbours that also touch the cell this far from it, by at most 2 each way. */
export function sharedMask(right: number, down: number): number {
  return SHARED_COLUMNS[right + 2] & SHARED_ROWS[down + 2];
}

/** What a player knows of a board, and the deductions that need only one or two clues. Every change can be undone. */
export class Knowledge extends CellStates {
  /** In the order that they were added. */
  readonly clues: number[] = [];
  /** The changes so far: a cell that was decided, or `~cell` for a clue that was added. */
  readonly history: number[] = [];
  /** The clues with each mark. */
  readonly #forOne: number[] = [];
  readonly #forTwo: number[] = [];

  /** Puts the number of every open cell to use, but for those that say nothing. */
  addOpenCells(): this {
    const { state, unknown, need } = this;
    for (let y = 0; y < this.height; y++) {
      for (let cell = this.cellAt(0, y), end = cell + this.width; cell < end; cell++) {
        if (state[cell] === SAFE && (unknown[cell] | need[cell]) !== 0) this.addClue(cell);
      }
    }
    return this;
  }

  /** Forgets the changes so far, which can then no longer be undone, and the clues that have been met. It sorts the rest. */
  dropHistory(): this {
    const left = this.clues.filter((clue) => (this.unknown[clue] | this.need[clue]) !== 0).sort((a, b) => a - b);
    this.clues.length = this.history.length = 0;
    for (const clue of left) this.addClue(clue);
    return this;
  }

  /** Puts the number of a SAFE cell to use. */
  addClue(cell: number): void {
    this.state[cell] = CLUE;
    this.history.push(~cell);
    checkListSize(this.clues.push(cell));
    this.noteChange(cell);
  }

  /** Puts the number of a hidden cell to use, whether or not that was known to be safe. `undo` leaves it in `need`. */
  open(cell: number, number: number): void {
    if (this.state[cell] === UNKNOWN) this.decide(cell, SAFE);
    this.need[cell] += number;
    this.addClue(cell);
  }

  noteChange(clue: number): void {
    if (this.marks[clue] & FOR_ONE) return;
    this.marks[clue] |= FOR_ONE;
    this.#forOne.push(clue);
  }

  unfinishedClues(): number[] {
    return this.clues.filter((clue) => this.unknown[clue] !== 0);
  }

  decide(cell: number, what: Content): void {
    const { state, unknown, need, around } = this;
    const mines = what === MINE ? 1 : 0;
    state[cell] = what;
    this.unknownCount--;
    this.minesLeft -= mines;
    this.history.push(cell);
    for (let bit = 0; bit < 8; bit++) {
      const other = cell - around[bit];
      unknown[other] ^= 1 << bit;
      need[other] -= mines;
      if (state[other] === CLUE) this.noteChange(other);
    }
  }

  /** Makes a decided cell unknown again. */
  forget(cell: number): void {
    const { unknown, need, around } = this;
    const mines = this.state[cell] === MINE ? 1 : 0;
    this.state[cell] = UNKNOWN;
    this.unknownCount++;
    this.minesLeft += mines;
    for (let bit = 0; bit < 8; bit++) {
      unknown[cell - around[bit]] ^= 1 << bit;
      need[cell - around[bit]] += mines;
    }
  }

  /** Goes back to when the history had `length` entries, and nothing was left to settle. */
  undo(length: number): void {
    while (this.#forOne.length > 0) this.marks[this.#forOne.pop() as number] = 0;
    while (this.#forTwo.length > 0) this.marks[this.#forTwo.pop() as number] = 0;
    while (this.history.length > length) {
      const change = this.history.pop() as number;
      if (change >= 0) this.forget(change);
      else this.state[this.clues.pop() as number] = SAFE;
    }
  }

  /**
   * Applies the rule for one clue for as long as it decides anything: a clue that has all its mines frees its other
   * neighbours, and one that needs all its neighbours gets them. Returns false if a clue cannot be met.
   */
  settle(): boolean {
    const { unknown, need, marks } = this;
    const changed = this.#forOne;
    while (changed.length > 0) {
      const clue = changed.pop() as number;
      const room = countBits(unknown[clue]);
      const needed = need[clue];
      if (needed === 0 || needed === room) this.#decideAll(clue, unknown[clue], needed === 0 ? SAFE : MINE);
      else if (!(marks[clue] & FOR_TWO)) {
        marks[clue] |= FOR_TWO;
        this.#forTwo.push(clue);
      }
      marks[clue] &= ~FOR_ONE;
      if (needed < 0 || needed > room) return false;
    }
    return true;
  }

  /** Applies the rules for one clue and for two likewise. */
  settlePairs(): boolean {
    while (this.settle()) {
      const clue = this.#forTwo.pop();
      if (clue === undefined) return true;
      this.marks[clue] &= ~FOR_TWO;
      if (this.#applyTwo(clue)) this.noteChange(clue);
    }
    return false;
  }

  fillIfFull(clue: number): void {
    if (this.need[clue] === countBits(this.unknown[clue])) this.#decideAll(clue, this.unknown[clue], MINE);
  }

  /**
   * If a clue needs n mines more than another, and has just n cells that the other does not touch, those are
   * mines, and the other's own cells are safe. Applies the first such pair with this clue in it, if there is one.
   */
  #applyTwo(clue: number): boolean {
    const { state, unknown, need, stride } = this;
    const mask = unknown[clue];
    for (let row = 0; row < 5; row++) {
      for (let column = 0; column < 5 && (mask & SHARED_ROWS[row]) !== 0; column++) {
        const other = clue + (row - 2) * stride + column - 2;
        const shared = mask & SHARED_ROWS[row] & SHARED_COLUMNS[column];
        if (shared === 0 || state[other] !== CLUE) continue;
        const own = mask ^ shared;
        const others = unknown[other] & ~(SHARED_ROWS[4 - row] & SHARED_COLUMNS[4 - column]);
        const more = need[clue] - need[other];
        const isFull = more === countBits(own);
        if ((own | others) === 0 || !(isFull || -more === countBits(others))) continue;
        this.#decideAll(clue, own, isFull ? MINE : SAFE);
        this.#decideAll(other, others, isFull ? SAFE : MINE);
        return true;
      }
    }
    return false;
  }

  #decideAll(clue: number, mask: number, what: Content): void {
    for (let bits = mask; bits !== 0; bits &= bits - 1) this.decide(clue + this.around[lowestBit(bits)], what);
  }
}
