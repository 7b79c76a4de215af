import { countBits, lowestBit } from "../core/bits.js";
import type { Point } from "../core/geometry.js";
import { decode } from "../text/bytes.js";
import { type Board, wordAt } from "./board.js";
import { Cover } from "./cover.js";
import { draw } from "./draw.js";
import type { Settings } from "./options.js";
import { FLAG, HIDDEN } from "./solver/cells.js";
import { threeBVOf } from "./three-bv.js";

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

export interface Move extends Point {
  action: Action;
}

/** A move that changed something, and how the game stood after it. Copies of a game share these. */
interface Moment extends Move {
  previous: Moment | undefined;
  moveCount: number;
  mark: number;
  status: Status;
  safeCellsLeft: number;
  flagCount: number;
}

/** The middle of a block of nine cells. See `Cover.block`. */
const MIDDLE = 1 << 4;
const asText = (closed: string) => ({
  zero: 48,
  closed: Array.from(closed, (one) => one.charCodeAt(0)),
  hasLineEnds: true,
});
const TEXT = { ready: asText("?F"), playing: asText("?F"), won: asText("?FFF"), lost: asText("?!*FX") };

/** The rules of the game, and the moves so far. Cells are not checked. */
export class GameProgress {
  readonly settings: Settings;
  /** Undefined until the mines are laid, which must be before a cell opens. */
  board: Board | undefined;
  /** Whether the mines were laid from the start, and not at the first reveal. */
  isBoardGiven: boolean;
  undoCount = 0;
  readonly #cover: Cover;
  #now: Moment;
  /** The cover's marks around the last change and, if that ended the game or took back its end, the mines. */
  #changedFrom = 0;
  #changedTo = 0;
  #endBits: Int32Array | undefined;

