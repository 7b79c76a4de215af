// Clean text goes straight to a kernel. Most programs call once, and JavaScript that has not yet been compiled takes
// longer to read a puzzle than the kernels take to solve it.

import binary from "kernels/diffusion";
import { CR, LF } from "../../text/bytes.js";
import { borrowWorkspace } from "../../wasm/workspace.js";
import type { Bitmap } from "../bitmap.js";
import { SLACK_BYTES, takeBitmap } from "./strips.js";

/** Longer text is not worth a second copy: JavaScript is compiled by the time that it has read this much. */
const MAX_TEXT_BYTES = 2 ** 19;

/** Undefined unless the text is rows of one length, of "#" and "." alone, with one kind of line end. */
export function readCleanText(bytes: Uint8Array): { bitmap: Bitmap; count: number } | undefined {
  const lineBytes = bytes.length > MAX_TEXT_BYTES ? 0 : bytes.indexOf(LF) + 1;
  const width = lineBytes - (bytes[lineBytes - 2] === CR ? 2 : 1);
  let end = bytes.length;
  while (bytes[end - 1] === LF || bytes[end - 1] === CR) end--;
  const rows = (end - width) / lineBytes + 1;
  if (width <= 0 || !Number.isInteger(rows)) return undefined;

  const stride = Math.ceil(width / 32);
  const textBytes = 32 * Math.ceil(bytes.length / 32) + SLACK_BYTES;
  const { kernels, start, bytes: memory } = borrowWorkspace(binary, textBytes + 4 * stride * rows);
  memory.set(bytes, start);
  const count = kernels.readText(start, width, rows, lineBytes, start + textBytes, 4 * stride);
  if (count < 0) return undefined;
  return { bitmap: takeBitmap(kernels, start + textBytes, { left: 0, top: 0, rows, stride }), count };
}
