// The ways in which a right program comes to print frames that are no rounds of this input.

import { contains, type Point } from "../../../core/geometry.js";
import { align, type Frame } from "../align.js";
import { proposals, targetOf } from "../explain/explain.js";
import { RightRounds } from "../right-rounds.js";
import { bestOffsets, countShared, isSameShape, likeness, positionsOf, type Shape, shapeOf } from "../shape.js";
import { type AlignedDump, fitsBeyondChance, isWalk, nearlyFits } from "./aligned.js";
import type { DueFrame } from "./numbering.js";
import { FEW_ELVES, isWithinReach } from "./resemblance.js";
import type { PrintedFrame } from "./style.js";
import { TURNS, type Turn, turnedShape } from "./turns.js";

/** Its window is too small, it lists only some elves, or something has split a frame in two. */
export function mayLackElves(dump: AlignedDump): boolean {
  const { right, rounds, rest } = dump;
  const [{ shape, window }, next] = rest;
  if (shape.count >= right.start.count) return false;
  if (next && !next.above && shape.count + next.shape.count <= right.start.count) return true;
  // A list may stop after so many elves.
  if (!window && !rounds.some(Boolean) && rest.every((frame) => frame.shape.count === shape.count)) return true;
  // A list of the movers may give their old cells.
  const isPart = (frame: DueFrame) =>
    frame.window
      ? isCutOff(frame, right.after(frame.round))
      : [0, 1].some((back) => likeness(frame.shape, right.after(frame.round - back)) === 1);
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

/** It prints only the rows that have an elf. */
export function mayLackRows({ right, rest: [{ shape, round, window }] }: AlignedDump): boolean {
  const elves = right.after(round);
  if (!window || shape.bounds.height >= elves.bounds.height) return false;
  const xy = positionsOf(elves);
  const rows = [...new Set(xy.filter((_, at) => at % 2 === 1))];
  return isSameShape(shape, shapeOf(xy.map((value, at) => (at % 2 === 0 ? value : rows.indexOf(value)))));
}

/** It was given another input. */
export function mayBeOtherInput(dump: AlignedDump): boolean {
  const { right, first, rounds, rest } = dump;
  if (rounds.includes(0) || (rounds.length > 0 && first[0].above?.isSure) || fitsBeyondChance(dump)) return false;
  const [{ round, isGuessed }] = rest;
  if (right.start.count > FEW_ELVES) {
    if (rest.some((frame) => isSameShape(frame.shape, right.after(frame.round)))) return false;
  } else if (rounds.length === 0 && (round > 1 || (isGuessed && rest.length === 1))) {
    // Given several rounds, a few elves can walk from any input to any frame.
    return true;
  }
  // That input may have been echoed as it came, and only its rounds turned. After ten of those, a dump may start again.
  if (round === 0) return rest.length < 3 || !nearlyFits(dump) || areOneRun(first.slice(1, 10));
  return areOneRun(first.slice(0, 10)) && !differsOnlyInCollisions(dump);
}

/** Collisions are rare, so a program that mishandles them may go wrong once and then follow the rules. */
function differsOnlyInCollisions({ right, rest: [{ shape, round }] }: AlignedDump): boolean {
  const [before, after] = [right.after(round - 1), right.after(round)];
  if (!isWithinReach(shape, before, 1)) return false;
  const rivals = proposals(positionsOf(before), round).filter(({ moves }) => !moves);
  const cellsOf = (points: Point[]) => points.flatMap(({ x, y }) => [x, y]);
  const [allowed, losers] = [[...positionsOf(after), ...cellsOf(rivals.map(targetOf))], cellsOf(rivals)].map((xy) =>
    shapeOf(xy),
  );
  return bestOffsets(shape, [allowed]).some((offset) => {
    const [inAllowed, inRound, inLosers] = [allowed, after, losers].map((it) => countShared(shape, it, offset));
    return inAllowed === shape.count && inRound - inLosers === after.count - losers.count;
  });
}

/** Whether two frames or more are rounds of some run, whatever its input. */
export function areOneRun(frames: PrintedFrame[]): boolean {
  const shapes = frames.flatMap(({ shape, doubt }) => (doubt ? [] : shape));
  if (shapes.length < 2 || shapes.some(({ count }) => count !== shapes[0].count)) return false;
  // A round may be printed twice, and a settled one many times.
  const different = shapes.filter((shape, at) => at === 0 || !isSameShape(shape, shapes[at - 1]));
  const later = different.slice(different.length > 1 ? 1 : 0).map((shape) => ({ shape, round: undefined }));
  return followRules(shapes[0], later);
}

/**
 * Whether the frames are the run of this input under mixed-up directions, or of this input less its first or last row
 * or column. That is no chance, so the program is at fault however else they look.
 */
export function isRunOfMisreadInput({ right: { start }, rounds, rest }: AlignedDump): boolean {
  const frames = rest.filter(({ doubt }) => !doubt);
  if (
    rounds.some(Boolean) ||
    rest[0].shape.count * Math.min(2, frames.length) <= FEW_ELVES ||
    !frames.some(({ round }) => round > 0)
  )
    return false;
  const xy = positionsOf(start);
  const { x, y, width, height } = start.bounds;
  const parts = [x, y, x + width - 1, y + height - 1].map((edge, side) =>
    shapeOf(xy.filter((_, at) => xy[(at & ~1) + (side % 2)] !== edge)),
  );
  return [start, ...parts].some((input) => input.count === frames[0].shape.count && followRules(input, frames));
}

/** Whether the rules lead from some elves to each frame, if all are turned some way and start with any direction. */
function followRules(start: Shape, frames: Frame[]): boolean {
  function* turned(turn: Turn, played: number): Generator<Frame> {
    for (const { round, shape } of frames) {
      yield { round: round === undefined ? round : round + played, shape: turnedShape(shape, turn) };
    }
  }
  // To start with west or east is to start with north or south, transposed.
  return TURNS.some((turn) =>
    [0, 1].some((played) => !align(turned(turn, played), new RightRounds(turnedShape(start, turn), played)).misfit),
  );
}
