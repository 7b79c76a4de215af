// A board's 3BV is the fewest reveals that clear it: one for each opening, and one for each number that touches none.

import { countBits } from "../core/bits.js";
import type { Board } from "./board.js";
import { Cover } from "./cover.js";

/** The openings whose zeros are all `open`, and the 3BV of those and of the `open` numbers. */
export function threeBVOf(board: Board, open: Int32Array): { openings: number; threeBV: number } {
  const { zeroBits, freeBits } = board;
  const cover = new Cover(board.width, board.height);
  let openings = 0;
  let numbers = 0;
  for (let word = 0; word < zeroBits.length; word++) {
    if (zeroBits[word] & ~open[word]) cover.flood(board, word, zeroBits[word] & ~open[word]);
  }
  for (let word = 0; word < zeroBits.length; word++) {
    for (let left = zeroBits[word] & ~cover.words[word]; left !== 0; left &= ~cover.words[word], openings++) {
      cover.flood(board, word, left & -left);
    }
  }
  for (let word = 0; word < zeroBits.length; word++)
    numbers += countBits(open[word] & freeBits[word] & ~cover.words[word]);
  return { openings, threeBV: openings + numbers };
}
