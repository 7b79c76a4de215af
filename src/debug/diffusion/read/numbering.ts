// Tells from a dump's headings which round each frame should show.

import { PART_1_ROUNDS } from "../../../diffusion/answers.js";
import { align, type Frame } from "../align.js";
import type { RightRounds } from "../right-rounds.js";
import { isSameShape, likeness } from "../shape.js";
import { FEW_ELVES, isClose, isWithinReach } from "./footing/resemblance.js";
import type { Heading } from "./headings.js";
import type { PrintedFrame } from "./styles/style.js";

export interface HeadedFrame extends PrintedFrame {
  /** The nearest headings, with sure ones taken first. */
  above?: Heading | undefined;
  below?: Heading | undefined;
}

export type NumberedFrame = HeadedFrame & Frame;

/** A frame with the round that it should show, by its heading or else by a guess. */
export type DueFrame = HeadedFrame & { round: number; isGuessed: boolean };

/** A wrong frame with no heading is compared with this many rounds, to see which it was meant to be. */
const GUESSED_ROUNDS = 20;

export interface Numbering {
  roundOf(frame: HeadedFrame): number | undefined;
  /** What is added to the number in a heading. */
  offset: number;
}

export function* withHeadings(items: Iterable<PrintedFrame | Heading>): Generator<HeadedFrame> {
  let frame: HeadedFrame | undefined;
  let above: Heading | undefined;
  for (const item of items) {
    if ("shape" in item) {
      if (frame) yield frame;
      frame = { ...item, above };
      above = undefined;
    } else {
      if (item.isSure || !above?.isSure) above = item;
      if (frame && item.isSure) frame.below ??= item;
    }
  }
  if (frame) yield frame;
}

/** Of the numberings that a dump's first frames allow, takes the first under which most of them are right. */
export function chooseNumbering(frames: HeadedFrame[], right: RightRounds): Numbering {
  const sure = ({ above }: HeadedFrame) => (above?.isSure ? above : undefined);
  const [first] = frames;
  const rounds = frames.flatMap((frame) => sure(frame)?.round ?? []);
  const rises = rounds.some((round, at) => round > rounds[at - 1]);
  // Numbers that never rise count something else, as in "Playing 10 rounds" or "9 rounds left".
  const countsRounds = frames.length <= 2 || rises || rounds.length === 0;
  const places = countsRounds ? [sure, ({ above }: HeadedFrame) => above] : [() => undefined, sure];
  // Headings may stand under their frames. Then none stands above the first, and one follows the last.
  const below = (frame: HeadedFrame) => frame.below;
  const isFirstBare = !sure(first) || sure(first)?.kind === "start";
  if (isFirstBare && first.below) places.splice(frames.every(below) && rises ? 0 : 2, 0, below);

  // A heading that is one too high for the frame above it is simply the heading of the next.
  const numberings = places.flatMap((headingOf) =>
    numberingsOf(frames, headingOf, right).filter(({ offset }) => headingOf !== below || offset >= 0),
  );
  const fitting = numberings.map(
    ({ roundOf }) =>
      align(
        frames.map((frame) => ({ shape: frame.shape, round: roundOf(frame) })),
        right,
      ).rounds.length,
  );
  // One frame may look like the round before by chance, unless it is the whole input and the next round follows.
  const isSure = right.start.count > FEW_ELVES && rounds[1] === rounds[0] + 1;
  const trusted = fitting.map((length, at) => (numberings[at].offset < 0 && length < 2 && !isSure ? 0 : length));
  return numberings[trusted.indexOf(Math.max(...trusted))];
}

/** Programs count rounds from 0 or from 1, and print a round's number above its starting grid or above its last. */
function numberingsOf(
  frames: HeadedFrame[],
  headingOf: (frame: HeadedFrame) => Heading | undefined,
  right: RightRounds,
): Numbering[] {
  const first = frames.find((frame) => (headingOf(frame)?.kind ?? "start") !== "start");
  const round = first && headingOf(first)?.round;
  const shifted = (offset: number, endOffset = offset): Numbering => ({
    offset,
    roundOf(frame) {
      const heading = headingOf(frame);
      return (
        heading && Math.max(0, heading.round + { start: 0, round: offset, "end of round": endOffset }[heading.kind])
      );
    },
  });
  if (!first || round === undefined || round > 2) return [shifted(0)];
  if (round > 0) return frames.length > 1 ? [shifted(0), shifted(-1), shifted(-1, 0)] : [shifted(0)];
  const isLikeStart =
    isClose(first.shape, right.start) && likeness(first.shape, right.start) >= likeness(first.shape, right.after(1));
  const fromZero = [shifted(1), shifted(0, 1)];
  return isLikeStart || isSameShape(first.shape, right.start) ? [shifted(0), ...fromZero] : [...fromZero, shifted(0)];
}

/** Gives a round to each frame that follows the last right one. */
export function withDueRounds(frames: NumberedFrame[], rounds: number[], right: RightRounds): DueFrame[] {
  let round = rounds.at(-1) ?? 0;
  return frames.map((frame, at) => {
    round = frame.round ?? (at > 0 || frame.doubt ? round + 1 : guessRound(frames, rounds, right));
    return { ...frame, round, isGuessed: frame.round === undefined };
  });
}

/** The round that the first of some wrong frames was most likely meant to show, since it has no heading. */
function guessRound([{ shape }, next, third]: NumberedFrame[], rounds: number[], right: RightRounds): number {
  const last = rounds.at(-1) ?? 0;
  if (rounds.length === 0 && next && (next.round === 1 || isSameShape(next.shape, right.after(1)))) return 0;
  const pace = rounds.length > 1 ? Math.max(1, last - rounds[rounds.length - 2]) : 1;
  // Many programs print only the grid that part 1 measures, and perhaps the last.
  const isAlone = !third && last === 0 && !isWithinReach(shape, right.start, 1);
  const usual = isAlone ? PART_1_ROUNDS : last + pace;
  if (right.start.count <= FEW_ELVES || (pace === 1 && rounds.length > 1)) return usual;

  // Another round is taken only if it is far closer.
  const errorAt = (round: number) => 1 - likeness(shape, right.after(round));
  let best = { round: usual, error: errorAt(usual) / 2 };
  for (let round = last + 1; round <= last + GUESSED_ROUNDS && best.error > 0.01; round++) {
    const error = errorAt(round);
    if (error < best.error) best = { round, error };
  }
  return best.round;
}
