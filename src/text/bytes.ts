import { isBytes, show } from "../core/arguments.js";
import { checkInputSize, checkTextLength } from "../core/limits.js";

/** A grid's text, its rows, or its UTF-8 bytes. */
export type GridInput = string | readonly string[] | Uint8Array;

export const TAB = 9;
export const LF = 10;
export const CR = 13;
export const SPACE = 32;

let encoder: TextEncoder | undefined;
let decoder: TextDecoder | undefined;

export function encode(text: string): Uint8Array {
  encoder ??= new TextEncoder();
  return encoder.encode(text);
}

export function decode(bytes: Uint8Array): string {
  checkTextLength(bytes.length);
  decoder ??= new TextDecoder("utf-8", { ignoreBOM: true });
  return decoder.decode(bytes);
}

export function toBytes(input: GridInput): Uint8Array {
  if (typeof input === "string") checkInputSize(input.length);
  const bytes = isBytes(input) ? input : encode(typeof input === "string" ? input : joinRows(input));
  checkInputSize(bytes.length);
  return bytes;
}

function joinRows(rows: readonly unknown[]): string {
  if (!Array.isArray(rows)) {
    throw new TypeError(`input must be a string, an array of strings or a Uint8Array, not ${show(rows)}.`);
  }
  let length = -1;
  const lines = Array.from(rows, (row, index) => {
    if (typeof row !== "string") throw new TypeError(`input[${index}] must be a string, not ${show(row)}.`);
    length += row.length + 1;
    // Some ways of reading lines leave their ends on.
    return row.endsWith("\n") ? row.slice(0, -1) : row;
  });
  checkInputSize(length);
  return lines.join("\n");
}

/** Where the text starts: after a byte order mark, if there is one. */
export function textStart(bytes: Uint8Array): number {
  return bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 3 : 0;
}

export function matchesAt(bytes: Uint8Array, at: number, symbol: Uint8Array): boolean {
  for (let index = 0; index < symbol.length; index++) {
    if (bytes[at + index] !== symbol[index]) return false;
  }
  return true;
}

export function countCharacters(bytes: Uint8Array, start: number, end: number): number {
  let count = 0;
  for (let at = start; at < end; at++) {
    if (!continuesCharacter(bytes[at])) count++;
  }
  return count;
}

export function continuesCharacter(byte: number): boolean {
  return (byte & 0xc0) === 0x80;
}
