// The three rules for a verdict, as docs/dumps.md states them:
//
//   right        every frame is wholly accounted for, and shows its round
//   wrong        the reading is established, and a frame is a faulty version of its round
//   cannot tell  anything else

import { contains } from "../../../core/geometry.js";
import { align, type Frame, findRound } from "../align.js";
import { RightRounds } from "../right-rounds.js";
import { bestOffsets, countShared, isSameShape, likeness, positionsOf, type Shape, shapeOf } from "../shape.js";
import type { NumberedFrame } from "./numbering.js";
import type { Doubt, PrintedFrame } from "./style.js";
import { isSymmetric, TRANSPOSED, TURNS, type Turn, turnedShape, UPRIGHT } from "./turns.js";

/** With no more elves than this, unrelated frames are often the same by chance. */
export const FEW_ELVES = 12;
/** How many frames choose a reading, and how many from a wrong one on are looked at for its footing. */
export const FIRST_FRAMES = 12;
/** A wrong frame with no heading is compared with this many rounds, to see which it was meant to be. */
const GUESSED_ROUNDS = 20;

/** A dump as the chosen reading has it. */
export interface AlignedDump {
  /** Where its first frame starts, and whether all of the first ones have a form that can mean nothing else. */
  start: number;
  isBare: boolean;
  turn: Turn;
  /** The rounds of the frames that fit, and then the first frame that does not, with some that follow it. */
  rounds: number[];
  rest: NumberedFrame[];
}

/** The dump is right if it has neither. */
export interface Footing {
  wrong?: { frame: NumberedFrame; round: number };
  doubt?: Doubt;
}

type DueFrame = NumberedFrame & { round: number };

export function findFooting(dump: AlignedDump, right: RightRounds): Footing {
  const { start, turn, rounds, rest } = dump;
  const [frame] = rest;
  const { count } = right.start;
  if (frame?.doubt) return { doubt: frame.doubt };
  if (turn !== UPRIGHT && isSymmetric(right.start, turn)) {
    const problem =
      `the frames fit best when read as ${turn.name}. But this input looks the same that way, so a program that ` +
      "mixes up its directions would print them too. Check an input that is not symmetric.";
    return { doubt: { start, problem, isRead: true } };
  }
  if (!frame) {
    if (!rounds.some(Boolean)) return { doubt: { start, problem: "the dump shows only the initial state." } };
    const mayBeChance = count <= FEW_ELVES / 3 && !dump.isBare && Math.min(rounds.length, right.last) < 3;
    return mayBeChance ? { doubt: { start, problem: "so few elves could be read in other ways." } } : {};
  }

  const shown = rest.map(({ shape, doubt }) => (shape.count === count && !doubt ? findRound(shape, right) : undefined));
  // A few elves may come to look like another round by chance, and then a later frame is like none.
  if (shown[0] !== undefined && (count > FEW_ELVES || !shown.includes(undefined))) {
    const place = frame.round === undefined ? `follows round ${rounds.at(-1)}` : `is numbered as round ${frame.round}`;
    const problem = `this frame ${place}, and is a right picture of round ${shown[0]}. Check the numbering of your rounds.`;
    return { doubt: { start: frame.start, problem, isRead: true } };
  }

  const round = frame.round ?? guessRound(frame.shape, rounds, right);
  const due = rest.map((it, at) => ({ ...it, round: it.round ?? round + at }));
  const matched = count > FEW_ELVES ? [...rounds, ...shown.filter((it) => it !== undefined)] : rounds;
  const objection = findObjection(due, matched, dump, right);
  if (!objection) return { wrong: { frame, round } };
  const { width, height } = frame.shape.bounds;
  const seen = `this frame has ${frame.shape.count} elves in a box of ${width}×${height}, and the input has ${count}.`;
  return { doubt: { start: frame.start, problem: `${seen} ${objection}` } };
}

