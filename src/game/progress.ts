import { countBits, lowestBit } from "../core/bits.js";
import type { Point } from "../core/geometry.js";
import { decode } from "../text/bytes.js";
import { type Board, wordAt } from "./board.js";
import { Cover } from "./cover.js";
import { draw } from "./draw.js";
import type { Settings } from "./options.js";
import { FLAG, HIDDEN } from "./solver/cells.js";

/**
 * What a player sees: an open cell's count, or its cover. A lost game shows each unflagged "mine", the
 * "exploded" one and each "wrong-flag".
 */
export type Cell = number | "hidden" | "flag" | "mine" | "exploded" | "wrong-flag";
export type Status = "ready" | "playing" | "won" | "lost";
/** A save's checksum depends on their order. */
export const ACTIONS = ["reveal", "toggleFlag", "chord", "flagAround"] as const;
/** A move, by the name of the method that plays it. */
export type Action = (typeof ACTIONS)[number];

/** A move that changed something, and how the game stood after it. Copies of a game share these. */
interface Move extends Point {
  action: Action;
  previous: Move | undefined;
  board: Board | undefined;
  moveCount: number;
  mark: number;
  status: Status;
  safeCellsLeft: number;
  flagCount: number;
}

/** The symbols of closed cells, as `draw` takes them. */
const SYMBOLS = { ready: "?F", playing: "?F", won: "?FFF", lost: "?!*FX" };

/** The rules of the game, and the moves so far. Cells are not checked. */
export class GameProgress {
  declare readonly settings: Settings;
  /** Undefined until the mines are laid, which must be before a cell opens. */
  declare board: Board | undefined;
  /** Whether the mines were laid from the start, and not at the first reveal. */
  declare readonly isBoardGiven: boolean;
  declare undoCount: number;
  declare readonly cover: Cover;
  declare now: Move;
  /** How the game stood before the last move, undo or restart. */
  declare private before: Move;

  constructor(settings: Settings, board?: Board, isBoardGiven = false, original?: GameProgress) {
    this.settings = settings;
    this.board = board;
    this.isBoardGiven = isBoardGiven;
    this.undoCount = original ? original.undoCount : 0;
    this.cover = new Cover(settings.width, settings.height, original?.cover);
    this.now = original?.now ?? {
      action: "reveal",
      x: 0,
      y: 0,
      previous: undefined,
      board,
      moveCount: 0,
      mark: this.cover.mark,
      status: "ready",
      safeCellsLeft: settings.width * settings.height - settings.mines,
      flagCount: 0,
    };
    this.before = original ? original.before : this.now;
  }

  clone(): GameProgress {
    return new GameProgress(this.settings, this.board, this.isBoardGiven, this);
  }

  /** The same board, with no moves. */
  blank(): GameProgress {
    return new GameProgress(this.settings, this.board, this.isBoardGiven);
  }

  /** A board has its grade only from the cell that it was laid for. So there, that cell becomes the start. */
  restarted(): GameProgress {
    const { settings, board } = this;
    const first =
      settings.noGuess || settings.level ? this.moves().find(({ action }) => action === "reveal") : undefined;
    const start = first ? { x: first.x, y: first.y } : settings.start;
    const fresh = new GameProgress({ ...settings, start }, board, this.isBoardGiven || (board !== undefined && !start));
    if (start) fresh.play("reveal", start.x, start.y);
    fresh.before = { ...this.now, mark: fresh.cover.logDifferences(this.cover) };
    return fresh;
  }

  get status(): Status {
    return this.now.status;
  }

  get canUndo(): boolean {
    return this.now.moveCount > (this.settings.start ? 1 : 0);
  }

  /** Those that changed something and were not undone, in order. */
  moves(): Move[] {
    const moves: Move[] = new Array(this.now.moveCount);
    for (let move = this.now; move.previous; move = move.previous) moves[move.moveCount - 1] = move;
    return moves;
  }

  cell(x: number, y: number): Cell {
    const { words, flags, stride, width } = this.cover;
    const { status } = this.now;
    const board = this.board as Board;
    const word = wordAt(x, y, stride);
    const bit = 1 << x;
    if (words[word] & bit)
      return status === "lost" && board.mineBits[word] & bit ? "exploded" : board.counts[y * width + x];
    const isFlagged = (words[flags + word] & bit) !== 0;
    if (status !== "lost") return isFlagged || status === "won" ? "flag" : "hidden";
    if (board.mineBits[word] & bit) return isFlagged ? "flag" : "mine";
    return isFlagged ? "wrong-flag" : "hidden";
  }

