// The format of a saved game. Users keep these, so every later release must read every version.

import { checkInteger, checkOptions, isBytes, show } from "../core/arguments.js";
import { checkBoardOptions, checkedIndex } from "./place.js";
import { ACTIONS, type Action } from "./progress.js";

/** Plain data, for `JSON.stringify` or `structuredClone`. */
export interface SavedGame {
  version: 1;
  width: number;
  height: number;
  mineCount: number;
  seed: number;
  noGuess: boolean;
  /** Whether the board was given to the game, and so stays when the first reveal is undone. */
  isBoardGiven: boolean;
  /** Rows of "*" and ".", or null before the mines are laid. */
  mines: string[] | null;
  /** Each move that changed something and was not undone. "flag" puts a flag on or takes it off. */
  moves: [action: Action, x: number, y: number][];
  /** Tells a changed save from one of another game. It is no protection against cheating. */
  checksum: number;
}

type Contents = Omit<SavedGame, "version" | "checksum">;

export function writeSave(contents: Contents): SavedGame {
  return { version: 1, ...contents, checksum: checksumOf(contents) };
}

/** Throws a TypeError or RangeError that says what is wrong. */
export function readSave(saved: SavedGame | string): SavedGame {
  if (isBytes(saved)) throw new TypeError('saved must be an object or text, not bytes. Read the file as "utf8".');
  const save = checkOptions(typeof saved === "string" ? parse(saved) : saved, "saved");
  if (Number.isInteger(save.version) && save.version > 1) {
    throw new RangeError(`saved is of version ${save.version}, which needs a later release of moorefield.`);
  }
  try {
    checkContents(save);
  } catch (cause) {
    const Kind = cause instanceof TypeError ? TypeError : RangeError;
    throw new Kind(`saved is damaged, or not a saved game: ${(cause as Error).message}`, { cause });
  }
  return save;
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
  checkInteger("version", version, 1, 1);
  checkBoardOptions({ width, height, mines: checkInteger("mineCount", mineCount), seed: checkInteger("seed", seed) });
  checkBoolean("noGuess", save.noGuess);
  checkBoolean("isBoardGiven", save.isBoardGiven);

  if (!Array.isArray(moves)) throw new TypeError(`moves must be an array, not ${show(moves)}.`);
  for (const move of moves) {
    if (!Array.isArray(move) || !ACTIONS.includes(move[0])) throw new TypeError("a move must be an action, x and y.");
    checkedIndex(move[1], move[2], width, height);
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

export function checkBoolean(name: string, value: unknown): boolean {
  if (typeof value !== "boolean") throw new TypeError(`${name} must be true or false, not ${show(value)}.`);
  return value;
}

/** The 32-bit FNV-1a hash of the values in a fixed order, since a store may reorder an object's keys. */
function checksumOf({ width, height, mineCount, seed, noGuess, isBoardGiven, mines, moves }: Contents): number {
  const text = JSON.stringify([width, height, mineCount, seed, noGuess, isBoardGiven, mines, moves]);
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}
