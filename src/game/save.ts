// The format of a saved game. Users keep these, so every later release must read every version.

import { checkInteger, checkOptions, isBytes, show } from "../core/arguments.js";
import { gatherBytes } from "../core/bits.js";
import { LimitError } from "../core/errors.js";
import type { Point } from "../core/geometry.js";
import { temporaryBytes } from "../text/bytes.js";
import { type Board, makeBoard } from "./board.js";
import { writeBoardText } from "./board-files.js";
import { checkBoolean, checkSettings, type FirstReveal, type Level, type Settings } from "./options.js";
import { checkedIndex } from "./place.js";
import { ACTIONS, type Action, GameProgress } from "./progress.js";

/** Plain data, for `JSON.stringify` or `structuredClone`. */
export interface SavedGame {
  version: 1 | 2 | 3;
  width: number;
  height: number;
  mineCount: number;
  seed: number | string;
  noGuess: boolean;
  /** These four are missing from version 1. `start` is also the first of the moves. */
  level?: Level | null;
  firstReveal?: FirstReveal;
  start?: Point | null;
  undoCount?: number;
  /** Missing before version 3. */
  suppositions?: number | null;
  /** Whether the board stays when the first reveal is undone, as one that was given to the game does. */
  isBoardGiven: boolean;
  /** Rows of "*" and ".", or null before the mines are laid. */
  mines: string[] | null;
  /** Each move that changed something and was not undone. Before version 3, "toggleFlag" was written "flag". */
  moves: [action: Action, x: number, y: number][];
  /** Tells a changed save from one of another game. It is no protection against cheating. */
  checksum: number;
}

const VERSION = 3;
const OLD_ACTIONS = ["reveal", "flag", "chord"];
/** What older versions lack. */
const ADDED_IN_3 = { suppositions: null };
const ADDED_IN_2 = { level: null, firstReveal: "opening", start: null, undoCount: 0, ...ADDED_IN_3 } as const;
/** A game's options may leave these out, but a save may not. */
const DEFAULTED = ["seed", "noGuess", "level", "firstReveal", "start", "suppositions"] as const;
const [MINE, FREE] = [42, 46];

export function writeSave(progress: GameProgress): SavedGame {
  const { width, height, mines, seed, noGuess, level, firstReveal, start, suppositions } = progress.settings;
  const save: SavedGame = {
    version: VERSION,
    width,
    height,
    mineCount: mines,
    seed,
    noGuess,
    level: level ?? null,
    firstReveal,
    start: start ? { ...start } : null,
    undoCount: progress.undoCount,
    suppositions: suppositions ?? null,
    isBoardGiven: progress.isBoardGiven,
    mines: progress.board ? writeBoardText(progress.board).split("\n") : null,
    moves: progress.moves().map(({ action, x, y }) => [action, x, y]),
    checksum: 0,
  };
  save.checksum = checksumOf(save, progress.board);
  return save;
}

/** Throws a TypeError or RangeError that says what is wrong. */
export function readSave(saved: SavedGame | string): GameProgress {
  if (isBytes(saved)) throw new TypeError('saved must be an object or text, not bytes. Read the file as "utf8".');
  const save = checkOptions(typeof saved === "string" ? parse(saved) : saved, "saved");
  if (Number.isInteger(save.version) && save.version > VERSION) {
    throw new RangeError(`saved is of version ${save.version}, which needs a later release of moorefield.`);
  }
  try {
    checkInteger("version", save.version, 1, VERSION);
    return replay(save.version === VERSION ? save : { ...save, ...(save.version === 1 ? ADDED_IN_2 : ADDED_IN_3) });
  } catch (cause) {
    // Only a lack of memory has a cause, and is no fault of the save.
    if (cause instanceof LimitError && cause.cause) throw cause;
    const Kind = cause instanceof TypeError ? TypeError : RangeError;
    throw new Kind(`saved is damaged, or not a saved game: ${(cause as Error).message}`, { cause });
  }
}

function parse(text: string): SavedGame {
  try {
    // Trimming also drops the byte order mark that some editors add.
    return JSON.parse(text.trim());
  } catch (cause) {
    throw new RangeError("saved is damaged, or not a saved game: it is not complete JSON.", { cause });
  }
}

