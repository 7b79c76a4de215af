// The mistakes at a field's edges: a look that finds something beyond one, or a part that is left out.

import type { MinesMistake, MinesRule, StoredField } from "./rule.js";
import { AROUND, hasAtIndex, isInside, listed, mistake, RIGHT } from "./rule.js";

type Test = (field: StoredField, x: number, y: number) => boolean;

interface Side {
  name: string;
  line: string;
  /** How far a cell lies beyond this side. It is 0 on the outermost line, and negative further in. */
  beyond(field: StoredField, x: number, y: number): number;
}

const TOP: Side = { name: "top", line: "first row", beyond: (_field, _x, y) => -y };
const LEFT: Side = { name: "left", line: "first column", beyond: (_field, x) => -x };
const BOTTOM: Side = { name: "bottom", line: "last row", beyond: ({ height }, _x, y) => y - height + 1 };
const RIGHT_SIDE: Side = { name: "right", line: "last column", beyond: ({ width }, x) => x - width + 1 };
const EDGES = [TOP, LEFT, BOTTOM, RIGHT_SIDE];
/** Those that a single mistake affects: one side, both low or both high ones, two opposite ones, or all. */
const SIDES = [
  ...EDGES.map((side) => [side]),
  [TOP, LEFT],
  [BOTTOM, RIGHT_SIDE],
  [TOP, BOTTOM],
  [LEFT, RIGHT_SIDE],
  EDGES,
];

const CHECK_BOUNDS = "Skip a neighbour unless 0 <= row < rows and 0 <= column < columns.";

/** What a look beyond an edge may find. */
interface Beyond {
  id: string;
  does: string;
  fix?: string;
  /** The ways in which a program may do that. */
  finds: Test[];
  /** The sides at which it can happen, if not at any. */
  only?: RegExp;
}

const BEYOND: Beyond[] = [
  {
    id: "edges-wrap",
    does: "wraps to the opposite edge, as an index of -1 or a remainder does",
    fix: `If each mine adds to the cells around it, look at the opposite edge. ${CHECK_BOUNDS}`,
    finds: [(field, x, y) => field.has((x + field.width) % field.width, (y + field.height) % field.height)],
  },
  {
    id: "edges-clamped",
    does: "is moved back onto the edge, so it counts a mine there again",
    finds: [
      ({ has, width, height }, x, y) => has(Math.max(0, Math.min(x, width - 1)), Math.max(0, Math.min(y, height - 1))),
    ],
  },
  {
    id: "edges-clamped",
    does: "is mirrored back into the field, as the absolute value of an index is",
    finds: [({ has, width, height }, x, y) => has(mirrored(x, width), mirrored(y, height))],
  },
  {
    id: "rows-run-on",
    does: "runs on into the row before or after, as an index of row * columns + column does",
    only: /left|right/,
    finds: [
      (field, x, y) => hasAtIndex(field, y * field.width + x),
      // An index below 0 may count from the end.
      (field, x, y) => {
        const index = y * field.width + x;
        return hasAtIndex(field, index < 0 ? index + field.width * field.height : index);
      },
    ],
  },
  { id: "outside-counted", does: "counts as a mine", finds: [() => true] },
  {
    id: "mines-left-over",
    does: "finds the mines of an earlier, larger field",
    fix: "Clear the whole array before each field, or check the bounds.",
    // Earlier fields start in the same corner.
    only: /^(bottom|right|bottom,right)$/,
    finds: [
      ({ previous }, x, y) => previous?.has(x, y) ?? false,
      (field, x, y) => lastWritten(field, x, y, 0),
      // A C string's end overwrites the cell after each row.
      (field, x, y) => lastWritten(field, x, y, 1),
      // A list of strings has its rows replaced whole.
      (field, x, y) => lastWritten(field, x, y, Number.POSITIVE_INFINITY),
      ({ previous, height }, x, y) => y >= height && (previous?.has(x, y) ?? false),
    ],
  },
];

function mirrored(index: number, size: number): number {
  return index < size ? Math.abs(index) : 2 * (size - 1) - index;
}

/** In an array that each field overwrites as far as it reaches, and `overrun` cells further along each row. */
function lastWritten(from: StoredField, x: number, y: number, overrun: number): boolean {
  let field: StoredField | undefined = from;
  while (field && (y >= field.height || x >= field.width + overrun)) field = field.previous;
  return field?.has(x, y) ?? false;
}

export function edgeMistakes(): MinesMistake[] {
  return [...atSides(), ...swappedBounds(), ...negativeSlices(), ...countsGivenUp()];
}

