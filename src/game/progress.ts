import { drawRows } from "../core/geometry.js";
import { allocate } from "../core/limits.js";
import { countMines } from "../mines/count.js";
import { Cover } from "./cover.js";
import type { BoardOptions } from "./options.js";
import { blockAround, pointAt } from "./place.js";
import { FLAG, HIDDEN } from "./solver/cells.js";

/**
 * What a player sees: an open cell's count, or its cover. A lost game shows each unflagged "mine", the
 * "exploded" one and each "wrong-flag".
 */
export type Cell = number | "hidden" | "flag" | "mine" | "exploded" | "wrong-flag";
export type Status = "ready" | "playing" | "won" | "lost";
export const ACTIONS = ["reveal", "flag", "chord"] as const;
export type Action = (typeof ACTIONS)[number];

const SYMBOLS = { hidden: "?", flag: "F", mine: "*", exploded: "X", "wrong-flag": "!" };

/** A move that changed something, with what it takes to undo it. */
interface PlayedMove {
  action: Action;
  at: number;
  coverBefore: number;
  safeCellsBefore: number;
}

/** The rules of the game, and the moves so far. A cell is its place in reading order, and is not checked. */
export class GameProgress {
  readonly #options: BoardOptions;
  /** The cells that a reveal would open: the hidden ones with no flag. */
  readonly #cover: Cover;
  #flags = new Set<number>();
  #board: { mines: Uint8Array; counts: Uint8Array } | undefined;
  #safeCellsLeft: number;
  #isLost = false;
  moves: PlayedMove[] = [];
  /** Whether the mines were laid from the start, and not at the first reveal. */
  isBoardGiven = false;
  /** The cover's marks around the last move or undo, and the status at the later mark. */
  #lastChange: [from: number, to: number, status: Status] = [0, 0, "ready"];

  constructor(options: BoardOptions, cover = new Cover(options.width, options.height)) {
    this.#options = options;
    this.#cover = cover;
    this.#safeCellsLeft = options.width * options.height - options.mines;
  }

