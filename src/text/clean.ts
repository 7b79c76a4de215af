import { CR, LF, temporaryBytes, textStart } from "./bytes.js";

/** Text whose rows are evenly spaced and end in LF or CRLF, one byte a cell. The last may lack its end. */
export interface CleanText {
  bytes: Uint8Array;
  start: number;
  width: number;
  height: number;
  /** The distance from one row to the next: the width and a line end. */
  stride: number;
  /** Whether a line end follows the last row. */
  terminated: boolean;
}

/**
 * Clean text needs no parsing. This reads only the first row and supposes that all are like it. The caller checks
 * every byte as it goes, and turns to `findRows` if one is out of place.
 */
export function guessClean(bytes: Uint8Array, start = textStart(bytes)): CleanText | undefined {
  let end = bytes.length;
  while (end > start && (bytes[end - 1] === LF || bytes[end - 1] === CR)) end--;
  const lineEnd = bytes.indexOf(LF, start);
  const isCrlf = bytes[lineEnd - 1] === CR;
  const width = (lineEnd < 0 ? end : lineEnd - Number(isCrlf)) - start;
  const stride = width + (isCrlf ? 2 : 1);
  const height = (end - start - width) / stride + 1;
  if (width <= 0 || !Number.isInteger(height)) return undefined;
  return { bytes, start, width, height, stride, terminated: end < bytes.length };
}

const SPACE = 32;
const NO_CELL = 255;

/** For `readClean`: each byte's value as a cell, or else its value in `base`. A symbol of several bytes is left out. */
export function tableOf(symbols: Iterable<readonly [string, number]>, base?: Uint8Array): Uint8Array {
  const table = temporaryBytes(256).fill(NO_CELL);
  if (base) table.set(base);
  for (const [symbol, value] of symbols)
    if (symbol.length === 1 && symbol < "\x80") table[symbol.charCodeAt(0)] = value;
  return table;
}

/** Reads cells that touch or stand one space apart, into an array from `make`. Undefined if a byte is out of place. */
export function readClean(text: CleanText, table: Uint8Array, make: (length: number) => Uint8Array) {
  const { bytes, start, height, stride } = text;
  const step = bytes[start + 1] === SPACE && table[SPACE] === NO_CELL && text.width % 2 === 1 ? 2 : 1;
  const width = Math.ceil(text.width / step);
  const cells = make(width * height);
  for (let y = 0, to = 0; y < height; y++) {
    const end = start + y * stride + text.width;
    let all = 0;
    for (let at = end - text.width; at < end; at += step) all |= cells[to++] = table[bytes[at]];
    for (let gap = end - 2; step === 2 && gap > end - text.width; gap -= 2) if (bytes[gap] !== SPACE) return undefined;
    if (all === NO_CELL || (y < height - 1 && !endsRow(text, end))) return undefined;
  }
  return { width, height, cells };
}

/** Whether the text's line end stands at an offset. */
export function endsRow({ bytes, width, stride }: CleanText, at: number): boolean {
  return stride === width + 1 ? bytes[at] === LF : bytes[at] === CR && bytes[at + 1] === LF;
}
