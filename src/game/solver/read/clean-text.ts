// The shared reader takes longer over a played position than solving it does. So the commonest text, which is nothing
// but equal rows of cells, has a shortcut that gives the same cells.

import { type VisibleBoard, zeroedBytes } from "../cells.js";

/** A symbol's index is its value in a `VisibleBoard`. */
const CLEAN_SYMBOLS = "012345678?FHM";
const SPACE = 32;
/** -1 for a byte that is no cell. */
const CELL_OF_BYTE = /* @__PURE__ */ Int8Array.from({ length: 256 }, (_, byte) =>
  CLEAN_SYMBOLS.indexOf(String.fromCharCode(byte)),
);

let encoder: TextEncoder | undefined;

/** Undefined if the text is not clean, or anything is amiss with its header or total. The shared reader must then read it. */
export function readCleanText(text: string, given: number | undefined): VisibleBoard | undefined {
  const header = /^(\d+)x(\d+)x(\d+)\r?\n/.exec(text);
  if (!header) return given === undefined ? undefined : readRows(text, given);
  const [width, height, mines] = header.slice(1).map(Number);
  const visible = readRows(text.slice(header[0].length), mines);
  return visible?.width === width && visible.height === height && mines === (given ?? mines) ? visible : undefined;
}

/** Undefined unless every row is written like the first: its cells touching or one space apart, and then LF or CRLF. */
function readRows(text: string, mines: number): VisibleBoard | undefined {
  const lineLength = text.indexOf("\n") + 1;
  const lineEnd = text[lineLength - 2] === "\r" ? "\r\n" : "\n";
  const rowLength = lineLength - lineEnd.length;
  const step = text[1] === " " ? 2 : 1;
  const width = (rowLength + step - 1) / step;
  const height = Math.ceil(text.length / lineLength);
  const lastLength = text.length - (height - 1) * lineLength;
  if (rowLength < 1 || !Number.isInteger(width) || (lastLength !== rowLength && lastLength !== lineLength))
    return undefined;

  // The bytes become cells in place. A character of several bytes shifts the rest, but is itself refused first.
  const { buffer, start } = zeroedBytes(text.length);
  const bytes = new Uint8Array(buffer, start, text.length);
  encoder ??= new TextEncoder();
  encoder.encodeInto(text, bytes);
  for (let row = 0, to = 0; row < text.length; row += lineLength) {
    const end = row + rowLength;
    if (end < text.length && !text.startsWith(lineEnd, end)) return undefined;
    for (let gap = row + 1; step === 2 && gap < end; gap += 2) if (bytes[gap] !== SPACE) return undefined;
    for (let from = row; from < end; from += step) {
      const cell = CELL_OF_BYTE[bytes[from]];
      if (cell < 0) return undefined;
      bytes[to++] = cell;
    }
  }
  return { width, height, mines, cells: bytes.subarray(0, width * height) };
}
