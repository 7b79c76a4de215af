// The ways in which a right program comes to print frames that are no rounds of this input.

import { contains } from "../../../core/geometry.js";
import { align, type Frame } from "../align.js";
import { RightRounds } from "../right-rounds.js";
import { bestOffsets, countShared, isSameShape, likeness, positionsOf, type Shape, shapeOf } from "../shape.js";
import { type DueFrame, FEW_ELVES, isClose } from "./resemblance.js";
import type { PrintedFrame } from "./style.js";
import { TRANSPOSED, TURNS, type Turn, turnedShape, UPRIGHT } from "./turns.js";

/** Whether a right program could have printed these frames, in too small a window or by listing only some elves. */
export function mayLackElves(frames: DueFrame[], right: RightRounds, matched: number[]): boolean {
  const [{ shape, window, round }, next] = frames;
  const { count } = right.start;
  if (shape.count >= count) return false;
  // Something may have split one frame in two.
  if (next && !next.above && shape.count + next.shape.count <= count) return true;
  if (window)
    return frames
      .slice(0, count <= FEW_ELVES && matched.length === 0 ? 1 : undefined)
      .every((frame) => frame.doubt || isCutOff(frame, right.after(frame.round)));
  const isPartOf = (frame: DueFrame, back: number) =>
    frame.shape.count < count && likeness(frame.shape, right.after(frame.round - back)) === 1;
  // A list of the movers alone is complete for as long as all move, which a few elves may do.
  const isFew = count <= FEW_ELVES;
  if (isFew && !matched.includes(0) && isPartOf(frames[0], 0)) return true;
  if (!isFew && !next) return false;
  const isShortened = round > 0 && frames.every((frame) => frame.shape.count === shape.count);
  if (isShortened && (isFew || !matched.some(Boolean))) return true;
  return [0, 1].some((back) => frames.every((frame) => isPartOf(frame, back)));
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

/** Whether these frames are as well explained by a right run of another input. `turn` has been applied to them. */
export function mayBeOtherInput(frames: DueFrame[], turn: Turn, right: RightRounds): boolean {
  const [{ shape, round, above, window }] = frames;
  const elves = right.after(round);
  const isNear = isClose(frames[0], right);
  // Taking several elves from an input would have changed what others do.
  if (isNear && round > 0 && shape.count < elves.count - 1 && likeness(shape, elves) === 1) return false;
  if (frames.length === 1) return round === 0 || (!isNear && (shape.count !== elves.count || (round === 1 && !above)));
  const turns = turnsFollowingRules(frames, above?.isSure ? [round] : [0, 1, round]);
  // A program that mixes up its directions follows the rules too, but only when its frames are turned.
  const mayMixUp = turn === UPRIGHT && shape.count === elves.count && (window || elves.count > FEW_ELVES);
  const isSurelyNear = isNear && (turn === UPRIGHT || turn === TRANSPOSED || elves.count > 4 * FEW_ELVES);
  return isSurelyNear || mayMixUp ? turns.includes(UPRIGHT) : turns.length > 0;
}

/** Whether a frame is the right round for this input less a first or last row or column, which a program may not read. */
export function isRunOfPart({ shape, round }: DueFrame, start: Shape): boolean {
  if (shape.count >= start.count || shape.count <= FEW_ELVES / 2) return false;
  const xy = positionsOf(start);
  const { x, y, width, height } = start.bounds;
  return [x, y, x + width - 1, y + height - 1].some((edge, side) => {
    const part = shapeOf(xy.filter((_, at) => xy[(at & ~1) + (side % 2)] !== edge));
    return part.count === shape.count && isSameShape(new RightRounds(part).after(round), shape);
  });
}

/** The turns under which the rules lead from each frame to the next, if the first shows one of some `rounds`. */
export function turnsFollowingRules(
  [first, ...others]: (PrintedFrame & { round?: number })[],
  rounds: number[],
): Turn[] {
  const later = others.filter(({ doubt }) => !doubt);
  if (later.length === 0 || later.some(({ shape }) => shape.count !== first.shape.count)) return [];
  function* turned(turn: Turn, round: number): Generator<Frame> {
    for (const [at, frame] of later.entries()) {
      const roundsLater = Math.max(0, (frame.round ?? at + 1) - (first.round ?? 0));
      yield { round: round + roundsLater, shape: turnedShape(frame.shape, turn) };
    }
  }
  return TURNS.filter((turn) =>
    rounds.some((round) => !align(turned(turn, round), new RightRounds(turnedShape(first.shape, turn), round)).misfit),
  );
}
