// How a wrong frame differs from the round that it should show.

import type { Point } from "../../../core/geometry.js";
import { boundsOf, contains, drawRows, nearest, showPoint, toPoints, union } from "../../../core/geometry.js";
import type { Bounds, Diffusion } from "../../../index.js";
import { CellMap } from "../explain/cell-map.js";
import { type Explanation, explain, proposals, targetOf } from "../explain/explain.js";
import { elvesAfter } from "../explain/source.js";
import type { PrintedFrame } from "../read/frames.js";
import { bestOffset } from "../read/shape.js";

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
  const offset = bestOffset(frame.positions, right, before.positions());
  const shown = frame.positions.map((value, index) => value + (index % 2 === 0 ? offset.x : offset.y));
  const actual = CellMap.of(shown);
  const missing = toPoints(right).filter(({ x, y }) => !actual.get(x, y));
  const extra = toPoints(shown)
    .filter(({ x, y }) => !expected.get(x, y))
    .sort((a, b) => a.y - b.y || a.x - b.x);

  const { drawn } = frame;
  const mayBeCutOff =
    drawn !== undefined &&
    extra.length === 0 &&
    missing.every(({ x, y }) => !contains(drawn, x - offset.x, y - offset.y));

  const elf = round === 0 ? undefined : firstAstray(before, actual, extra);
  const box = viewAround(elf ?? missing[0] ?? extra[0], union(boundsOf(right), boundsOf(shown)));
  const view = {
    ...box,
    expected: drawRows(box, (x, y) => (expected.get(x, y) ? "#" : ".")),
    actual: drawRows(box, (x, y) => ".X-#"[2 * expected.get(x, y) + actual.get(x, y)]),
  };
  return { missing, extra, mayBeCutOff, view, astray: elf ? explain(before, { round, ...elf }) : null };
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
