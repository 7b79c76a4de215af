// How a wrong picture differs from the round beside which it is put.

import { REACH } from "../../../core/directions.js";
import {
  type Bounds,
  boundsOf,
  contains,
  drawRows,
  fromPoints,
  grow,
  missingFrom,
  type Point,
  toPoints,
  union,
  within,
} from "../../../core/geometry.js";
import type { Diffusion } from "../../../diffusion/diffusion.js";
import { type Explanation, explain } from "../../../diffusion/explain/explain.js";
import { PointSet } from "../../../diffusion/point-set.js";
import type { DiffusionInput } from "../evidence.js";
import type { Picture } from "../picture.js";
import { findStrays, tellStrays } from "./strays.js";

/** Two of these fit side by side in a terminal. */
const VIEW = { width: 36, height: 24 };
/** In one round, a side of the box moves a cell at most. So that is how far a right and a wrong one can lie apart. */
const SHIFTS = [0, -1, 1, -2, 2];

export interface Difference {
  /** In the input's coordinates: the elves that the picture lacks, and those that it should not have. */
  missing: Point[];
  extra: Point[];
  /** Whether the picture is right as far as it goes, and may just be printed too small. */
  mayBeCutOff: boolean;
  /** The cells near the first difference. In `actual`, `-` marks a missing elf and `X` an extra one. */
  view: Bounds & { expected: string[]; actual: string[] };
  /** The first elf, in reading order, that is not where the round should take it. */
  astray: Explanation | null;
}

export function findDifference(
  { start, rectangle }: DiffusionInput,
  picture: Picture,
  round: number,
): { difference: Difference; observations: string[] } {
  const before = start.clone().step(Math.max(0, round - 1));
  const after = before.clone().step(round - before.round);
  const [right, shown] = [after.positions(), layOver(picture, after, before)];
  const [missing, extra] = [pointsMissing(right, shown), pointsMissing(shown, right)];
  const box = boundsOf(shown);
  const mayBeCutOff = extra.length === 0 && missing.every(({ x, y }) => !contains(box, x, y));

  const view = drawView(right, shown, missing[0] ?? extra[0]);
  const difference = { missing, extra, mayBeCutOff, view, astray: null };
  if (round === 0) return { difference, observations: tellUnread(missing, rectangle) };

  // Only these have a say in who comes to the cells that differ.
  const near = within(before.positions(), grow(boundsOf(fromPoints([...missing, ...extra])), REACH + 1));
  const { strays, isOneStep } = findStrays(near, round, missing, extra);
  const astray = strays[0] ? explain(before, { round, x: strays[0].x, y: strays[0].y }) : null;
  const observations = isOneStep ? tellStrays(strays, round, box) : tellBox(box, after.bounds, round);
  return { difference: { ...difference, astray }, observations };
}

function tellBox(shown: Bounds, right: Bounds, round: number): string[] {
  const [size, rightSize] = [shown, right].map(({ width, height }) => `${width}×${height}`);
  return size === rightSize ? [] : [`Its elves span ${size} cells, and those of round ${round} span ${rightSize}.`];
}

function tellUnread(missing: Point[], { width, height }: Bounds): string[] {
  const edge = (axis: "x" | "y", size: number, line: string) =>
    [0, size - 1].flatMap((at, end) =>
      missing.every((elf) => elf[axis] === at) ? `${["first", "last"][end]} ${line}` : [],
    );
  const [name] = [...edge("x", width, "column"), ...edge("y", height, "row")];
  return name ? [`Every missing elf is in the input's ${name}.`] : [];
}

/** Whether a picture is the elves with some left out. */
export function isPartOf(picture: Picture, elves: Diffusion): boolean {
  return picture.count < elves.count && countMissing(layOver(picture, elves), elves.positions()) === 0;
}

/** The picture's elves where they differ least from `elves`. Where that ties, they differ least from `before`. */
function layOver({ xy, bounds }: Picture, elves: Diffusion, before = elves): Int32Array {
  const along = (first: number, spare: number) => new Set(SHIFTS.flatMap((it) => [first + it, first + spare + it]));
  const { x: left, y: top, width, height } = elves.bounds;
  const [right, earlier] = [elves.positions(), before.positions()];
  let best = { laid: xy, misses: Infinity };
  for (const y of along(top, height - bounds.height)) {
    for (const x of along(left, width - bounds.width)) {
      const laid = xy.map((value, at) => value + (at % 2 === 0 ? x : y));
      const misses = 2 * countMissing(laid, right) + countMissing(laid, earlier);
      if (misses < best.misses) best = { laid, misses };
    }
  }
  return best.laid;
}

function countMissing(xy: Int32Array, from: Int32Array): number {
  return missingFrom(xy, from).reduce((sum, isMissing) => sum + isMissing, 0);
}

function pointsMissing(xy: Int32Array, from: Int32Array): Point[] {
  const isMissing = missingFrom(xy, from);
  return toPoints(xy.filter((_, at) => isMissing[at >> 1]));
}

function drawView(right: Int32Array, shown: Int32Array, centre: Point): Difference["view"] {
  const all = union(boundsOf(right), boundsOf(shown));
  const width = Math.min(VIEW.width, all.width);
  const height = Math.min(VIEW.height, all.height);
  const left = Math.max(all.x, Math.min(centre.x - (width >> 1), all.x + all.width - width));
  const top = Math.max(all.y, Math.min(centre.y - (height >> 1), all.y + all.height - height));
  const box = { x: left, y: top, width, height };
  const [expected, actual] = [right, shown].map((xy) => PointSet.of(within(xy, box)));
  const has = (cells: PointSet, x: number, y: number) => Number(cells.indexOf(x, y) >= 0);
  return {
    ...box,
    expected: drawRows(box, (x, y) => ".#"[has(expected, x, y)]),
    actual: drawRows(box, (x, y) => ".X-#"[2 * has(expected, x, y) + has(actual, x, y)]),
  };
}
