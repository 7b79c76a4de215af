// The mistakes at a field's edges: a look that finds something beyond one, or a part that is left out.

import { AROUND } from "../../../core/directions.js";
import { listed } from "../../../core/words.js";
import { hasAtIndex, isInside, type MinesMistake, type MinesRule, mistake, RIGHT, type StoredField } from "./rule.js";

type Test = (field: StoredField, x: number, y: number) => boolean;

/** By side: its outermost line, and how far a cell lies beyond that. */
const SIDES: Record<string, [line: string, beyond: (field: StoredField, x: number, y: number) => number]> = {
  top: ["first row", (_field, _x, y) => -y],
  left: ["first column", (_field, x) => -x],
  bottom: ["last row", ({ height }, _x, y) => y - height + 1],
  right: ["last column", ({ width }, x) => x - width + 1],
};
const ALL = Object.keys(SIDES);
/** The sides that a single mistake affects. */
const AFFECTED = [...ALL, "top,left", "bottom,right", "top,bottom", "left,right", ALL.join()];

const CHECK_BOUNDS = "Skip a neighbour unless 0 <= row < rows and 0 <= column < columns.";

const clamped = (index: number, size: number) => Math.max(0, Math.min(index, size - 1));

/** What a look beyond an edge may find: the ways in which a program does that, and `only` at which sides it can. */
const BEYOND: { id: string; does: string; fix?: string; finds: Test[]; only?: RegExp }[] = [
  {
    id: "edges-wrap",
    does: "wraps to the opposite edge, as an index of -1 or a remainder does",
    fix: `If each mine adds to the cells around it, look at the opposite edge. ${CHECK_BOUNDS}`,
    finds: [(field, x, y) => field.has((x + field.width) % field.width, (y + field.height) % field.height)],
  },
  {
    id: "edges-clamped",
    does: "is moved back onto the edge, so it counts a mine there again",
    finds: [({ has, width, height }, x, y) => has(clamped(x, width), clamped(y, height))],
  },
  {
    id: "rows-run-on",
    does: "runs on into the row before or after, as an index of row * columns + column does",
    only: /left|right/,
    finds: [
      (field, x, y) => hasAtIndex(field, y * field.width + x),
      // An index below 0 may count from the end.
      (field, x, y) => hasAtIndex(field, (y * field.width + x < 0 ? y + field.height : y) * field.width + x),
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
      // A C string's end overwrites the cell after each row, and a list of strings has its rows replaced whole.
      ...[0, 1, Infinity].map(lastWritten),
      ({ previous, height }, x, y) => y >= height && (previous?.has(x, y) ?? false),
    ],
  },
];

/** In an array that each field overwrites as far as it reaches, and `overrun` cells further along each row. */
function lastWritten(overrun: number): Test {
  return (from, x, y) => {
    let field: StoredField | undefined = from;
    while (field && (y >= field.height || x >= field.width + overrun)) field = field.previous;
    return field?.has(x, y) ?? false;
  };
}

export function* edgeMistakes(): Generator<MinesMistake> {
  for (const sides of AFFECTED) yield* atSides(sides.split(","));
  const swapped = "Compare rows with the header's first number, and columns with its second.";
  for (const [part, isIn] of [
    ["the columns past the field's height", ({ height }, x) => x >= height],
    ["the rows past the field's width", ({ width }, _x, y) => y >= width],
    ["the part of a field outside its first square", ({ width, height }, x, y) => x >= height || y >= width],
  ] satisfies [string, Test][]) {
    yield* leftOut("rows-columns-confused", part, isIn, swapped);
  }
  yield* countsGivenUp();
}

function* atSides(sides: string[]): Generator<MinesMistake> {
  const guards = ALL.filter((side) => !sides.includes(side)).map((side) => SIDES[side][1]);
  const isOpen: Test = (field, x, y) => !isInside(field, x, y) && guards.every((beyond) => beyond(field, x, y) <= 0);
  const isCommon = sides.includes("top") && sides.includes("left");
  for (const { id, does, fix = CHECK_BOUNDS, finds, only } of BEYOND) {
    const where = id === "rows-run-on" ? "end of a row" : `${listed(sides)} ${sides.length === 1 ? "edge" : "edges"}`;
    for (const find of only && !only.test(sides.join()) ? [] : finds) {
      const sees: MinesRule["sees"] = (field, x, y, { x: dx, y: dy }) =>
        isOpen(field, x + dx, y + dy) ? find(field, x + dx, y + dy) : field.has(x + dx, y + dy);
      yield mistake(id, `A look past the ${where} ${does}. ${fix}`, { sees }, isCommon);
    }
  }

  const lines = `the ${listed(sides.map((side) => SIDES[side][0]))}`;
  const isOnEdge: Test = (field, x, y) => sides.some((side) => SIDES[side][1](field, x, y) === 0);
  const fix = "Indices run from 0 to the size less 1, with both, and a slice must not start at -1.";
  yield* leftOut("edges-skipped", lines, isOnEdge, fix, isCommon);
  // A slice such as rows[y - 1 : y + 2] starts at the last row when y is 0.
  const isSliced = (side: string, at: number, to: number, size: number) =>
    at > 0 || to >= size - 1 || !sides.includes(side);
  const sees: MinesRule["sees"] = (field, x, y, to) =>
    isSliced("top", y, to.y, field.height) && isSliced("left", x, to.x, field.width) && RIGHT.sees(field, x, y, to);
  if (!/bottom|right/.test(sides.join()))
    yield mistake("edges-skipped", `The cells in ${lines} get no count. ${fix}`, { sees });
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