/** Why the first of these frames may not be called wrong. `matched` are the rounds that the reading gets right. */
function findObjection(frames: DueFrame[], matched: number[], { rounds, turn }: AlignedDump, right: RightRounds) {
  const [frame] = frames;
  const last = rounds.at(-1) ?? 0;
  const { count } = right.start;
  const isFew = count <= FEW_ELVES;
  if (matched.length === 0 && isRunOfPart(frame, right.start)) return undefined;
  if (mayLackElves(frames, right, matched)) return "The frames may not show them all.";

  // With few elves, one of the eight turns often gets a frame or two right by chance.
  const isEstablished = matched.length > (isFew && turn !== UPRIGHT ? 2 : 0);
  // The last frame may have been cut short with the program.
  const areWhole = frames.every(({ doubt }, at) => !doubt || at === frames.length - 1);
  const hasPlainForm = areWhole && (!isFew || (frame.isBare && (turn === UPRIGHT || turn === TRANSPOSED)));
  const hasUnclearEnd = frame.isCutByCount && (frame.above?.isSure || !areWhole);
  if (hasUnclearEnd || !(isEstablished || hasPlainForm)) return "It could be read in other ways.";

  const keepsCount = areWhole && frames.every(({ shape, doubt }) => doubt || shape.count === count);
  const isFaultyRound =
    (isEstablished && keepsCount && frame.round > last) ||
    (isVersionOfRound(frame, last, right, isEstablished) && (isClose(frame, right) || areSteps(frames)));
  if (!isFaultyRound) return "It is like no round of this input.";
  return !isEstablished && mayBeOtherInput(frames, turn, right) ? "It may be from a run of another input." : undefined;
}

/** Whether a frame is too like its round to be unrelated. */
function isClose({ shape, round }: DueFrame, right: RightRounds): boolean {
  return right.start.count > FEW_ELVES && isAlike(shape, right.after(round));
}

/** The round that a wrong frame with no heading was most likely meant to show. */
export function guessRound(shape: Shape, rounds: number[], right: RightRounds): number {
  const last = rounds.at(-1) ?? -1;
  const pace = rounds.length > 1 ? Math.max(1, last - rounds[rounds.length - 2]) : 1;
  let expected = Math.max(1, last + pace);
  if (right.start.count <= FEW_ELVES || (pace === 1 && rounds.length > 1)) return expected;

  // A frame that has spread much further than that round is of a later one.
  const spread = ({ bounds }: Shape) => bounds.width + bounds.height;
  if (spread(shape) > spread(right.after(expected)) + 4 && !isAlike(shape, right.after(expected))) {
    while (expected < last + GUESSED_ROUNDS && spread(right.after(expected)) < spread(shape)) expected++;
  }

  // Keep to the dump's pace, unless another round is far closer.
  const errorAt = (round: number) => 1 - likeness(shape, right.after(round));
  let best = { round: expected, error: errorAt(expected) / 2 };
  for (let round = last + 1; round <= last + GUESSED_ROUNDS && best.error > 0.01; round++) {
    const error = errorAt(round);
    if (error < best.error) best = { round, error };
  }
  return best.round;
}

/** Whether a right program could have printed these frames, in too small a window or by listing only some elves. */
function mayLackElves(frames: DueFrame[], right: RightRounds, matched: number[]): boolean {
  const [{ shape, window, round }, next] = frames;
  const { count } = right.start;
  if (shape.count >= count) return false;
  // Something may have split one frame in two.
  if (next && !next.above && shape.count + next.shape.count <= count) return true;
  if (window)
    return frames
      .slice(0, count <= FEW_ELVES && matched.length === 0 ? 1 : undefined)
      .every((frame) => frame.doubt || isCutOff(frame, right.after(frame.round)));
  if (count > FEW_ELVES && (matched.some(Boolean) || !next)) return false;
  const isPartOf = (frame: DueFrame, back: number) => likeness(frame.shape, right.after(frame.round - back)) === 1;
  const isShortened = round > 0 && frames.every((frame) => frame.shape.count === shape.count) && isPartOf(frames[0], 0);
  return isShortened || [0, 1].some((back) => frames.every((frame) => isPartOf(frame, back)));
}

/** Whether a picture shows just those of some elves that stand inside its window. */
export function isCutOff({ shape, window }: PrintedFrame, elves: Shape): boolean {
  if (!window || shape.count === 0) return false;
  const xy = positionsOf(elves);
  return bestOffsets(shape, [elves]).some((offset) => {
    if (countShared(shape, elves, offset) < shape.count) return false;
    let inside = 0;
    for (let at = 0; at < xy.length; at += 2)
      inside += Number(contains(window, xy[at] - offset.x, xy[at + 1] - offset.y));
    return inside === shape.count;
  });
}

