import { CR, LF, temporaryBytes, textStart, viewOf } from "./bytes.js";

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
const NO_CELL = 128;

/** For `readClean`: each byte's value as a cell, or else its value in `base`. A symbol of several bytes is left out. */
export function tableOf(symbols: ReadonlyMap<string, number>, base?: Uint8Array): Uint8Array {
  const table = temporaryBytes(256).fill(NO_CELL);
  if (base) table.set(base);
  symbols.forEach((value, symbol) => {
    if (symbol.length === 1 && symbol.charCodeAt(0) < 128) table[symbol.charCodeAt(0)] = value;
  });
  return table;
}

/** Reads cells that touch or stand one space apart, into an array from `make`. Undefined if a byte is out of place. */
export function readClean(text: CleanText, table: Uint8Array, make: (length: number) => Uint8Array) {
  const { bytes, start, height, stride } = text;
  const isSpaced = bytes[start + 1] === SPACE && table[SPACE] === NO_CELL && text.width % 2 === 1;
  const width = isSpaced ? (text.width + 1) / 2 : text.width;
  const cells = make(width * height);
  // A view costs as much as reading some dozens of cells.
  const [from, to] = isSpaced || cells.length < 64 ? [] : [viewOf(bytes), viewOf(cells)];
  for (let y = 0, cell = 0; y < height; y++) {
    const end = cell + width;
    let at = start + y * stride;
    let all = 0;
    for (; from && to && cell + 4 <= end; at += 4, cell += 4) {
      const four = from.getInt32(at);
      const values =
        (table[four >>> 24] << 24) |
        (table[(four >> 16) & 255] << 16) |
        (table[(four >> 8) & 255] << 8) |
        table[four & 255];
      to.setInt32(cell, values);
      all |= values;
    }
    for (; cell < end; at++) {
      all |= cells[cell++] = table[bytes[at]];
      if (isSpaced && cell < end && bytes[++at] !== SPACE) return undefined;
    }
    if (all & (NO_CELL * 0x01010101) || (y < height - 1 && !endsRow(text, at))) return undefined;
  }
  return { width, height, cells };
}

/** Whether the text's line end stands at an offset. */
export function endsRow({ bytes, width, stride }: CleanText, at: number): boolean {
  return stride === width + 1 ? bytes[at] === LF : bytes[at] === CR && bytes[at + 1] === LF;
}
