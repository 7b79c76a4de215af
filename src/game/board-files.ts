// A board as text in "*" and ".", and as the bytes of an .mbf file.

import { isBytes, show } from "../core/arguments.js";
import { InputError } from "../core/errors.js";
import { fromPoints, showPoint } from "../core/geometry.js";
import { type Board, readBoards } from "../mines/read.js";
import type { SymbolOptions } from "../mines/symbols.js";
import { decode, encode, type GridInput } from "../text/bytes.js";
import { pointAt } from "./place.js";

/** The width, the height, and the number of mines in two bytes, high first. Then come x and y for each mine. */
const MBF_HEADER = 4;
const MBF_MOST_SIDE = 255;

export function readBoardText(text: GridInput, options?: SymbolOptions): Board {
  const { boards } = readBoards(text, options);
  if (boards.length !== 1) throw new InputError(`A game needs one board, but the text holds ${boards.length}.`, 1, 1);
  if (!boards[0].mines.includes(0)) throw new InputError("A game needs a free cell, but the board is all mines.", 1, 1);
  return boards[0];
}

export function boardRows(mines: Uint8Array, width: number): string[] {
  const [mine, free] = encode("*.");
  const text = decode(mines.map((isMine) => (isMine ? mine : free)));
  return Array.from({ length: mines.length / width }, (_, y) => text.slice(y * width, (y + 1) * width));
}

export function readMbf(bytes: Uint8Array): Board {
  if (!isBytes(bytes)) throw new TypeError(`bytes must be a Uint8Array, not ${show(bytes)}.`);
  const refuse = (reason: string) => new RangeError(`bytes must be an .mbf board, but ${reason}.`);
  if (bytes.length < MBF_HEADER) throw refuse("they are too few for its header");
  const [width, height, high, low] = bytes;
  const count = 256 * high + low;
  const length = MBF_HEADER + 2 * count;
  if (count >= width * height) throw refuse(`its ${width}×${height} cells and ${count} mines leave no free cell`);
  if (bytes.length !== length) throw refuse(`its header calls for ${length} bytes, not ${bytes.length}`);

  const mines = new Uint8Array(width * height);
  for (let at = MBF_HEADER; at < length; at += 2) {
    const [x, y] = bytes.subarray(at);
    if (x >= width || y >= height)
      throw refuse(`its mine at ${showPoint({ x, y })} is outside ${width}×${height} cells`);
    if (mines[y * width + x]++) throw refuse(`it has two mines at ${showPoint({ x, y })}`);
  }
  return { width, height, mines };
}

export function writeMbf(mines: Uint8Array, width: number): Uint8Array {
  const height = mines.length / width;
  if (Math.max(width, height) > MBF_MOST_SIDE) {
    throw new RangeError(`An .mbf file holds at most ${MBF_MOST_SIDE}×${MBF_MOST_SIDE} cells, not ${width}×${height}.`);
  }
  const points = [...mines.keys()].filter((at) => mines[at]).map((at) => pointAt(at, width));
  return Uint8Array.from([width, height, points.length >> 8, points.length & 255, ...fromPoints(points)]);
}
