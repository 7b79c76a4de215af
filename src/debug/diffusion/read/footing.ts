// The three rules for a verdict, as docs/dumps.md states them:
//
//   right        every frame is wholly accounted for, and shows its round
//   wrong        the reading is established, and a frame is a faulty version of its round
//   cannot tell  anything else

import { findRound } from "../align.js";
import type { RightRounds } from "../right-rounds.js";
import type { NumberedFrame } from "./numbering.js";
import { areSteps, type DueFrame, FEW_ELVES, guessRound, isClose, isVersionOfRound } from "./resemblance.js";
import { isRunOfPart, mayBeOtherInput, mayLackElves } from "./right-programs.js";
import type { Doubt } from "./style.js";
import { isSymmetric, TRANSPOSED, type Turn, UPRIGHT } from "./turns.js";

/** A dump as the chosen reading has it. */
export interface AlignedDump {
  /** Where its first frame starts, and whether all of the first ones have a form that can mean nothing else. */
  start: number;
  isBare: boolean;
  /** Whether only the number of elves told where one of the first ones ends. */
  isCutByCount: boolean;
  /** Whether it is drawn as the puzzle draws it. */
  isPlain: boolean;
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
    const mayBeChance =
      count <= (turn === UPRIGHT ? FEW_ELVES / 3 : FEW_ELVES) &&
      !dump.isBare &&
      Math.min(rounds.length, right.last) < 3;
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
function findObjection(
  frames: DueFrame[],
  matched: number[],
  { rounds, turn, isCutByCount, isPlain }: AlignedDump,
  right: RightRounds,
) {
  const [frame] = frames;
  const last = rounds.at(-1) ?? 0;
  const { count } = right.start;
  const isFew = count <= FEW_ELVES;
  const isReadShort = matched.length === 0 && (!isFew || turn === UPRIGHT) && isRunOfPart(frame, right.start);
  if ((frame.window || isFew || !isReadShort) && mayLackElves(frames, right, matched))
    return "The frames may not show them all.";
  if (isReadShort) return undefined;

  // With few elves, one of the eight turns often gets a frame or two right by chance.
  const isEstablished = matched.length > (isFew && turn !== UPRIGHT ? 2 : 0);
  // The last frame may have been cut short with the program.
  const areWhole = frames.every(({ doubt }, at) => !doubt || at === frames.length - 1);
  const keepsCount = areWhole && frames.every(({ shape, doubt }) => doubt || shape.count === count);
  // A reading that gets nothing right must make up for it: by its form, by having every elf, or by a close likeness.
  const { round, below } = frames[frames.length - 1];
  const leavesOutRounds = frames.length < 3 && below !== undefined && below.round > round;
  const isUsual = frame.isBare && (turn === UPRIGHT || turn === TRANSPOSED);
  // With other glyphs than "#" and ".", the few cells taken for elves may be the ground. And a single column may be
  // one cell of each wider row, as in "[ ] [#] [ ]".
  const isSurePicture = isPlain && !(frame.window?.width === 1 && frame.window.height === frame.shape.count);
  const isConvincing = isFew
    ? isUsual &&
      (isSurePicture || !frame.window) &&
      !leavesOutRounds &&
      (keepsCount || frame.round <= 1) &&
      (keepsCount || isCropped(frame))
    : isUsual || (keepsCount && frames.length > 1) || isClose(frame, right);
  const hasUnclearEnd =
    (frame.isCutByCount && (frame.above?.isSure || !areWhole)) || (isFew && isCutByCount && matched.length <= 2);
  if (hasUnclearEnd || !(isEstablished || (areWhole && isConvincing))) return "It could be read in other ways.";

  // A list that lacks elves may be of the movers alone, so a close likeness is not enough.
  const mayBePart = !frame.window && !isEstablished && frame.shape.count < count;
  const isFaultyRound =
    (isEstablished && keepsCount && frame.round > last) ||
    (isVersionOfRound(frame, last, right, isEstablished) &&
      ((isClose(frame, right) && !mayBePart) || areSteps(frames)));
  if (!isFaultyRound) return "It is like no round of this input.";
  // A misreading of a few elves may get a round or two right by chance, but it seldom keeps their number.
  const mayBeChance = isFew && !matched.includes(0) && new Set(matched).size <= 2;
  if (mayBeChance && !keepsCount && !isPlain) return "It could be read in other ways.";
  return !isEstablished && mayBeOtherInput(frames, turn, right) ? "It may be from a run of another input." : undefined;
}

/** Whether a picture is drawn just large enough for its elves, and so is no window that others could have left. */
function isCropped({ window, shape: { bounds } }: DueFrame): boolean {
  return window?.width === bounds.width && window.height === bounds.height;
}
