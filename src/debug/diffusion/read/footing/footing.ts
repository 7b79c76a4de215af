// The three rules for a verdict, as docs/dumps.md states them:
//
//   right        the reading is established, and each frame is its round
//   wrong        the reading is established, and a frame is a faulty version of its round that no right program prints
//   cannot tell  anything else

import { findRound } from "../../align.js";
import type { Doubt } from "../styles/style.js";
import { isSymmetric, TRANSPOSED, UPRIGHT } from "../turns.js";
import { type AlignedDump, countPlayed, fitsBeyondChance, isStep, isWalk, keepsCount, nearlyFits } from "./aligned.js";
import { isRunOfMisreadInput, mayBeOtherInput } from "./other-input.js";
import { mayLackElves, mayLackRows } from "./partial.js";
import { FEW_ELVES, growthOf } from "./resemblance.js";

/** What keeps a frame that does not fit from being called wrong. The first that holds is told. */
const OBJECTIONS: [holds: (dump: AlignedDump) => boolean, reason: string][] = [
  [mayLackElves, "The frames may not show them all."],
  [mayLackRows, "It is right but for the rows that have no elf. Are those left out?"],
  [(dump) => !isEstablished(dump), "It could be read in other ways, or be of another input."],
  [(dump) => !isFaultyRound(dump), "It is like no round of this input."],
  [mayBeOtherInput, "It may be from a run of another input. Print the initial state too."],
];

/** Why no verdict can be given. With no doubt, the dump is wrong at the first frame that does not fit, or else right. */
export function findDoubt(dump: AlignedDump): Doubt | undefined {
  const { right, turn, first, rounds, rest } = dump;
  const [{ start }, frame] = [first[0], rest.at(0)];
  if (frame?.doubt) return frame.doubt;
  if (turn !== UPRIGHT && isSymmetric(right.start, turn)) {
    const problem =
      `the frames fit best when read as ${turn.name}. But this input looks the same that way, so a program that ` +
      "mixes up its directions would print them too. Check an input that is not symmetric.";
    return { start, problem, isRead: true };
  }
  if (frame) return findMisnumbering(dump) ?? findObjection(dump);
  if (!rounds.some(Boolean)) return { start, problem: "the dump shows only the initial state." };
  return isEstablished(dump) ? undefined : { start, problem: "so few elves could be read in other ways." };
}

/** Whether the frames have surely been read as they were meant. */
function isEstablished(dump: AlignedDump): boolean {
  const { right, turn, first, rounds, rest } = dump;
  if (fitsBeyondChance(dump)) return true;
  // What cannot be read in the next frame may have been misread in this one.
  if (rest[1]?.doubt) return false;
  // Lists often give the row first.
  const isUsualTurn = turn === UPRIGHT || (turn === TRANSPOSED && !first[0].window);
  const isBare = isUsualTurn && first.every((frame) => frame.isBare);
  const hasCount = keepsCount(dump) && (first.length > 1 || isBare);
  if (right.start.count > FEW_ELVES) return hasCount || nearlyFits(dump);
  // For a few elves, any one of these three signs may be chance.
  const signs = [isBare, hasCount, rounds.length > 0].filter(Boolean);
  return signs.length >= 2 && isUsualTurn && !rest[0]?.isCutByCount;
}

/** Whether the first frame that does not fit could come from a faulty run of this input. */
function isFaultyRound(dump: AlignedDump): boolean {
  const { right, rest } = dump;
  const [{ shape, window, round }] = rest;
  // A frame of far more or fewer elves, in a box of another size, is some other text or run.
  const isFar = Math.abs(Math.log2(shape.count / right.start.count)) > 1;
  if (isFar && growthOf(shape, right.after(round)) > 2) return false;
  // Once elves have been seen to move rightly, they may also jump, or turn up twice.
  if (fitsBeyondChance(dump) && countPlayed(dump) > 0) return keepsCount(dump) || nearlyFits(dump) || isStep(dump);
  // A list that lacks elves may never have been meant to hold them all, so its later frames must bear it out.
  const isWhole = window ? shape.count <= right.start.count : shape.count === right.start.count;
  return isWhole && nearlyFits(dump) ? isStep(dump) : isWalk(dump);
}

function findMisnumbering({ right, rounds, rest }: AlignedDump): Doubt | undefined {
  const { count } = right.start;
  const shown = rest.map(({ shape, doubt }) => (shape.count === count && !doubt ? findRound(shape, right) : undefined));
  // A few elves may come to look like another round by chance, and then a later frame is like none.
  if (shown[0] === undefined || (count <= FEW_ELVES && shown.includes(undefined))) return undefined;
  const [{ start, round, isGuessed }] = rest;
  const place = isGuessed ? `follows round ${rounds.at(-1)}` : `is numbered as round ${round}`;
  const problem = `this frame ${place}, and is a right picture of round ${shown[0]}. Check the numbering of your rounds.`;
  return { start, problem, isRead: true };
}

function findObjection(dump: AlignedDump): Doubt | undefined {
  const objection = OBJECTIONS.find(([holds]) => holds(dump));
  if (!objection || isRunOfMisreadInput(dump)) return undefined;
  const [{ start, shape }] = dump.rest;
  const seen = `${shape.count} elves in a box of ${shape.bounds.width}×${shape.bounds.height}`;
  return { start, problem: `this frame has ${seen}, and the input has ${dump.right.start.count}. ${objection[1]}` };
}
