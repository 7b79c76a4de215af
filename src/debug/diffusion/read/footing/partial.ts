// The ways in which a right program comes to print only a part of a round.

import { contains } from "../../../../core/geometry.js";
import { bestOffsets, countShared, isPartOf, isSameShape, positionsOf, type Shape, shapeOf } from "../../shape.js";
import type { DueFrame } from "../numbering.js";
import type { PrintedFrame } from "../styles/style.js";
import { type AlignedDump, isWalk } from "./aligned.js";

/** Its window is too small, or it lists only some elves. */
export function mayLackElves(dump: AlignedDump): boolean {
  const { right, rounds, rest } = dump;
  const [{ shape, window }, next] = rest;
  if (shape.count >= right.start.count) return false;
  // The next frame may be the rest of this one.
  if (next && !next.above && shape.count + next.shape.count <= right.start.count) return true;
  // A list may stop after so many elves.
  if (!window && !rounds.some(Boolean) && rest.every((frame) => frame.shape.count === shape.count)) return true;
  // A list of the movers may give their old cells.
  const isPart = (frame: DueFrame) =>
    frame.window
      ? isCutOff(frame, right.after(frame.round))
      : [0, 1].some((back) => isPartOf(frame.shape, right.after(frame.round - back)));
  // Once elves are really lost, the others walk on and go astray.
  return isPart(rest[0]) && (rest.every((frame) => frame.doubt || isPart(frame)) || !isWalk(dump));
}

/** Whether a picture shows just those of some elves that stand inside its window. */
export function isCutOff({ shape, window }: PrintedFrame, elves: Shape): boolean {
  if (!window || shape.count === 0) return window !== undefined;
  const xy = positionsOf(elves);
  return bestOffsets(shape, [elves]).some((offset) => {
    if (countShared(shape, elves, offset) < shape.count) return false;
    let inside = 0;
    for (let at = 0; at < xy.length; at += 2)
      inside += Number(contains(window, xy[at] - offset.x, xy[at + 1] - offset.y));
    return inside === shape.count;
  });
}

/** It prints only the rows that have an elf. Then no frame fits, so it is not known how the headings count. */
export function mayLackRows({ right, rest: [{ shape, round, window }] }: AlignedDump): boolean {
  return [right.after(round), right.after(round - 1)].some((elves) => {
    if (!window || shape.bounds.height >= elves.bounds.height) return false;
    const xy = positionsOf(elves);
    const rows = new Map([...new Set(xy.filter((_, at) => at % 2 === 1))].map((y, row) => [y, row]));
    return isSameShape(shape, shapeOf(xy.map((value, at) => (at % 2 === 0 ? value : Number(rows.get(value))))));
  });
}
