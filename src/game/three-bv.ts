// A board's 3BV is the fewest reveals that clear it: one for each opening, and one for each number that touches none.

import { countBits } from "../core/bits.js";
import type { Board } from "./board.js";
import { Cover } from "./cover.js";

/** The openings whose zeros are all `open`, by default every one, and the 3BV of those and of the `open` numbers. */
export function threeBVOf(board: Board, open = board.freeBits): { openings: number; threeBV: number } {
  const { zeroBits, freeBits } = board;
  const cover = new Cover(board.width, board.height);
  const { stride } = cover;
  const played: number[] = [];
  for (let word = 0; word < zeroBits.length; word++) if (open[word] !== 0) played.push(word);
  // First the unfinished openings that reach an open cell are put out of the way.
  for (const word of open === freeBits ? [] : played) {
    for (let row = word - stride; row <= word + stride; row += stride) {
      for (let near = row - 1; near <= row + 1; near++) {
        const closed = zeroBits[near] & ~open[near] & ~cover.words[near];
        if (closed !== 0) cover.flood(board, near, closed);
      }
    }
  }
  let openings = 0;
  let numbers = 0;
  for (const word of played) {
    for (let left = zeroBits[word] & ~cover.words[word]; left !== 0; left &= ~cover.words[word], openings++) {
      cover.flood(board, word, left & -left);
    }
  }
  for (const word of played) numbers += countBits(open[word] & freeBits[word] & ~cover.words[word]);
  return { openings, threeBV: openings + numbers };
}