/** Whether a frame is much like its round, or the elves could have walked there from the `last` right one. */
export function isVersionOfRound(
  { shape, round }: DueFrame,
  last: number,
  right: RightRounds,
  isEstablished: boolean,
): boolean {
  const { count } = right.start;
  const elves = right.after(round);
  if (isEstablished ? shape.count > 2 * count : shape.count > count || shape.count < count / 2) return false;
  if (isAlike(shape, elves)) return true;
  if (round === last + 1) return isStepFrom(shape, right.after(last), shape.count >= count);
  const { width, height } = elves.bounds;
  const sizeError = Math.abs(shape.bounds.width - width) + Math.abs(shape.bounds.height - height);
  return round > last && sizeError <= 2 + (width + height) / 5 && (isEstablished || shape.count === count);
}

/** Unrelated elves overlap as much as they are dense, and by chance somewhat more: the fewer they are, the more. */
function isAlike(frame: Shape, elves: Shape): boolean {
  const density = elves.count / (elves.bounds.width * elves.bounds.height);
  return likeness(frame, elves) >= Math.min(0.9, density + 0.15 + 2 / Math.sqrt(elves.count));
}

/** Whether every elf of a frame stands on or next to one of `elves`, and if asked, the other way round too. */
function isStepFrom(frame: Shape, elves: Shape, bothWays = false): boolean {
  const xy = positionsOf(elves);
  const steps = [0, 0, -1, 0, 1, 0, 0, -1, 0, 1];
  const reached = new Int32Array(5 * xy.length).map((_, at) => xy[2 * Math.floor(at / 10) + (at % 2)] + steps[at % 10]);
  return likeness(frame, shapeOf(reached)) === 1 && (!bothWays || isStepFrom(elves, frame));
}

/** Whether each frame of a next round has no more elves than the one before, and all within a step of those. */
function areSteps(frames: DueFrame[]): boolean {
  return frames.slice(1).every(({ shape, round, doubt, isCutByCount }, at) => {
    const before = frames[at];
    if (doubt || before.doubt || round !== before.round + 1) return true;
    if (isCutByCount && shape.count !== before.shape.count) return true;
    return shape.count <= before.shape.count && isStepFrom(shape, before.shape, shape.count === before.shape.count);
  });
}

/** Whether a frame is the right round for this input less a first or last row or column, which a program may not read. */
function isRunOfPart({ shape, round }: DueFrame, start: Shape): boolean {
  if (shape.count >= start.count || shape.count <= FEW_ELVES / 2) return false;
  const xy = positionsOf(start);
  const { x, y, width, height } = start.bounds;
  return [x, y, x + width - 1, y + height - 1].some((edge, side) => {
    const part = shapeOf(xy.filter((_, at) => xy[(at & ~1) + (side % 2)] !== edge));
    return part.count === shape.count && isSameShape(new RightRounds(part).after(round), shape);
  });
}

/** Whether these frames are as well explained by a right run of another input. `turn` has been applied to them. */
function mayBeOtherInput(frames: DueFrame[], turn: Turn, right: RightRounds): boolean {
  const [{ shape, round, above, window }] = frames;
  const elves = right.after(round);
  const isNear = isClose(frames[0], right);
  // Taking several elves from an input would have changed what others do.
  if (isNear && round > 0 && shape.count < elves.count - 1 && likeness(shape, elves) === 1) return false;
  if (frames.length === 1) return round === 0 || (!isNear && (shape.count !== elves.count || (round === 1 && !above)));
  const turns = turnsFollowingRules(frames, above?.isSure ? [round] : [0, 1, round]);
  // A program that mixes up its directions follows the rules too, but only when its frames are turned.
  const mayMixUp = turn === UPRIGHT && shape.count === elves.count && (window || elves.count > FEW_ELVES);
  return isNear || mayMixUp ? turns.includes(UPRIGHT) : turns.length > 0;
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
