import { allocate } from "../core/limits.js";
import { countMines } from "../mines/count.js";
import { Cover } from "./cover.js";
import { type BoardOptions, blockAround, pointAt } from "./place.js";
import { FLAG, HIDDEN } from "./solver/cells.js";

/**
 * What a player sees: an open cell's count, or its cover. A lost game shows each unflagged "mine", the
 * "exploded" one and each "wrong-flag".
 */
export type Cell = number | "hidden" | "flag" | "mine" | "exploded" | "wrong-flag";
export type Status = "ready" | "playing" | "won" | "lost";
export const ACTIONS = ["reveal", "flag", "chord"] as const;
export type Action = (typeof ACTIONS)[number];

/** A move that changed something, with what it takes to undo it. */
interface PlayedMove {
  action: Action;
  at: number;
  coverBefore: number;
  safeCellsBefore: number;
}

/** The rules of the game, and the moves so far. A cell is its place in reading order, and is taken on trust. */
export class GameProgress {
  readonly #options: BoardOptions;
  /** The cells that a reveal would open: the hidden ones with no flag. */
  readonly #cover: Cover;
  #flags = new Set<number>();
  #board: { mines: Uint8Array; counts: Uint8Array } | undefined;
  #safeCellsLeft: number;
  #isLost = false;
  moves: PlayedMove[] = [];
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
    copy.moves = [...this.moves];
    copy.#lastChange = this.#lastChange;
    return copy;
  }

  get mines(): Uint8Array | undefined {
    return this.#board?.mines;
  }

  /** Lays the mines, or takes them up. */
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

  /** The mines must be laid before a cell opens. */
  play(action: Action, at: number): void {
    const move = { action, at, coverBefore: this.#cover.mark, safeCellsBefore: this.#safeCellsLeft };
    if (!this.#isLost && this.#safeCellsLeft > 0) {
      if (action === "flag") this.#toggleFlag(at);
      else for (const cell of action === "reveal" ? [at] : this.#chordCells(at)) this.#open(cell);
    }
    const hasChanged = this.#cover.mark > move.coverBefore;
    if (hasChanged) this.moves.push(move);
    this.#lastChange = [move.coverBefore, this.#cover.mark, hasChanged ? this.status : "ready"];
  }

  undo(): void {
    const move = this.moves.pop();
    this.#lastChange = [move?.coverBefore ?? 0, this.#cover.mark, this.status];
    if (!move) return;
    this.#cover.undo(move.coverBefore);
    if (move.action === "flag" && !this.#flags.delete(move.at)) this.#flags.add(move.at);
    this.#safeCellsLeft = move.safeCellsBefore;
    this.#isLost = false;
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

  #toggleFlag(at: number): void {
    const { x, y } = pointAt(at, this.#options.width);
    if (this.#cover.has(x, y)) this.#flags.add(at);
    else if (!this.#flags.delete(at)) return;
    this.#cover.toggle(x, y);
  }

  #chordCells(at: number): number[] {
    const { width, height } = this.#options;
    const { x, y } = pointAt(at, width);
    const block = blockAround(at, width, height);
    return block.filter((cell) => this.#flags.has(cell)).length === this.cell(x, y) ? block : [];
  }

  #open(at: number): void {
    const { x, y } = pointAt(at, this.#options.width);
    if (!this.#cover.has(x, y)) return;
    const opened = this.#cover.flood(x, y);
    if (this.#board?.mines[at]) this.#isLost = true;
    else this.#safeCellsLeft -= opened;
  }
}
