// Most of a large board that has had a few moves is hidden cells far from any number, and those are all alike. So the
// solver gets only the rows and columns that are near an open cell or an edge, and a count of the other cells.

import { wordAt } from "../board.js";
import type { GameProgress } from "../progress.js";
import type { Excerpt } from "./cells.js";

/** Up to this many cells, work on a whole board takes no longer than a few hints. */
export const SMALL_BOARD = 2 ** 14;
/** No rule, and no choice of a guess, looks further than this from an open cell or an edge. */
const REACH = 5;
/** A larger part takes as long to copy as the whole board takes to read. */
const MOST_SHARE = 1 / 8;

/** It also serves for every earlier moment of the game. Undefined if the solver must see the whole board. */
export function excerptOf({ settings: { width, height, mines }, cover, now }: GameProgress): Excerpt | undefined {
  // With more mines and more free cells than it keeps, nothing in it can decide a cell that it leaves out.
  const most = Math.min(mines - 1, width * height - mines - 1, MOST_SHARE * width * height);
  if (width * height <= SMALL_BOARD || width * height - mines - now.safeCellsLeft > most) return undefined;

  const { words, stride } = cover;
  const anyOpen = new Int32Array(stride);
  const openRows: number[] = [];
  for (let y = 0; y < height; y++) {
    for (let at = 0, word = wordAt(0, y, stride); at < stride; at++, word++) {
      if (words[word] === 0) continue;
      anyOpen[at] |= words[word];
      if (openRows.at(-1) !== y) openRows.push(y);
    }
  }
  const openColumns: number[] = [];
  for (let x = 0; x < width; x++) if (anyOpen[x >> 5] & (1 << x)) openColumns.push(x);
  if (openColumns.length * openRows.length > most) return undefined;
  const across = linesNear(openColumns, width);
  const down = linesNear(openRows, height);
  if (across.size * down.size > most) return undefined;
  return {
    columns: [...across.keys()],
    rows: [...down.keys()],
    omitted: width * height - across.size * down.size,
    placeOf: ({ x, y }) => Math.max(-1, (down.get(y) ?? -Infinity) * across.size + (across.get(x) ?? -Infinity)),
  };
}

/** From each row or column that is within reach of some others, in order, or of an edge, to its place among those. */
function linesNear(lines: number[], count: number): Map<number, number> {
  const near = new Map<number, number>();
  for (const line of [-1, ...lines, count]) {
    const last = Math.min(line + REACH, count - 1);
    for (let one = Math.max(line - REACH, 0); one <= last; one++) if (!near.has(one)) near.set(one, near.size);
  }
  return near;
}