  constructor(
    settings: Settings,
    board?: Board,
    isBoardGiven = false,
    cover = Cover.of(settings.width, settings.height),
  ) {
    this.settings = settings;
    this.board = board;
    this.isBoardGiven = isBoardGiven;
    this.#cover = cover;
    this.#now = {
      action: "reveal",
      x: 0,
      y: 0,
      previous: undefined,
      moveCount: 0,
      mark: cover.mark,
      status: "ready",
      safeCellsLeft: settings.width * settings.height - settings.mines,
      flagCount: 0,
    };
  }

  clone(): GameProgress {
    const copy = new GameProgress(this.settings, this.board, this.isBoardGiven, this.#cover.clone(this.#changedTo));
    copy.undoCount = this.undoCount;
    copy.#now = this.#now;
    copy.#changedFrom = this.#changedFrom;
    copy.#changedTo = this.#changedTo;
    copy.#endBits = this.#endBits;
    return copy;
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
    const hasEndChanged = fresh.status !== this.status && (isOver(this.status) || isOver(fresh.status));
    fresh.#noteChange(fresh.#cover.mark, fresh.#cover.logDifferences(this.#cover), hasEndChanged);
    return fresh;
  }

  get status(): Status {
    return this.#now.status;
  }

  get flagCount(): number {
    return this.#now.status === "won" ? this.settings.mines : this.#now.flagCount;
  }

  get canUndo(): boolean {
    return this.#now.moveCount > (this.settings.start ? 1 : 0);
  }

  /** Those that changed something and were not undone, in order. */
  moves(): Move[] {
    const moves: Move[] = new Array(this.#now.moveCount);
    for (let move = this.#now; move.previous; move = move.previous) moves[move.moveCount - 1] = move;
    return moves;
  }

  cell(x: number, y: number): Cell {
    const cover = this.#cover;
    const { board } = this;
    const { status } = this.#now;
    const at = y * this.settings.width + x;
    const isShownMine = isOver(status) && (board as Board).mines[at] === 1;
    if (cover.bit(0, x, y)) return isShownMine ? "exploded" : (board as Board).counts[at];
    if (cover.bit(cover.flags, x, y)) return status === "lost" && !isShownMine ? "wrong-flag" : "flag";
    return isShownMine ? (status === "won" ? "flag" : "mine") : "hidden";
  }

  /**
   * What the player sees, for the solver: in reading order, an open cell's count, HIDDEN or FLAG. A lost game's mines
   * are hidden, as they were when the player last had a move to choose.
   */
  shownCells(): Uint8Array {
    const closed = this.status === "lost" ? [HIDDEN, FLAG, HIDDEN, FLAG, HIDDEN] : [HIDDEN, FLAG];
    return draw(this.settings, this.#cover, this.board, { zero: 0, closed, hasLineEnds: false });
  }

  toString(): string {
    return decode(draw(this.settings, this.#cover, this.board, TEXT[this.status]));
  }

  /** The places in reading order of the cells that a reveal or a chord would open, before any flood. */
  cellsOpenedBy(action: Action, x: number, y: number): number[] {
    const block = this.#targets(action, x, y);
    const bits = [0, 1, 2, 3, 4, 5, 6, 7, 8].filter((bit) => (block >> bit) & 1);
    return bits.map((bit) => (y - 1 + Math.floor(bit / 3)) * this.settings.width + x - 1 + (bit % 3));
  }

  play(action: Action, x: number, y: number): void {
    const block = isOver(this.#now.status) ? 0 : this.#targets(action, x, y);
    if (block === 0) this.#noteChange(0, 0, false);
    else this.#apply(action, x, y, block);
  }

  undo(): void {
    const { previous, mark, status } = this.#now;
    this.#noteChange(0, 0, false);
    if (!previous || !this.canUndo) return;
    this.#cover.undo(previous.mark);
    this.#now = previous;
    this.#noteChange(previous.mark, mark, isOver(status));
    this.undoCount++;
    if (previous.status === "ready" && !this.isBoardGiven) this.board = undefined;
  }

  /** Besides the cells that it opens, the end of a game changes how mines and wrong flags look. */
  changed(): Point[] {
    return this.#cover.changed(this.#changedFrom, this.#changedTo, this.#endBits);
  }

  difficulty(): { openings: number; threeBV: number } | null {
    return this.board ? threeBVOf(this.board, this.board.freeBits) : null;
  }

  solvedThreeBV(): number {
    return this.board ? threeBVOf(this.board, this.#cover.words).threeBV : 0;
  }

  /** The cells that a move acts on, in the block around its own. */
  #targets(action: Action, x: number, y: number): number {
    const cover = this.#cover;
    if (cover.bit(0, x, y) === 0) {
      return action === "toggleFlag" || (action === "reveal" && cover.bit(cover.flags, x, y) === 0) ? MIDDLE : 0;
    }
    if (action === "reveal" || action === "toggleFlag") return 0;
    const { width, height, counts } = this.board as Board;
    const columns = (x > 0 ? 0o111 : 0) | 0o222 | (x < width - 1 ? 0o444 : 0);
    const rows = (y > 0 ? 0o007 : 0) | 0o070 | (y < height - 1 ? 0o700 : 0);
    const closed = columns & rows & ~cover.block(0, x, y);
    const flagged = cover.block(cover.flags, x, y);
    return countBits(action === "chord" ? flagged : closed) === counts[y * width + x] ? closed & ~flagged : 0;
  }

  #apply(action: Action, x: number, y: number, block: number): void {
    const cover = this.#cover;
    const previous = this.#now;
    let { status, safeCellsLeft, flagCount } = previous;
    for (let bits = block; bits !== 0; bits &= bits - 1) {
      const bit = lowestBit(bits);
      const column = x - 1 + (bit % 3);
      const row = y - 1 + ((bit / 3) | 0);
      const word = wordAt(column, row, cover.stride);
      if (action === "toggleFlag" || action === "flagAround") {
        cover.flip(cover.flags + word, 1 << column);
        flagCount += 2 * cover.bit(cover.flags, column, row) - 1;
      } else if ((this.board as Board).mineBits[word] & (1 << column)) {
        cover.flip(word, 1 << column);
        status = "lost";
      } else {
        safeCellsLeft -= cover.flood(this.board as Board, word, 1 << column);
        if (status !== "lost") status = safeCellsLeft === 0 ? "won" : "playing";
      }
    }
    const { mark } = cover;
    this.#now = { action, x, y, previous, moveCount: previous.moveCount + 1, mark, status, safeCellsLeft, flagCount };
    this.#noteChange(previous.mark, mark, isOver(status));
  }

  #noteChange(from: number, to: number, hasEndChanged: boolean): void {
    this.#changedFrom = from;
    this.#changedTo = to;
    this.#endBits = hasEndChanged ? this.board?.mineBits : undefined;
  }
}

function isOver(status: Status): boolean {
  return status === "won" || status === "lost";
}
