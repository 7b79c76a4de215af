// Reads the rounds that a person's program printed, in whichever way it printed them:
//
//   lines.ts      text → lines and their headings
//   styles/       lines → frames, in each reading that a style suggests
//   numbering.ts  frames → the round that each should show, which ../align.ts holds against the right run
//   choose.ts     the reading that explains the first frames best
//   footing/      right, wrong or cannot tell

import { InputError } from "../../../core/errors.js";
import { type GridInput, toText } from "../../../text/bytes.js";
import { errorAt, findLine } from "../../../text/input-errors.js";
import { joinItems } from "../../../text/lists.js";
import { align, type Frame } from "../align.js";
import type { DiffusionInput } from "../evidence.js";
import { PRINTER_ADVICE } from "../printer.js";
import { RightRounds } from "../right-rounds.js";
import { shapeOf } from "../shape.js";
import { type Candidate, chooseReading, FIRST_FRAMES, take } from "./choose.js";
import { findDoubt } from "./footing/footing.js";
import { type DueFrame, type NumberedFrame, withDueRounds } from "./numbering.js";
import type { Doubt } from "./styles/style.js";
import { turnedFrame, UPRIGHT } from "./turns.js";

/** A diagnosis gets the first frames, up to this many or this many elves in all, and the first wrong one. */
const KEPT = { frames: 2000, elves: 1_000_000 };

/** A dump that is right or wrong. */
export interface Dump {
  right: RightRounds;
  /** How many frames it has, and those that are kept for a diagnosis. */
  length: number;
  frames: Frame[];
  rightRounds: number[];
  wrong: (DueFrame & { line: number }) | undefined;
  headingOffset: number;
  /** Sentences on how it was read, where that is not plain. */
  notes: string[];
}

/** Throws an `InputError` that says what was seen, unless there is a footing for a verdict. */
export function readDump(dump: GridInput, { start }: DiffusionInput): Dump {
  const text = toText(dump, "dump");
  if (text.includes("\0")) throw errorAt(text, text.indexOf("\0"), "this is not text.");
  const right = new RightRounds(shapeOf(start.positions()));
  const choice = chooseReading(joinItems(text, true), right);
  if (!choice)
    throw cannotTell(text, { start: 0, problem: "the dump holds no picture, list of coordinates or list of moves." });

  const { reading, turn, numbering, first } = choice;
  const { length, frames, rounds, rest } = readAll(choice, right);
  const due = withDueRounds(rest, rounds, right);
  const doubt = findDoubt({ right, turn, first, rounds, rest: due });
  const notes = reading.name ? [`Each frame was read as ${reading.name}.`] : [];
  if (doubt) {
    const before = rest.length > 0 && rounds.some(Boolean) ? ["The frames before it are right."] : [];
    throw cannotTell(text, { ...doubt, problem: [doubt.problem, ...before, ...notes].join(" ") });
  }
  if (turn !== UPRIGHT) notes.push(`The frames were read as ${turn.name}.`, "Here x grows east and y grows south.");
  const wrong = due[0] && { ...due[0], line: findLine(text, due[0].start).line };
  return { right, length, frames, rightRounds: rounds, wrong, headingOffset: numbering.offset, notes };
}

/** As `readDump`, for output that need not hold any frames. Undefined unless it has two or more, and a verdict. */
export function findDump(output: GridInput, input: DiffusionInput): Dump | undefined {
  try {
    const dump = readDump(output, input);
    return dump.length > 1 ? dump : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function cannotTell(text: string, { start, problem, isRead }: Doubt): InputError {
  const { message, line, column } = errorAt(text, start, problem);
  const advice = `\nSo moorefield cannot tell whether the dump is right.\n${PRINTER_ADVICE}`;
  return new InputError(isRead ? message : message + advice, line, column);
}

/** Reads on to the end of the dump. `rest` is the first frame that does not fit, and some that follow it. */
function readAll({ first, unread, turn, numbering }: Candidate, right: RightRounds) {
  const mostKept = Math.max(3, Math.min(KEPT.frames, KEPT.elves / right.start.count));
  const frames: Frame[] = [];
  const rest: NumberedFrame[] = [];
  let length = 0;
  function read(): NumberedFrame | undefined {
    const [printed] = length < first.length ? [first[length]] : take(unread, 1).map((it) => turnedFrame(it, turn));
    if (!printed) return undefined;
    const frame = { ...printed, round: numbering.roundOf(printed) };
    if (++length <= mostKept && !frame.doubt) frames.push(frame);
    return frame;
  }
  function* untilDoubt(): Generator<NumberedFrame> {
    for (let frame = read(); frame; frame = read()) {
      if (frame.doubt) return void rest.push(frame);
      yield frame;
    }
  }

  const { rounds, misfit } = align(untilDoubt(), right);
  if (misfit) rest.push(misfit);
  if (misfit && length > mostKept) frames.push(misfit);
  for (let frame = read(); frame; frame = read()) if (rest.length < FIRST_FRAMES) rest.push(frame);
  return { length, frames, rounds, rest };
}