  clone(): GameProgress {
    const copy = new GameProgress(this.#options, this.#cover.clone());
    copy.#flags = new Set(this.#flags);
    copy.#board = this.#board;
    copy.#safeCellsLeft = this.#safeCellsLeft;
    copy.#isLost = this.#isLost;
    copy.isBoardGiven = this.isBoardGiven;
    copy.moves = [...this.moves];
    copy.#lastChange = this.#lastChange;
    return copy;
  }

  get mines(): Uint8Array | undefined {
    return this.#board?.mines;
  }

  /** Lays the mines, or removes them. */
  set mines(mines: Uint8Array | undefined) {
    this.#board = mines && { mines, counts: countMines(mines, this.#options.width) };
    if (this.#board) this.#cover.findZeros(this.#board.mines, this.#board.counts);
  }

  get status(): Status {
    const { width, height, mines } = this.#options;
    if (this.#isLost) return "lost";
    if (this.#safeCellsLeft === 0) return "won";
    return this.#safeCellsLeft + mines === width * height ? "ready" : "playing";
  }

  get flagCount(): number {
    return this.status === "won" ? this.#options.mines : this.#flags.size;
  }

  cell(x: number, y: number): Cell {
    const at = y * this.#options.width + x;
    const isMine = this.#board?.mines[at] === 1;
    if (this.#cover.has(x, y)) {
      if (this.#safeCellsLeft === 0) return "flag";
      return this.#isLost && isMine ? "mine" : "hidden";
    }
    if (this.#flags.size > 0 && this.#flags.has(at)) return this.#isLost && !isMine ? "wrong-flag" : "flag";
    return isMine ? "exploded" : (this.#board?.counts[at] ?? 0);
  }

  /**
   * What the player sees, for the solver: in reading order, an open cell's count, HIDDEN or FLAG. A lost game's mines
   * are hidden, as they were when the player last had a move to choose.
   */
  shownCells(): Uint8Array {
    const cells = allocate(Uint8Array, this.#options.width * this.#options.height);
    if (this.#board) cells.set(this.#board.counts);
    this.#cover.fillCovered(cells, HIDDEN);
    for (const at of this.#flags) cells[at] = FLAG;
    for (let at = 0; this.#isLost && at < cells.length; at++)
      if (this.#board?.mines[at] && cells[at] !== FLAG) cells[at] = HIDDEN;
    return cells;
  }

  toString(): string {
    const { width, height } = this.#options;
    return drawRows({ x: 0, y: 0, width, height }, (x, y) => {
      const cell = this.cell(x, y);
      return typeof cell === "number" ? String(cell) : SYMBOLS[cell];
    }).join("\n");
  }

  /** The covered cells that a move would open, before any flood. */
  cellsOpenedBy(action: "reveal" | "chord", at: number): number[] {
    const { width, height } = this.#options;
    const { x, y } = pointAt(at, width);
    if (action === "reveal") return this.#cover.has(x, y) ? [at] : [];
    const block = blockAround(at, width, height);
    if (block.filter((cell) => this.#flags.has(cell)).length !== this.cell(x, y)) return [];
    return block.filter((cell) => this.#cover.has(cell % width, Math.floor(cell / width)));
  }

  /** The mines must be laid before a cell opens. */
  play(action: Action, at: number): void {
    const move = { action, at, coverBefore: this.#cover.mark, safeCellsBefore: this.#safeCellsLeft };
    if (!this.#isLost && this.#safeCellsLeft > 0) {
      if (action === "flag") this.#toggleFlag(at);
      else for (const cell of this.cellsOpenedBy(action, at)) this.#open(cell);
    }
    const hasChanged = this.#cover.mark > move.coverBefore;
    if (hasChanged) this.moves.push(move);
    this.#lastChange = [move.coverBefore, this.#cover.mark, hasChanged ? this.status : "ready"];
  }

  /** Takes back the last move, unless it is one of the first `kept`. Returns whether it did. */
  undo(kept: number): boolean {
    const move = this.moves.length > kept ? this.moves.pop() : undefined;
    this.#lastChange = move ? [move.coverBefore, this.#cover.mark, this.status] : [0, 0, "ready"];
    if (!move) return false;
    this.#cover.undo(move.coverBefore);
    if (move.action === "flag" && !this.#flags.delete(move.at)) this.#flags.add(move.at);
    this.#safeCellsLeft = move.safeCellsBefore;
    this.#isLost = false;
    if (this.status === "ready" && !this.isBoardGiven) this.mines = undefined;
    return true;
  }

  /** Besides the cells that it opens, the end of a game changes how some closed ones look. */
  changed(): number[] {
    const [from, to, status] = this.#lastChange;
    const { width, height } = this.#options;
    const cells = this.#cover.changedBetween(from, to);
    for (let at = 0; (status === "won" || status === "lost") && at < width * height; at++) {
      const isMine = this.#board?.mines[at] === 1;
      const isCovered = this.#cover.has(at % width, Math.floor(at / width));
      if (status === "won" ? isCovered : isMine ? isCovered : this.#flags.has(at)) cells.push(at);
    }
    return cells.sort((a, b) => a - b).filter((at, index) => at !== cells[index - 1]);
  }

  difficulty(): { openings: number; threeBV: number } | null {
    if (!this.#board) return null;
    const { width, height, mines } = this.#options;
    const cover = new Cover(width, height);
    cover.findZeros(this.#board.mines, this.#board.counts);
    const { floods, uncovered } = cover.floodAll();
    return { openings: floods, threeBV: floods + width * height - mines - uncovered };
  }

  /** The openings whose zeros are all open, and the open numbers that touch no opening. */
  solvedThreeBV(): number {
    if (!this.#board) return 0;
    const { width, height } = this.#options;
    const { counts } = this.#board;
    const shown = this.shownCells();
    const rest = new Cover(width, height);
    rest.findZeros(this.#board.mines, counts);
    const isLeft = (at: number) => rest.has(at % width, Math.floor(at / width));
    shown.forEach((cell, at) => {
      if (cell >= HIDDEN && counts[at] === 0 && isLeft(at)) rest.flood(at % width, Math.floor(at / width));
    });
    const { floods } = rest.floodAll();
    return shown.reduce((solved, cell, at) => solved + Number(cell < HIDDEN && isLeft(at)), floods);
  }

  #toggleFlag(at: number): void {
    const { x, y } = pointAt(at, this.#options.width);
    if (this.#cover.has(x, y)) this.#flags.add(at);
    else if (!this.#flags.delete(at)) return;
    this.#cover.toggle(x, y);
  }

  #open(at: number): void {
    const { x, y } = pointAt(at, this.#options.width);
    if (!this.#cover.has(x, y)) return;
    const opened = this.#cover.flood(x, y);
    if (this.#board?.mines[at]) this.#isLost = true;
    else this.#safeCellsLeft -= opened;
  }
}
