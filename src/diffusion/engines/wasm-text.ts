// Clean text goes straight to a kernel. Most programs call once, and JavaScript that has not yet been compiled takes
// longer to read a puzzle than the kernels take to solve it.

import binary from "kernels/diffusion";
import { CR, LF } from "../../text/bytes.js";
import { guessClean } from "../../text/clean.js";
import { borrowWorkspace } from "../../wasm/workspace.js";
import type { Bitmap } from "../bitmap.js";
import { SLACK_BYTES, takeBitmap } from "./strips.js";

/** The text passes through wasm memory in pieces of about this size, so it is never held twice. */
const PIECE_BYTES = 2 ** 17;

/** Undefined unless the text is rows of one length, of "#" and "." alone, with one kind of line end. */
export function readCleanText(bytes: Uint8Array): { bitmap: Bitmap; count: number } | undefined {
  const text = guessClean(bytes);
  if (!text) return undefined;
  const { width, height: rows, stride: lineBytes } = text;

  const stride = Math.ceil(width / 32);
  const pieceRows = Math.min(rows, Math.ceil(PIECE_BYTES / lineBytes));
  const textBytes = 32 * Math.ceil((pieceRows * lineBytes) / 32) + SLACK_BYTES;
  const { kernels, start, bytes: memory } = borrowWorkspace(binary, textBytes + 4 * stride * rows);
  const bitmapAddress = start + textBytes;
  let count = 0;
  for (let row = 0; row < rows; row += pieceRows) {
    const height = Math.min(pieceRows, rows - row);
    memory.set(bytes.subarray(text.start + row * lineBytes, text.start + (row + height) * lineBytes), start);
    if (row + height === rows) {
      // The text's last line end may be missing, or of another kind.
      memory[start + (height - 1) * lineBytes + width] = CR;
      memory[start + height * lineBytes - 1] = LF;
    }
    const elves = kernels.readText(start, width, height, lineBytes, bitmapAddress + 4 * stride * row, 4 * stride);
    if (elves < 0) return undefined;
    count += elves;
  }
  return { bitmap: takeBitmap(kernels, bitmapAddress, { left: 0, top: 0, rows, stride }), count };
}