  /**
   * What the player sees, for the solver: in reading order, an open cell's count, HIDDEN or FLAG. A lost game's mines
   * are hidden, as they were when the player last had a move to choose.
   */
  shownCells(): Uint8Array {
    const closed = this.status === "lost" ? [HIDDEN, FLAG, HIDDEN, FLAG, HIDDEN] : [HIDDEN, FLAG];
    return draw(this.cover, this.board, String.fromCharCode(...closed), false);
  }

  toString(): string {
    return decode(draw(this.cover, this.board, SYMBOLS[this.status], true));
  }

  play(action: Action, x: number, y: number): void {
    const { cover, now } = this;
    this.before = now;
    if (isOver(now.status)) return;
    if (cover.bit(0, x, y) === 0) {
      if (action === "toggleFlag") this.#toggleFlag(this.#record(action, x, y), x, y);
      else if (action === "reveal" && cover.bit(cover.flags, x, y) === 0) this.#open(this.#record(action, x, y), x, y);
    } else if (action === "chord" || action === "flagAround") this.#playAround(action, x, y);
    if (this.now !== now) this.now.mark = cover.mark;
  }

  undo(): void {
    this.before = this.now;
    if (!this.canUndo) return;
    this.now = this.now.previous as Move;
    this.cover.undo(this.now.mark);
    this.undoCount++;
    if (this.now.status === "ready" && !this.isBoardGiven) this.board = undefined;
  }

  /** Besides the cells that it opens, the end of a game changes how mines and wrong flags look. */
  changed(): Point[] {
    const { before, now } = this;
    const hasEnd = before.status !== now.status && (isOver(before.status) || isOver(now.status));
    const mineBits = hasEnd ? (this.board ?? before.board)?.mineBits : undefined;
    return this.cover.changed(Math.min(before.mark, now.mark), Math.max(before.mark, now.mark), mineBits);
  }

  #playAround(action: Action, x: number, y: number): void {
    const { cover } = this;
    const { width, height, counts } = this.board as Board;
    // Each of these is a `Cover.block`.
    const columns = (x > 0 ? 0o111 : 0) | 0o222 | (x < width - 1 ? 0o444 : 0);
    const rows = (y > 0 ? 0o007 : 0) | 0o070 | (y < height - 1 ? 0o700 : 0);
    const closed = columns & rows & ~cover.block(0, x, y);
    const flagged = cover.block(cover.flags, x, y);
    if (closed === flagged || countBits(action === "chord" ? flagged : closed) !== counts[y * width + x]) return;
    const move = this.#record(action, x, y);
    for (let bits = closed & ~flagged; bits !== 0; bits &= bits - 1) {
      const column = x - 1 + (lowestBit(bits) % 3);
      const row = y - 1 + ((lowestBit(bits) / 3) | 0);
      if (action === "flagAround") this.#toggleFlag(move, column, row);
      else if (cover.bit(0, column, row) === 0) this.#open(move, column, row);
    }
  }

  #record(action: Action, x: number, y: number): Move {
    const { now: previous, board } = this;
    const { moveCount, mark, status, safeCellsLeft, flagCount } = previous;
    this.now = { action, x, y, previous, board, moveCount: moveCount + 1, mark, status, safeCellsLeft, flagCount };
    return this.now;
  }

  #toggleFlag(move: Move, x: number, y: number): void {
    const { cover } = this;
    move.flagCount += cover.bit(cover.flags, x, y) ? -1 : 1;
    cover.flip(cover.flags + wordAt(x, y, cover.stride), 1 << x);
  }

  #open(move: Move, x: number, y: number): void {
    const { cover } = this;
    const board = this.board as Board;
    const word = wordAt(x, y, cover.stride);
    const isZero = board.zeroBits[word] & (1 << x);
    if (!isZero) cover.flip(word, 1 << x);
    move.safeCellsLeft -= isZero ? cover.flood(board, word, 1 << x) : 1;
    if (board.mineBits[word] & (1 << x)) move.status = "lost";
    else if (move.status !== "lost") move.status = move.safeCellsLeft === 0 ? "won" : "playing";
  }
}

function isOver(status: Status): boolean {
  return status === "won" || status === "lost";
}
