import { allocate } from "../../core/limits.js";
import type { Level } from "../options.js";
import type { Analyst } from "./analyse.js";
import { CLUE, checkListSize, HIDDEN, MINE, SAFE } from "./cells.js";
import { Knowledge } from "./knowledge.js";

/** A board in reading order, non-zero for a mine, and the index of a free cell to open first. */
export interface Start {
  board: Uint8Array;
  width: number;
  first: number;
}

/** Plays a board without guessing. The mines give it the numbers of cells that it has proved safe, and prove nothing. */
export class SafePlayer extends Knowledge {
  /** By cell, 1 for a mine. */
  readonly mines: Uint8Array;
  /** How much of the history has had its safe cells opened. */
  #opened = 0;
  /** How many clues have had a mine supposed on each of their cells, and how many of those suppositions freed a cell. */
  #tried = 0;
  suppositions = 0;

  constructor({ board, width, first }: Start) {
    checkListSize(board.length);
    const height = board.length / width;
    super({ width, height, mines: 0, cells: allocate(Uint8Array, board.length).fill(HIDDEN) });
    const mines = allocate(Uint8Array, this.state.length);
    let count = 0;
    for (let y = 0, at = 0; y < height; y++) {
      for (let cell = this.cellAt(0, y), end = cell + width; cell < end; cell++) {
        mines[cell] = -board[at++] >>> 31;
        count += mines[cell];
      }
    }
    this.minesLeft = count;
    this.fill().decide(this.cellOf(first), SAFE);
    this.mines = mines;
  }

  /** Plays on with steps of a level or below, for as long as it can. Returns whether that wins. */
  play(level: Exclude<Level, "guess">): boolean {
    for (;;) {
      do this.settle();
      while (this.#openSafeCells());
      if (level !== "easy") this.settlePairs();
      if (this.#openSafeCells()) continue;
      if (this.minesLeft === 0 || this.minesLeft === this.unknownCount) return true;
      if (level !== "hard" || !this.#suppose()) return false;
    }
  }

  /** Plays to the end or to a guess, and returns the highest level that it needed. It stops at one above `most`. */
  grade(analyst: Analyst, most: Level = "guess"): Level {
    if (this.play("easy")) return "easy";
    if (most === "easy" || this.play("medium")) return "medium";
    if (most === "medium") return "hard";
    do {
      analyst.spend(this.clues.length);
      analyst.decide(this);
      if (!this.#openSafeCells()) return "guess";
    } while (!this.play("medium"));
    return "hard";
  }

  /** Puts a mine on an unknown cell (1) or takes it off (-1), which changes the clues around it. */
  changeMine(cell: number, by: number): void {
    this.mines[cell] += by;
    this.minesLeft += by;
    for (const step of this.around) {
      if (this.state[cell + step] !== CLUE) continue;
      this.need[cell + step] += by;
      this.noteChange(cell + step);
    }
  }

  /** Frees a cell on which a mine would break a clue. It tries each clue only once, so it is quick and can miss some. */
  #suppose(): boolean {
    const { length } = this.history;
    for (; this.#tried < this.clues.length; this.#tried++) {
      const clue = this.clues[this.#tried];
      if (this.unknown[clue] === 0) continue;
      for (const cell of this.cellsAround(clue)) {
        if (this.mines[cell]) continue;
        this.decide(cell, MINE);
        const isPossible = this.settlePairs();
        this.undo(length);
        if (isPossible) continue;
        this.decide(cell, SAFE);
        this.suppositions++;
        return true;
      }
    }
    return false;
  }

  /** Returns whether there were any. */
  #openSafeCells(): boolean {
    const { mines, history, state, around } = this;
    const { length } = history;
    for (let at = this.#opened; at < length; at++) {
      const cell = history[at];
      if (cell < 0 || state[cell] !== SAFE) continue;
      let number = 0;
      for (let bit = 0; bit < 8; bit++) number += mines[cell + around[bit]];
      this.open(cell, number);
    }
    this.#opened = history.length;
    return history.length > length;
  }
}
