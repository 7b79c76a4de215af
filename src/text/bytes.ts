import { isBytes, show } from "../core/arguments.js";
import { allocate, checkInputSize, checkTextLength } from "../core/limits.js";

/** A grid's text, its rows, or its UTF-8 bytes. */
export type GridInput = string | readonly string[] | Uint8Array;

export const LF = 10;
export const CR = 13;

let encoder: TextEncoder | undefined;
let decoder: TextDecoder | undefined;

export function encode(text: string): Uint8Array {
  encoder ??= new TextEncoder();
  return encoder.encode(text);
}

const POOL_BYTES = 2 ** 16;
let pool = new ArrayBuffer(0);
let poolUsed = 0;

/** Zeros that are not for a user to keep. Making a buffer takes longer than reading a board, so small ones share. */
export function temporaryBytes(length: number): Uint8Array {
  if (length > POOL_BYTES / 4) return allocate(Uint8Array, length);
  if (poolUsed + length > pool.byteLength) [pool, poolUsed] = [new ArrayBuffer(POOL_BYTES), 0];
  poolUsed += length;
  return new Uint8Array(pool, poolUsed - length, length);
}

export function viewOf({ buffer, byteOffset, length }: Uint8Array): DataView {
  return new DataView(buffer, byteOffset, length);
}

export function decode(bytes: Uint8Array): string {
  checkTextLength(bytes.length);
  decoder ??= new TextDecoder("utf-8", { ignoreBOM: true });
  return decoder.decode(bytes);
}

/** The input as one string or as bytes, whichever needs no copy. `name` is the argument's, for an error. */
export function checkInput(input: GridInput, name = "input"): string | Uint8Array {
  const whole = typeof input === "string" || isBytes(input) ? input : joinRows(input, name);
  checkInputSize(whole.length);
  return whole;
}

export function toBytes(input: GridInput, name?: string): Uint8Array {
  const whole = checkInput(input, name);
  if (typeof whole !== "string") return whole;
  // ASCII takes a byte a character, and is encoded several times as fast if its size need not be measured.
  let bytes = temporaryBytes(whole.length);
  encoder ??= new TextEncoder();
  if (encoder.encodeInto(whole, bytes).read !== whole.length) bytes = encode(whole);
  checkInputSize(bytes.length);
  return bytes;
}

export function toText(input: GridInput, name?: string): string {
  const whole = checkInput(input, name);
  return typeof whole === "string" ? whole : decode(whole);
}

function joinRows(rows: readonly unknown[], name: string): string {
  if (!Array.isArray(rows)) {
    throw new TypeError(`${name} must be a string, an array of strings or a Uint8Array, not ${show(rows)}.`);
  }
  let [length, hasEnds] = [-1, false];
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index];
    if (typeof row !== "string") throw new TypeError(`${name}[${index}] must be a string, not ${show(row)}.`);
    length += row.length + 1;
    hasEnds ||= row.charCodeAt(row.length - 1) === LF;
  }
  checkInputSize(length);
  // Some ways of reading lines leave their ends on.
  return (hasEnds ? rows.map((row) => row.replace(/\n$/, "")) : rows).join("\n");
}

/** Where the text starts: after a byte order mark, if there is one. */
export function textStart(bytes: Uint8Array): number {
  return bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 3 : 0;
}
