// An input that is read short, or the wrong way round.

import type { Bounds } from "../../../core/geometry.js";
import type { Rule } from "../replay/rule.js";
import type { DiffusionMistake } from "./solution.js";

/** Sizes that get written into a program: the example's, a real input's, and round ones. */
const FIXED_SIZES = [5, 6, 7, 8, 10, 12, 14, 16, 20, 25, 30, 32, 40, 50, 60, 64, 70, 71, 72, 73, 74];
const BUFFER_SIZES = [256, 512, 1024, 2048, 4096];

function mistake(
  lost: string,
  oneIn: number,
  isRead: (x: number, y: number, input: Bounds) => boolean,
): DiffusionMistake {
  const advice = `Your program reads the input short: it drops ${lost}. Check the bounds of your parsing, and print the number of elves that it finds.`;
  const reads: Rule["reads"] = (xy, input) => {
    const kept = new Int32Array(xy.length);
    let length = 0;
    for (let at = 0; at < xy.length; at++) if (isRead(xy[at & ~1], xy[at | 1], input)) kept[length++] = xy[at];
    return kept.subarray(0, length);
  };
  return { id: "input-read-short", advice, oneIn, change: { reads } };
}

/** By their answers alone these cannot be told from a mistaken order, which is the likelier. */
function mirrored(id: string, how: string, reads: Rule["reads"]): DiffusionMistake {
  const advice = `Your program reads or prints its grid ${how}. North is towards the input's first row, and west towards its first column.`;
  return { id, advice, oneIn: 50_000, change: { reads } };
}

export function reading(): DiffusionMistake[] {
  const ends = [1, 2, 3, 4, 5].flatMap((count) => {
    const some = (line: string) => (count === 1 ? line : `${count} ${line}s`);
    const oneIn = count === 1 ? 150 : 4000;
    return [
      mistake(`the last ${some("column")}`, oneIn, (x, _y, { width }) => x < width - count),
      mistake(`the last ${some("row")}`, oneIn, (_x, y, { height }) => y < height - count),
      mistake(`the first ${some("column")}`, 4 * oneIn, (x) => x >= count),
      mistake(`the first ${some("row")}`, 3 * oneIn, (_x, y) => y >= count),
    ];
  });
  return [
    ...ends,
    mirrored("axes-swapped", "with rows and columns swapped", (xy) => xy.map((_, at) => xy[at ^ 1])),
    mirrored("north-south-swapped", "upside down", (xy, { height }) =>
      xy.map((value, at) => (at % 2 === 0 ? value : height - 1 - value)),
    ),
    mistake("the last row and the last column", 800, (x, y, { width, height }) => x < width - 1 && y < height - 1),
    mistake("the first row and the first column", 2000, (x, y) => x > 0 && y > 0),
    mistake("the last cell", 2000, (x, y, { width, height }) => x < width - 1 || y < height - 1),
    mistake("columns, because it takes the number of rows for the width", 1000, (x, _y, { height }) => x < height),
    mistake("rows, because it takes the number of columns for the height", 1000, (_x, y, { width }) => y < width),
    mistake("every second row", 4000, (_x, y) => y % 2 === 0),
    ...FIXED_SIZES.flatMap((size) => [
      mistake(`all but the first ${size} columns`, 40_000, (x) => x < size),
      mistake(`all but the first ${size} rows`, 40_000, (_x, y) => y < size),
      mistake(`all but the first ${size} rows and columns`, 20_000, (x, y) => x < size && y < size),
    ]),
    ...BUFFER_SIZES.map((size) =>
      mistake(`all but the first ${size} bytes`, 10_000, (x, y, { width }) => y * (width + 1) + x < size),
    ),
  ];
}