function* atSides(): Generator<MinesMistake> {
  for (const sides of SIDES) {
    const names = sides.map(({ name }) => name);
    const edges = `${listed(names)} ${sides.length === 1 ? "edge" : "edges"}`;
    const guarded = EDGES.filter((side) => !sides.includes(side));
    const isOpen: Test = (field, x, y) => !isInside(field, x, y) && guarded.every((it) => it.beyond(field, x, y) <= 0);
    const isCommon = sides === EDGES || String(names) === "top,left";
    for (const { id, does, fix = CHECK_BOUNDS, finds, only } of BEYOND) {
      if (only && !only.test(String(names))) continue;
      const advice = `A look past the ${id === "rows-run-on" ? "end of a row" : edges} ${does}. ${fix}`;
      for (const find of finds) {
        const sees = looking((field, x, y) => (isOpen(field, x, y) ? find(field, x, y) : field.has(x, y)));
        yield mistake(id, advice, { sees }, isCommon);
      }
    }
    const isOnEdge: Test = (field, x, y) => sides.some((side) => side.beyond(field, x, y) === 0);
    const lines = `the ${listed(sides.map(({ line }) => line))}`;
    yield* leftOut("edges-skipped", lines, isOnEdge, "Indices run from 0 to the size less 1, with both.", isCommon);
  }
}

function* swappedBounds(): Generator<MinesMistake> {
  const swapped = "Compare rows with the header's first number, and columns with its second.";
  const isPastHeight: Test = ({ height }, x) => x >= height;
  const isPastWidth: Test = ({ width }, _x, y) => y >= width;
  for (const [part, isIn] of [
    ["the columns past the field's height", isPastHeight],
    ["the rows past the field's width", isPastWidth],
    ["the part of a field outside its first square", (...cell) => isPastHeight(...cell) || isPastWidth(...cell)],
  ] satisfies [string, Test][]) {
    yield* leftOut("rows-columns-confused", part, isIn, swapped);
  }
}

/** A slice such as rows[y - 1 : y + 2] starts at the last row when y is 0. */
function* negativeSlices(): Generator<MinesMistake> {
  const inRows: MinesRule["sees"] = ({ height }, _x, y, offset) => y > 0 || offset.y >= height - 1;
  const inColumns: MinesRule["sees"] = ({ width }, x, _y, offset) => x > 0 || offset.x >= width - 1;
  for (const [lines, slices] of [
    ["row", [inRows]],
    ["column", [inColumns]],
    ["row and first column", [inRows, inColumns]],
  ] as const) {
    const advice = `The cells in the first ${lines} miss their mines, as when a slice starts at -1. Start it at 0 or more.`;
    yield mistake("edges-skipped", advice, {
      sees: (...look) => slices.every((it) => it(...look)) && RIGHT.sees(...look),
    });
  }
}

/** One `try` or `break` around all eight looks. In Python an index of -1 is no error, but wraps. */
function* countsGivenUp(): Generator<MinesMistake> {
  const advice = `A cell's count stops at its first neighbour outside the field, and misses the rest. ${CHECK_BOUNDS}`;
  for (const axis of ["y", "x"] as const) {
    const other = axis === "y" ? "x" : "y";
    const order = [...AROUND].sort((a, b) => a[axis] - b[axis] || a[other] - b[other]);
    for (const least of [0, -1]) {
      const sees: MinesRule["sees"] = ({ has, width, height }, x, y, offset) =>
        order
          .slice(0, order.indexOf(offset) + 1)
          .every((it) => Math.min(x + it.x, y + it.y) >= least && x + it.x < width && y + it.y < height) &&
        has((x + offset.x + width) % width, (y + offset.y + height) % height);
      yield mistake("count-given-up", advice, { sees });
    }
  }
}

/** Each look finds what `finds` says of the cell that it falls on. */
function looking(finds: Test): MinesRule["sees"] {
  return (field, x, y, offset) => finds(field, x + offset.x, y + offset.y);
}

/** A bound that leaves out a part of the field: its mines, its cells, or the looks that cross its border. */
function* leftOut(id: string, part: string, isIn: Test, fix: string, isCommon = false): Generator<MinesMistake> {
  const missing = (isMissed: (isFrom: boolean, isTo: boolean) => boolean): Partial<MinesRule> => ({
    sees: (field, x, y, offset) =>
      RIGHT.sees(field, x, y, offset) && !isMissed(isIn(field, x, y), isIn(field, x + offset.x, y + offset.y)),
  });
  const show: MinesRule["show"] = (count, symbols, field, x, y) =>
    isIn(field, x, y) && !field.has(x, y) ? symbols.empty : RIGHT.show(count, symbols, field, x, y);
  for (const [does, change] of [
    [`A look never finds a mine in ${part}`, missing((_, isTo) => isTo)],
    [`The cells in ${part} get no count`, missing((isFrom) => isFrom)],
    [`The cells in ${part} get no count`, { show }],
    [`The cells in ${part} miss the mines further in`, missing((isFrom, isTo) => isFrom && !isTo)],
    [`The cells further in miss the mines in ${part}`, missing((isFrom, isTo) => !isFrom && isTo)],
  ] as const) {
    yield mistake(id, `${does}. ${fix}`, change, isCommon && does.startsWith("A look"));
  }
}
