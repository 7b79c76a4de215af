// How a wrong frame differs from the round that it should show.

import type { Point } from "../../core/geometry.js";
import { around, boundsOf, contains, drawRows, nearest, showPoint, toPoints, union } from "../../core/geometry.js";
import type { Bounds, Diffusion } from "../../index.js";
import type { PrintedFrame } from "../dump/dump.js";
import type { Frame } from "../evidence.js";
import { CellMap } from "../explain/cell-map.js";
import { type Explanation, explain, proposals, targetOf } from "../explain/explain.js";
import { elvesAfter } from "../explain/source.js";

/** A frame is tried this many cells either way from where its corners would line up. */
const SLACK = 3;
/** Enough elves to tell which offset fits. */
const SAMPLE = 400;
/** Two of these fit side by side in a terminal. */
const VIEW = { width: 36, height: 24 };

export interface Difference {
  /** In the puzzle's coordinates: the elves that the frame lacks, and those that it should not have. */
  missing: Point[];
  extra: Point[];
  /** Whether the frame is right as far as it goes, and may just be printed too small. */
  mayBeCutOff: boolean;
  /** The cells near the first difference. `-` marks a missing elf, and `X` an extra one. */
  view: Bounds & { expected: string[]; actual: string[] };
  /** The first elf, in reading order, that is not where the round should take it. */
  astray: Explanation | null;
}

export function findDifference(start: Diffusion, frame: PrintedFrame, round: number): Difference {
  const before = elvesAfter(start, Math.max(0, round - 1));
  const right = elvesAfter(before, round).positions();
  const expected = CellMap.of(right);
  const offset = bestOffset(frame.bounds, sample(frame), boundsOf(right), expected, CellMap.of(before.positions()));
  const shown = frame.positions.map((value, index) => value + (index % 2 === 0 ? offset.x : offset.y));
  const actual = CellMap.of(shown);
  const missing = toPoints(right).filter(({ x, y }) => !actual.get(x, y));
  const extra = toPoints(shown).filter(({ x, y }) => !expected.get(x, y));

  const width = frame.rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  const printed = { ...offset, width, height: frame.rows.length };
  const mayBeCutOff = extra.length === 0 && missing.every(({ x, y }) => !contains(printed, x, y));

  const elf = round === 0 ? undefined : firstAstray(before, actual, extra);
  const box = viewAround(elf ?? missing[0] ?? extra[0], union(boundsOf(right), boundsOf(shown)));
  const view = {
    ...box,
    expected: drawRows(box, (x, y) => (expected.get(x, y) ? "#" : ".")),
    actual: drawRows(box, (x, y) => ".X-#"[2 * expected.get(x, y) + actual.get(x, y)]),
  };
  return { missing, extra, mayBeCutOff, view, astray: elf ? explain(before, { round, ...elf }) : null };
}

/** The share of a frame's elves that stand where they should, at the best offset. */
export function likeness(frame: Frame, right: Int32Array): number {
  const elves = sample(frame);
  const cells = CellMap.of(right);
  return overlap(elves, cells, bestOffset(frame.bounds, elves, boundsOf(right), cells)) / elves.length;
}

/**
 * What to add to a frame's coordinates, given its bounds and a sample of its elves, and the right ones' box.
 * Most elves of a wrong frame are right, or stand where they did `before`.
 */
function bestOffset(shown: Bounds, elves: Point[], box: Bounds, right: CellMap, before?: CellMap): Point {
  const { x, y, width, height } = shown;
  // (0, 0) serves a frame that is printed from the input's first cell on.
  const corners = [box.x - x, box.x + box.width - x - width].flatMap((cornerX) =>
    [box.y - y, box.y + box.height - y - height].map((cornerY) => ({ x: cornerX, y: cornerY })),
  );
  let best = { offset: corners[0], score: -1 };
  for (const corner of [...corners, { x: 0, y: 0 }]) {
    const area = around(corner, SLACK);
    for (let at = 0; at < area.width * area.height; at++) {
      const offset = { x: area.x + (at % area.width), y: area.y + Math.floor(at / area.width) };
      const score = 2 * overlap(elves, right, offset) + (before ? overlap(elves, before, offset) : 0);
      if (score > best.score) best = { offset, score };
    }
  }
  return best.offset;
}

function sample({ positions }: Frame): Point[] {
  const every = Math.ceil(positions.length / 2 / SAMPLE);
  return toPoints(positions).filter((_, index) => index % every === 0);
}

function overlap(elves: Point[], cells: CellMap, offset: Point): number {
  return elves.reduce((count, { x, y }) => count + cells.get(x + offset.x, y + offset.y), 0);
}

function firstAstray(before: Diffusion, actual: CellMap, extra: Point[]): Point | undefined {
  const positions = before.positions();
  const moves = proposals(positions, before.round + 1).filter((move) => move.moves);
  const targets = new Map(moves.map((move) => [showPoint(move), targetOf(move)]));
  const elves = toPoints(positions);
  const lost = elves.find((elf) => {
    const { x, y } = targets.get(showPoint(elf)) ?? elf;
    return !actual.get(x, y);
  });
  return lost ?? nearest(elves, extra[0]);
}

function viewAround(centre: Point, all: Bounds): Bounds {
  const width = Math.min(VIEW.width, all.width);
  const height = Math.min(VIEW.height, all.height);
  const x = Math.max(all.x, Math.min(centre.x - (width >> 1), all.x + all.width - width));
  const y = Math.max(all.y, Math.min(centre.y - (height >> 1), all.y + all.height - height));
  return { x, y, width, height };
}
