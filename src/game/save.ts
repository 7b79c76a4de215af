// The format of a saved game. Users keep these, so every later release must read every version.

import { checkInteger, checkOptions, isBytes, show } from "../core/arguments.js";
import type { Point } from "../core/geometry.js";
import {
  checkBoardOptions,
  checkBoolean,
  checkChoice,
  FIRST_REVEALS,
  type FirstReveal,
  LEVELS,
  type Level,
} from "./options.js";
import { checkedIndex } from "./place.js";
import { ACTIONS, type Action } from "./progress.js";

/** Plain data, for `JSON.stringify` or `structuredClone`. */
export interface SavedGame {
  version: 1 | 2;
  width: number;
  height: number;
  mineCount: number;
  seed: number;
  noGuess: boolean;
  /** These four are missing from version 1. `start` is also the first of the moves. */
  level?: Level | null;
  firstReveal?: FirstReveal;
  start?: Point | null;
  undoCount?: number;
  /** Whether the board was given to the game, and so stays when the first reveal is undone. */
  isBoardGiven: boolean;
  /** Rows of "*" and ".", or null before the mines are laid. */
  mines: string[] | null;
  /** Each move that changed something and was not undone. "flag" puts a flag on or takes it off. */
  moves: [action: Action, x: number, y: number][];
  /** Tells a changed save from one of another game. It is no protection against cheating. */
  checksum: number;
}

type Contents = Required<Omit<SavedGame, "version" | "checksum">>;

const VERSION = 2;
/** Version 1 had none of these options, and kept no count of undos. */
const ADDED_IN_2 = { level: null, firstReveal: "opening", start: null, undoCount: 0 } as const;

export function writeSave(contents: Contents): SavedGame {
  return { version: VERSION, ...contents, checksum: checksumOf({ version: VERSION, ...contents }) };
}

/** Throws a TypeError or RangeError that says what is wrong. */
export function readSave(saved: SavedGame | string): Contents {
  if (isBytes(saved)) throw new TypeError('saved must be an object or text, not bytes. Read the file as "utf8".');
  const save = checkOptions(typeof saved === "string" ? parse(saved) : saved, "saved");
  if (Number.isInteger(save.version) && save.version > VERSION) {
    throw new RangeError(`saved is of version ${save.version}, which needs a later release of moorefield.`);
  }
  try {
    checkContents(save);
  } catch (cause) {
    const Kind = cause instanceof TypeError ? TypeError : RangeError;
    throw new Kind(`saved is damaged, or not a saved game: ${(cause as Error).message}`, { cause });
  }
  return save.version === 1 ? { ...save, ...ADDED_IN_2 } : (save as Contents);
}

function parse(text: string): SavedGame {
  try {
    // Trimming also drops the byte order mark that some editors add.
    return JSON.parse(text.trim());
  } catch (cause) {
    throw new RangeError("saved is damaged, or not a saved game: it is not complete JSON.", { cause });
  }
}

function checkContents(save: SavedGame): void {
  const { version, width, height, mineCount, seed, mines, moves } = save;
  checkInteger("version", version, 1, VERSION);
  checkBoardOptions({ width, height, mines: checkInteger("mineCount", mineCount), seed: checkInteger("seed", seed) });
  checkBoolean("noGuess", save.noGuess);
  checkBoolean("isBoardGiven", save.isBoardGiven);

  if (!Array.isArray(moves)) throw new TypeError(`moves must be an array, not ${show(moves)}.`);
  for (const move of moves) {
    if (!Array.isArray(move) || !ACTIONS.includes(move[0])) throw new TypeError("a move must be an action, x and y.");
    checkedIndex(move[1], move[2], width, height);
  }

  if (version > 1) {
    if (save.level !== null) checkChoice("level", save.level, LEVELS);
    checkChoice("firstReveal", save.firstReveal, FIRST_REVEALS);
    checkInteger("undoCount", save.undoCount);
    if (save.start !== null && String(moves[0]) !== `reveal,${save.start?.x},${save.start?.y}`) {
      throw new RangeError("start must be null or the cell of the first move.");
    }
  }

  if (mines !== null || save.isBoardGiven || moves.some(([action]) => action !== "flag")) {
    const isRow = (row: unknown) => typeof row === "string" && row.length === width && !/[^*.]/.test(row);
    if (!Array.isArray(mines) || mines.length !== height || !Array.from(mines).every(isRow)) {
      throw new TypeError(`mines must be ${height} rows of ${width} cells, each "*" or ".".`);
    }
    const count = mines.reduce((sum, row) => sum + row.replaceAll(".", "").length, 0);
    if (count !== mineCount) throw new RangeError(`it has ${count} mines, but its mineCount is ${mineCount}.`);
  }
  if (save.checksum !== checksumOf(save)) throw new RangeError("its checksum does not match its contents.");
}

/** The 32-bit FNV-1a hash of the values in a fixed order, since a store may reorder an object's keys. */
function checksumOf(save: Omit<SavedGame, "checksum">): number {
  const { width, height, mineCount, seed, noGuess, isBoardGiven, mines, moves } = save;
  const added = save.version > 1 ? [save.level, save.firstReveal, save.start !== null, save.undoCount] : [];
  const text = JSON.stringify([width, height, mineCount, seed, noGuess, isBoardGiven, mines, moves, ...added]);
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}
