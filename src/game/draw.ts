import { lowestBit } from "../core/bits.js";
import { LF, temporaryBytes } from "../text/bytes.js";
import { type Board, ONES, wordAt } from "./board.js";
import type { Cover } from "./cover.js";
import type { Settings } from "./options.js";

/** The bytes that stand for cells. */
export interface Style {
  /** For an open cell with a count of 0. Other counts follow on. */
  zero: number;
  /** For a hidden free cell and a flagged one. If mines show, also for a hidden mine, a flagged one and an open one. */
  closed: number[];
  hasLineEnds: boolean;
}

/** A byte for each cell, in reading order. It writes four cells at a time, and then the flags and mines over those. */
export function draw({ width, height }: Settings, cover: Cover, board: Board | undefined, style: Style): Uint8Array {
  const { words, flags } = cover;
  const { closed } = style;
  const zeros = style.zero * ONES;
  const hidden = closed[0] * ONES;
  const mineBits = closed.length > 2 ? board?.mineBits : undefined;
  const stride = style.hasLineEnds ? width + 1 : width;
  const { buffer, byteOffset } = temporaryBytes(stride * height + 4);
  const out = new DataView(buffer, byteOffset);
  const view = board?.view ?? out;
  const counts = board?.counts.byteOffset ?? 0;
  for (let y = 0; y < height; y++) {
    for (let x = 0, word = wordAt(0, y, cover.stride); x < width; x += 32, word++) {
      const first = y * stride + x;
      const end = first + Math.min(32, width - x);
      for (
        let at = first, from = counts + y * width + x, open = words[word];
        at < end;
        at += 4, from += 4, open >>= 4
      ) {
        const isOpen = Math.imul(Math.imul(open & 15, 0x00204081) & ONES, 255);
        out.setInt32(at, ((view.getInt32(from, true) | zeros) & isOpen) | (hidden & ~isOpen), true);
      }
      const flagged = words[flags + word];
      const mines = mineBits ? mineBits[word] : 0;
      for (let bits = flagged | mines; bits !== 0; bits &= bits - 1) {
        const bit = lowestBit(bits);
        out.setUint8(
          first + bit,
          closed[((flagged >>> bit) & 1) + 2 * (((mines >>> bit) & 1) + ((words[word] >>> bit) & 1))],
        );
      }
    }
    out.setUint8(y * stride + width, LF);
  }
  return new Uint8Array(buffer, byteOffset, stride * (height - 1) + width);
}