function replay(save: SavedGame): GameProgress {
  const { width, height, seed, noGuess, firstReveal, moves } = save;
  for (const name of DEFAULTED) if (save[name] === undefined) throw new TypeError(`${name} is missing.`);
  const settings = checkSettings({
    width,
    height,
    mines: checkInteger("mineCount", save.mineCount),
    seed,
    noGuess,
    level: save.level ?? undefined,
    firstReveal,
    start: save.start ?? undefined,
    suppositions: save.suppositions ?? undefined,
  });
  if (!Array.isArray(moves)) throw new TypeError(`moves must be an array, not ${show(moves)}.`);
  const { start } = settings;
  if (start && !(moves[0]?.[0] === "reveal" && moves[0][1] === start.x && moves[0][2] === start.y)) {
    throw new RangeError("start must be null or the cell of the first move.");
  }
  const isBoardGiven = checkBoolean("isBoardGiven", save.isBoardGiven);
  const board = save.mines !== null || isBoardGiven ? readRows(save.mines, settings) : undefined;
  const progress = new GameProgress(settings, board, isBoardGiven);
  progress.undoCount = checkInteger("undoCount", save.undoCount);
  const names: readonly string[] = save.version < 3 ? OLD_ACTIONS : ACTIONS;
  for (const move of moves) {
    const action = Array.isArray(move) && move.length === 3 ? ACTIONS[names.indexOf(move[0])] : undefined;
    if (!action) throw new TypeError("a move must be an action, x and y.");
    if (!board && action !== "toggleFlag") throw badRows(settings);
    checkedIndex(move[1], move[2], width, height);
    progress.play(action, move[1], move[2]);
  }
  if (save.checksum !== checksumOf(save, board)) throw new RangeError("its checksum does not match its contents.");
  return progress;
}

function readRows(rows: unknown, settings: Settings): Board {
  const { width, height } = settings;
  if (!Array.isArray(rows) || rows.length !== height) throw badRows(settings);
  const mines = temporaryBytes(width * height);
  for (let y = 0, at = 0; y < height; y++) {
    const row = rows[y];
    if (typeof row !== "string" || row.length !== width) throw badRows(settings);
    for (let x = 0; x < width; x++) {
      // 0 or 4 for the two characters, with no branch that depends on which.
      const cell = FREE - row.charCodeAt(x);
      if ((cell & ~(FREE - MINE)) !== 0) throw badRows(settings);
      mines[at++] = cell;
    }
  }
  const board = makeBoard(mines, width);
  if (board.mineCount === settings.mines) return board;
  throw new RangeError(`it has ${board.mineCount} mines, but its mineCount is ${settings.mines}.`);
}

function badRows({ width, height }: Settings): TypeError {
  return new TypeError(`mines must be ${height} rows of ${width} cells, each "*" or ".".`);
}

/**
 * The 32-bit FNV-1a hash of the values in a fixed order, since a store may reorder an object's keys. Before version 3,
 * all were hashed as JSON. Now the mines follow as four bits at a time, and then each move as three numbers.
 */
function checksumOf(save: SavedGame, board: Board | undefined): number {
  const { version, width, height, mineCount, seed, noGuess, isBoardGiven, mines, moves } = save;
  const inText = version < 3 ? [mines, moves] : [save.suppositions];
  const added = version > 1 ? [save.level, save.firstReveal, save.start !== null, save.undoCount] : [];
  const text = JSON.stringify([width, height, mineCount, seed, noGuess, isBoardGiven, ...inText, ...added]);
  let hash = 0x811c9dc5 | 0;
  for (let at = 0; at < text.length; at++) hash = mix(hash, text.charCodeAt(at));
  if (version < 3) return hash >>> 0;
  for (let at = 0; board && at < width * height; at += 4) hash = mix(hash, gatherBytes(board.view.getInt32(at, true)));
  for (const move of moves) hash = mix(mix(mix(hash, ACTIONS.indexOf(move[0])), move[1]), move[2]);
  return hash >>> 0;
}

function mix(hash: number, value: number): number {
  return Math.imul(hash ^ value, 0x01000193);
}
