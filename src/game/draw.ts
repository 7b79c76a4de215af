import { lowestBit } from "../core/bits.js";
import { LF, temporaryBytes } from "../text/bytes.js";
import { type Board, ONES, wordAt } from "./board.js";
import type { Cover } from "./cover.js";

const DIGIT_0 = 48;

/**
 * A byte for each cell, in reading order: its count if it is open. It writes four cells at a time, and then the flags
 * and mines over those.
 * @param closed The characters for a hidden free cell and a flagged one and, if mines show, for a hidden, a flagged
 * and an open mine.
 * @param isText Whether counts are digits, and rows have line ends.
 */
export function draw(cover: Cover, board: Board | undefined, closed: string, isText: boolean): Uint8Array {
  const { width, height, words, flags } = cover;
  const zeros = isText ? DIGIT_0 * ONES : 0;
  const hidden = closed.charCodeAt(0) * ONES;
  const mineBits = closed.length > 2 ? board?.mineBits : undefined;
  const stride = isText ? width + 1 : width;
  const { buffer, byteOffset } = temporaryBytes(stride * height + 4);
  const out = new DataView(buffer, byteOffset);
  const view = board?.view ?? out;
  const counts = board?.counts.byteOffset ?? 0;
  for (let y = 0; y < height; y++) {
    for (let x = 0, word = wordAt(0, y, cover.stride); x < width; x += 32, word++) {
      const first = y * stride + x;
      const open = words[word];
      const flagged = words[flags + word];
      const mines = mineBits ? mineBits[word] : 0;
      for (let bit = 0, from = counts + y * width + x, end = Math.min(32, width - x); bit < end; bit += 4) {
        // Four bits become four bytes of 0 or 255.
        const isOpen = Math.imul(Math.imul((open >>> bit) & 15, 0x00204081) & ONES, 255);
        out.setInt32(first + bit, ((view.getInt32(from + bit, true) | zeros) & isOpen) | (hidden & ~isOpen), true);
      }
      for (let bits = flagged | mines; bits !== 0; bits &= bits - 1) {
        const bit = lowestBit(bits);
        const look = ((flagged >>> bit) & 1) + 2 * ((mines >>> bit) & 1) + 2 * ((open >>> bit) & 1);
        out.setUint8(first + bit, closed.charCodeAt(look));
      }
    }
    out.setUint8(y * stride + width, LF);
  }
  return new Uint8Array(buffer, byteOffset, stride * (height - 1) + width);
}
