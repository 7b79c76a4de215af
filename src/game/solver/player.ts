import { allocate } from "../../core/limits.js";
import type { Level } from "../options.js";
import { type Analysis, type Analyst, decideCertain } from "./analyse.js";
import { CLUE, HIDDEN, MINE, SAFE } from "./cells.js";
import { Knowledge } from "./knowledge.js";

/** Plays a board without guessing. The mines give it the numbers of cells that it has proved safe, and prove nothing. */
export class SafePlayer {
  readonly knowledge: Knowledge;
  /** 1 for a mine, by the cells of `knowledge`. */
  readonly mines: Uint8Array;
  /** How much of the history has had its safe cells opened. */
  #opened = 0;
  /** How many clues have had a mine supposed on each of their cells, and how many of those suppositions freed a cell. */
  #tried = 0;
  suppositions = 0;

  /** `board` is in reading order, non-zero for a mine. `first` is the index of a free cell to open. */
  constructor(board: Uint8Array, width: number, first: number) {
    const height = board.length / width;
    const knowledge = new Knowledge({ width, height, mines: 0 }).fill(allocate(Uint8Array, board.length).fill(HIDDEN));
    const mines = allocate(Uint8Array, knowledge.state.length);
    let count = 0;
    for (let y = 0, at = 0; y < height; y++) {
      for (let cell = knowledge.cellAt(0, y), end = cell + width; cell < end; cell++) {
        mines[cell] = -board[at++] >>> 31;
        count += mines[cell];
      }
    }
    knowledge.minesLeft = count;
    knowledge.decide(knowledge.cellOf(first), SAFE);
    this.knowledge = knowledge;
    this.mines = mines;
  }

  /** Plays on with steps of a level or below, for as long as it can. Returns whether that wins. */
  play(level: Exclude<Level, "guess">): boolean {
    const { knowledge } = this;
    for (;;) {
      do knowledge.settle();
      while (this.#openSafeCells());
      if (level !== "easy") knowledge.settlePairs();
      if (this.#openSafeCells()) continue;
      if (knowledge.minesLeft === 0 || knowledge.minesLeft === knowledge.unknownCount) return true;
      if (level !== "hard" || !this.#suppose()) return false;
    }
  }

  /** Plays to the end or to a guess, and returns the highest level that it needed. It stops at one above `most`. */
  grade(analyst: Analyst, most: Level = "guess"): Level {
    if (this.play("easy")) return "easy";
    if (most === "easy" || this.play("medium")) return "medium";
    if (most === "medium") return "hard";
    do {
      analyst.spend(this.knowledge.clues.length);
      decideCertain(this.knowledge, analyst.analyse(this.knowledge, "certainties") as Analysis);
      if (!this.#openSafeCells()) return "guess";
    } while (!this.play("medium"));
    return "hard";
  }

  /** Puts a mine on an unknown cell (1) or takes it off (-1), which changes the clues around it. */
  changeMine(cell: number, by: number): void {
    const { knowledge } = this;
    this.mines[cell] += by;
    knowledge.minesLeft += by;
    for (const step of knowledge.around) {
      if (knowledge.state[cell + step] !== CLUE) continue;
      knowledge.need[cell + step] += by;
      knowledge.noteChange(cell + step);
    }
  }

  /** Frees a cell on which a mine would break a clue. It tries each clue only once, so it is quick and can miss some. */
  #suppose(): boolean {
    const { knowledge } = this;
    const { length } = knowledge.history;
    for (; this.#tried < knowledge.clues.length; this.#tried++) {
      const clue = knowledge.clues[this.#tried];
      if (knowledge.unknown[clue] === 0) continue;
      for (const cell of knowledge.unknownAround(clue)) {
        if (this.mines[cell]) continue;
        knowledge.decide(cell, MINE);
        const isPossible = knowledge.settlePairs();
        knowledge.undo(length);
        if (isPossible) continue;
        knowledge.decide(cell, SAFE);
        this.suppositions++;
        return true;
      }
    }
    return false;
  }

  /** Returns whether there were any. */
  #openSafeCells(): boolean {
    const { knowledge, mines } = this;
    const { history, state, around } = knowledge;
    const { length } = history;
    for (let at = this.#opened; at < length; at++) {
      const cell = history[at];
      if (cell < 0 || state[cell] !== SAFE) continue;
      let number = 0;
      for (let bit = 0; bit < 8; bit++) number += mines[cell + around[bit]];
      knowledge.open(cell, number);
    }
    this.#opened = history.length;
    return history.length > length;
  }
}
