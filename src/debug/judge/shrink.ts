// Takes fields, rows, columns and marks away from a failing input for as long as it still fails.

import { countMarks, type Grids, type InputGrid } from "./grid.js";

/** One kind of part of an input. */
interface Parts {
  count(grids: Grids): number;
  without(grids: Grids, from: number, to: number): InputGrid[];
}

/** As a number of pieces: more than there are parts. */
const SINGLY = 2 ** 20;

const cut = <Item>(items: readonly Item[], from: number, to: number) => [...items.slice(0, from), ...items.slice(to)];

const FIELDS: Parts = { count: (grids) => grids.length, without: cut };

const MARKS: Parts = {
  count: (grids) => countMarks(grids.flat()),
  without(grids, from, to) {
    let index = -1;
    const clear = (mark: string) => (++index >= from && index < to ? "." : mark);
    return grids.map((rows) => rows.map((row) => row.replace(/[^.]/g, clear)));
  },
};

function linesOf(field: number): Parts[] {
  const edit = (grids: Grids, change: (rows: InputGrid) => InputGrid) =>
    grids.map((rows, index) => (index === field ? change(rows) : rows));
  return [
    {
      count: (grids) => grids[field].length,
      without: (grids, from, to) => edit(grids, (rows) => cut(rows, from, to)),
    },
    {
      count: (grids) => grids[field][0].length,
      without: (grids, from, to) => edit(grids, (rows) => rows.map((row) => row.slice(0, from) + row.slice(to))),
    },
  ];
}

/**
 * Takes away halves, then quarters and so on, and ends when no single part can go. `firstFailing` gives
 * the index of the first candidate that fails, or undefined.
 */
export async function shrink(
  start: Grids,
  firstFailing: (candidates: Iterable<Grids>) => Promise<number | undefined>,
): Promise<Grids> {
  let grids = start;

  /** Whether there may be more to take: something went, or it was tried in lumps. */
  const takeAway = async (parts: Parts, pieces: number): Promise<boolean> => {
    const size = Math.ceil(parts.count(grids) / pieces);
    const before = grids;
    for (let from = 0; ; ) {
      const index = await firstFailing(candidates(grids, parts, from, size));
      if (index === undefined) return size > 1 || grids !== before;
      from += index * size;
      grids = parts.without(grids, from, from + size);
    }
  };

  for (let pieces = 2, hasMore = true; hasMore; pieces *= 2) {
    hasMore = await takeAway(FIELDS, SINGLY);
    for (const parts of [...grids.flatMap((_, field) => linesOf(field)), MARKS]) {
      if (await takeAway(parts, pieces)) hasMore = true;
    }
  }
  return grids;
}

function* candidates(grids: Grids, parts: Parts, first: number, size: number): Generator<InputGrid[]> {
  const count = parts.count(grids);
  // A field may lose all its marks, but there is no input without a field, a row and a column.
  if (parts !== MARKS && count <= size) return;
  for (let from = first; from < count; from += size) yield parts.without(grids, from, from + size);
}
