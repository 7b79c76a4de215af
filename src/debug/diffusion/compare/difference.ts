// How a wrong frame differs from the round that it should show.

import {
  type Bounds,
  boundsOf,
  drawRows,
  missingFrom,
  nearest,
  type Point,
  toPoints,
  union,
  within,
} from "../../../core/geometry.js";
import type { Diffusion } from "../../../diffusion/diffusion.js";
import { CellMap } from "../../../diffusion/explain/cell-map.js";
import { type Explanation, explain } from "../../../diffusion/explain/explain.js";
import { isCutOff } from "../read/footing/partial.js";
import type { PrintedFrame } from "../read/styles/style.js";
import type { RightRounds } from "../right-rounds.js";
import { bestOffsets, positionsOf } from "../shape.js";
import { elvesNear, findStrays } from "./strays.js";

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

export function findDifference(start: Diffusion, rounds: RightRounds, frame: PrintedFrame, round: number): Difference {
  const [before, after] = [rounds.after(Math.max(0, round - 1)), rounds.after(round)];
  // Most elves of a wrong frame are right, and many others stand where they did before.
  const [offset] = bestOffsets(frame.shape, [after, after, before]);
  const right = positionsOf(after);
  const shown = positionsOf(frame.shape);
  for (let at = 0; at < shown.length; at++) shown[at] += at % 2 === 0 ? offset.x : offset.y;
  const [missing, extra] = [pointsMissing(right, shown), pointsMissing(shown, right)];

  const elves = positionsOf(before);
  const [stray] = round === 0 ? [] : findStrays(elves, round, missing, extra);
  const elf = round === 0 ? undefined : (stray ?? nearest(toPoints(elvesNear(elves, extra.slice(0, 1))), extra[0]));
  const box = viewAround(elf ?? missing[0] ?? extra[0], union(after.bounds, boundsOf(shown)));
  const [expected, actual] = [right, shown].map((xy) => CellMap.of(within(xy, box)));
  const view = {
    ...box,
    expected: drawRows(box, (x, y) => (expected.get(x, y) ? "#" : ".")),
    actual: drawRows(box, (x, y) => ".X-#"[2 * expected.get(x, y) + actual.get(x, y)]),
  };
  const astray = elf ? explain(start, { round, x: elf.x, y: elf.y }) : null;
  return { missing, extra, mayBeCutOff: extra.length === 0 && isCutOff(frame, after), view, astray };
}

function pointsMissing(xy: Int32Array, from: Int32Array): Point[] {
  const isMissing = missingFrom(xy, from);
  const points: Point[] = [];
  for (let at = 0; at < xy.length; at += 2) if (isMissing[at / 2]) points.push({ x: xy[at], y: xy[at + 1] });
  return points;
}

function viewAround(centre: Point, all: Bounds): Bounds {
  const width = Math.min(VIEW.width, all.width);
  const height = Math.min(VIEW.height, all.height);
  const x = Math.max(all.x, Math.min(centre.x - (width >> 1), all.x + all.width - width));
  const y = Math.max(all.y, Math.min(centre.y - (height >> 1), all.y + all.height - height));
  return { x, y, width, height };
}
