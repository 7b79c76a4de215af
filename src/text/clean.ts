import { CR, LF, textStart } from "./bytes.js";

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
export function guessClean(bytes: Uint8Array): CleanText | undefined {
  const start = textStart(bytes);
  let end = bytes.length;
  while (end > start && (bytes[end - 1] === LF || bytes[end - 1] === CR)) end--;
  const lineEnd = bytes.indexOf(LF);
  const isCrlf = bytes[lineEnd - 1] === CR;
  const width = (lineEnd < 0 ? end : lineEnd - Number(isCrlf)) - start;
  const stride = width + (isCrlf ? 2 : 1);
  const height = (end - start - width) / stride + 1;
  if (width <= 0 || !Number.isInteger(height)) return undefined;
  return { bytes, start, width, height, stride, terminated: end < bytes.length };
}
