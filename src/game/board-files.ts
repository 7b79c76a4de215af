// A board as text in "*" and ".", and as the bytes of an .mbf file.

import { isBytes, show } from "../core/arguments.js";
import { lowestBit } from "../core/bits.js";
import { InputError } from "../core/errors.js";
import { showPoint } from "../core/geometry.js";
import { type Board as ReadBoard, readBoards } from "../mines/read.js";
import type { SymbolOptions } from "../mines/symbols.js";
import { decode, type GridInput, LF, temporaryBytes } from "../text/bytes.js";
import { type Board, ONES, strideOf, wordAt } from "./board.js";

/** The width, the height, and the number of mines in two bytes, high first. Then come x and y for each mine. */
const MBF_HEADER = 4;
const MBF_MOST_SIDE = 255;
const DOTS = 46 * ONES;

export function readBoardText(text: GridInput, options: SymbolOptions): ReadBoard {
  const { boards } = readBoards(text, options);
  if (boards.length !== 1) throw new InputError(`A game needs one board, but the text holds ${boards.length}.`, 1, 1);
  if (!boards[0].mines.includes(0)) throw new InputError("A game needs a free cell, but the board is all mines.", 1, 1);
  return boards[0];
}

export function writeBoardText({ width, height, view }: Board): string {
  const { buffer, byteOffset } = temporaryBytes((width + 1) * height + 4);
  const out = new DataView(buffer, byteOffset);
  for (let y = 0; y < height; y++) {
    // Four cells at a time. The code of "*" is 4 less than that of ".".
    for (let at = y * width, end = at + width; at < end; at += 4)
      out.setInt32(at + y, DOTS - 4 * view.getInt32(at, true), true);
    out.setUint8((y + 1) * width + y, LF);
  }
  return decode(new Uint8Array(buffer, byteOffset, (width + 1) * height - 1));
}

export function readMbf(bytes: Uint8Array): ReadBoard {
  if (!isBytes(bytes)) throw new TypeError(`bytes must be a Uint8Array, not ${show(bytes)}.`);
  const refuse = (reason: string) => new RangeError(`bytes must be an .mbf board, but ${reason}.`);
  if (bytes.length < MBF_HEADER) throw refuse("they are too few for its header");
  const [width, height, high, low] = bytes;
  const count = 256 * high + low;
  const length = MBF_HEADER + 2 * count;
  if (count >= width * height) throw refuse(`its ${width}×${height} cells and ${count} mines leave no free cell`);
  if (bytes.length !== length) throw refuse(`its header calls for ${length} bytes, not ${bytes.length}`);

  const mines = temporaryBytes(width * height);
  for (let at = MBF_HEADER; at < length; at += 2) {
    const x = bytes[at];
    const y = bytes[at + 1];
    if (x >= width || y >= height)
      throw refuse(`its mine at ${showPoint({ x, y })} is outside ${width}×${height} cells`);
    if (mines[y * width + x]++) throw refuse(`it has two mines at ${showPoint({ x, y })}`);
  }
  return { width, height, mines };
}

export function writeMbf({ width, height, mineCount, mineBits }: Board): Uint8Array {
  if (Math.max(width, height) > MBF_MOST_SIDE) {
    throw new RangeError(`An .mbf file holds at most ${MBF_MOST_SIDE}×${MBF_MOST_SIDE} cells, not ${width}×${height}.`);
  }
  const bytes = new Uint8Array(MBF_HEADER + 2 * mineCount);
  bytes.set([width, height, mineCount >> 8, mineCount]);
  for (let y = 0, at = MBF_HEADER; y < height; y++) {
    for (let x = 0; x < width; x += 32) {
      for (let bits = mineBits[wordAt(x, y, strideOf(width))]; bits !== 0; bits &= bits - 1) {
        bytes[at++] = x + lowestBit(bits);
        bytes[at++] = y;
      }
    }
  }
  return bytes;
}
