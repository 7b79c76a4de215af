// Tells a faulty run of this input from a right run of another. The frames of a right run follow from each other.

import { fromPoints } from "../../../../core/geometry.js";
import { proposals, targetOf } from "../../../../diffusion/explain/explain.js";
import { align, type Frame } from "../../align.js";
import { RightRounds } from "../../right-rounds.js";
import { bestOffsets, countShared, isSameShape, positionsOf, type Shape, shapeOf } from "../../shape.js";
import type { PrintedFrame } from "../styles/style.js";
import { TURNS, type Turn, turnedShape } from "../turns.js";
import { type AlignedDump, fitsBeyondChance, nearlyFits } from "./aligned.js";
import { FEW_ELVES, isWithinReach } from "./resemblance.js";

/** Whether a right program could have printed these frames for another input. */
export function mayBeOtherInput(dump: AlignedDump): boolean {
  const { right, first, rounds, rest } = dump;
  if (rounds.includes(0) || (rounds.length > 0 && first[0].above?.isSure) || fitsBeyondChance(dump)) return false;
  const [{ round, isGuessed }] = rest;
  if (right.start.count > FEW_ELVES) {
    if (rest.some((frame) => isSameShape(frame.shape, right.after(frame.round)))) return false;
  } else if (rounds.length === 0 && (round > 1 || isGuessed)) {
    // Given several rounds, a few elves can walk from any input to any frame. Only a heading says that it was one.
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
  const losers = shapeOf(fromPoints(rivals));
  const allowed = shapeOf([...positionsOf(after), ...fromPoints(rivals.map(targetOf))]);
  // Every elf but the losers is where it should be, and any other stands on a loser's cell or on its target.
  return bestOffsets(shape, [allowed]).some((offset) => {
    const [inAllowed, inRound, inLosers] = [allowed, after, losers].map((it) => countShared(shape, it, offset));
    return inAllowed === shape.count && inRound - inLosers === after.count - losers.count;
  });
}

/** Whether two frames or more are rounds of some run, whatever its input. */
function areOneRun(frames: PrintedFrame[]): boolean {
  const shapes = frames.flatMap(({ shape, doubt }) => (doubt ? [] : shape));
  if (shapes.length < 2 || shapes.some(({ count }) => count !== shapes[0].count)) return false;
  // A round may be printed twice, and a settled one many times. Many elves do not settle at once.
  const different = shapes.filter((shape, at) => at === 0 || !isSameShape(shape, shapes[at - 1]));
  if (different.length === 1 && shapes[0].count > FEW_ELVES) return false;
  const later = different.slice(different.length > 1 ? 1 : 0).map((shape) => ({ shape, round: undefined }));
  return followRules(shapes[0], later);
}

/**
 * Whether the frames are the run of this input under mixed-up directions, or of this input less its first or last row
 * or column. That is no chance, so the program is at fault however else they look.
 */
export function isRunOfMisreadInput({ right: { start }, rounds, rest }: AlignedDump): boolean {
  const frames = rest.filter(({ doubt }) => !doubt);
  const isTelling =
    rest[0].shape.count * Math.min(2, frames.length) > FEW_ELVES && frames.some(({ round }) => round > 0);
  if (!isTelling || rounds.some(Boolean)) return false;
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
