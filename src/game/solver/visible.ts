// What the solver is given of a position.

import { checkInteger, checkOptions } from "../../core/arguments.js";
import { counted } from "../../core/words.js";
import { temporaryBytes } from "../../text/bytes.js";
import { Game, progressOf } from "../game.js";
import type { GameProgress } from "../progress.js";
import { type Excerpt, FLAG, HIDDEN, type VisibleBoard } from "./cells.js";
import { excerptOf } from "./excerpt.js";
import { isText, type Position, type PositionOptions, readCells } from "./read/position.js";

/** A save must have been opened. */
export function visibleBoardOf(position: Position, options: PositionOptions): VisibleBoard {
  const { mines } = checkOptions(options);
  if (mines !== undefined) checkInteger("mines", mines);
  if (position instanceof Game) {
    const progress = progressOf(position);
    if (mines === undefined || mines === position.mineCount) return visibleIn(progress, excerptOf(progress));
    throw new RangeError(`mines must be the game's ${position.mineCount} or left out, not ${mines}.`);
  }
  const source = readCells(position, options);
  const { width, height, cells, stated } = source;
  const name = isText(position) ? "text" : "position";
  if (mines !== undefined && stated !== undefined && mines !== stated) {
    throw source.errorAtHeader(`the ${name} states ${counted(stated, "mine")}, not ${mines}.`);
  }
  const total = mines ?? stated;
  if (total !== undefined) return { width, height, mines: total, cells, source };
  throw new TypeError(`mines must be given, because the ${name} does not state the board's total.`);
}

export function visibleIn(progress: GameProgress, excerpt: Excerpt | undefined): VisibleBoard {
  const { width, height, mines } = progress.settings;
  if (!excerpt) return { width, height, mines, cells: progress.shownCells() };
  const { columns, rows } = excerpt;
  const cells = temporaryBytes(columns.length * rows.length);
  let at = 0;
  for (const y of rows) for (const x of columns) cells[at++] = shownAt(progress, x, y);
  return { width: columns.length, height: rows.length, mines, cells, excerpt };
}

/** One of a game's `shownCells`. */
export function shownAt(progress: GameProgress, x: number, y: number): number {
  const cell = progress.cell(x, y);
  if (typeof cell === "number") return cell;
  return progress.cover.bit(progress.cover.flags, x, y) ? FLAG : HIDDEN;
}
