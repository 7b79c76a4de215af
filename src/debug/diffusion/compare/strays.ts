// Works out what a program's elves did in its first wrong round, from where they are missing and extra.

import { boundsOf, fromPoints, grow, type Point, toPoints, within } from "../../../core/geometry.js";
import type { Diffusion } from "../../../diffusion/diffusion.js";
import { AROUND, REACH } from "../../../diffusion/explain/directions.js";
import { type Move, proposals, targetOf } from "../../../diffusion/explain/explain.js";
import { PointSet } from "../../../diffusion/point-set.js";
import { neighboursOf } from "../../../diffusion/rule.js";

/** An elf that is not where the round should take it. */
export interface Stray extends Point {
  /** The mask of its neighbours as the round starts. */
  neighbours: number;
  /** What it should have proposed, and where it should be. */
  proposal: Move | undefined;
  due: Point;
  /** The extra elves within a step of it: where it may have gone. */
  options: Point[];
  /** The one of them that it was paired with, if any was left. */
  went: Point | undefined;
}

const STEPS = [{ x: 0, y: 0 }, ...AROUND];
/** An elf may take the cell of another that has a second option, and so on, but only this far. */
const LONGEST_CHAIN = 8;

/**
 * The elves of `before` that should have gone to the missing cells in its next round. `isOneStep` is false if an extra
 * elf is too far from all of them to have got there in that round, as in a picture of a later one.
 */
export function findStrays(
  before: Diffusion,
  missing: Point[],
  extra: Point[],
): { strays: Stray[]; isOneStep: boolean } {
  // Only these have a say in who comes to those cells.
  const xy = within(before.positions(), grow(boundsOf(fromPoints([...missing, ...extra])), REACH + 1));
  const [elves, missed, extras] = [xy, fromPoints(missing), fromPoints(extra)].map((it) => PointSet.of(it));
  const near = (cells: PointSet, { x, y }: Point) =>
    STEPS.map((step) => cells.indexOf(x + step.x, y + step.y)).filter((at) => at >= 0);
  const moves = new Map(proposals(xy, before.round + 1).map((move) => [elves.indexOf(move.x, move.y), move]));
  const strays = toPoints(xy).flatMap((elf, at): Stray[] => {
    const proposal = moves.get(at);
    const due = proposal?.moves ? targetOf(proposal) : elf;
    if (missed.indexOf(due.x, due.y) < 0) return [];
    const options = near(extras, elf).map((index) => extra[index]);
    const neighbours = neighboursOf(elves, elf.x, elf.y);
    return [{ x: elf.x, y: elf.y, neighbours, proposal, due, options, went: undefined }];
  });
  pair(strays);
  return { strays, isOneStep: extra.every((cell) => near(elves, cell).length > 0) };
}

/** Pictures do not say which elf is which, so as many as can are taken to have stayed, and then to have stepped straight. */
function pair(strays: Stray[]): void {
  const takenBy = new Map<Point, Stray>();
  const place = (stray: Stray, distance: number, tried: Point[]): boolean => {
    const options = stray.options.filter(({ x, y }) => Math.abs(x - stray.x) + Math.abs(y - stray.y) <= distance);
    const makesWay = (cell: Point) => {
      const holder = takenBy.get(cell);
      return holder && tried.length < LONGEST_CHAIN && !tried.includes(cell) && place(holder, 1, [...tried, cell]);
    };
    const cell = options.find((option) => !takenBy.has(option)) ?? options.find(makesWay);
    if (cell) takenBy.set(cell, Object.assign(stray, { went: cell }));
    return cell !== undefined;
  };
  for (const distance of [0, 1, 2]) for (const stray of strays) if (!stray.went) place(stray, distance, []);
}
