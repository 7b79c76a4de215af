// Joins the reasons of a hint's steps into one of limited length.

import type { Point } from "../../../core/geometry.js";
import { counted } from "../../../core/words.js";
import { LEVELS, type Level } from "../../options.js";
import { nameCells } from "../words.js";
import { briefReason } from "./reasons.js";
import type { Step } from "./step.js";

const LONGEST_REASON = 699;
/** A summary names the mines of the steps that it stands for, if they are no more than this. */
const MOST_MINES_NAMED = 4;

export function levelOf({ kind, clues }: Step): Level {
  if (kind === "pair") return "medium";
  return kind === "suppose" || kind === "search" || (kind === "total" && clues.length > 0) ? "hard" : "easy";
}

/**
 * Skips the steps whose mines are flagged. If the rest are too long, it sums up the easy ones, then the medium ones too,
 * and at worst all but the last. A count of the mines comes first, since the steps before it are about the whole board.
 */
export function joinReasons(steps: Step[], isFlagged: (point: Point) => boolean, wrongFlags: Point[]): string {
  const last = steps[steps.length - 1];
  const count = steps.findIndex((step) => step.left);
  /** `summed` is how many of the levels to sum up. */
  function join(summed: number, isBrief: boolean, ending: string): string {
    const skipped: Point[] = [];
    let told = "";
    for (let at = 0; at < steps.length - 1 && told.length <= LONGEST_REASON; at++) {
      const step = steps[at];
      if (at < count || LEVELS.indexOf(levelOf(step)) < summed) {
        for (const mine of step.mines) if (!isFlagged(mine)) skipped.push(mine);
      } else if (!step.mines.every(isFlagged)) told += `${step.reason} `;
    }
    told += ending;
    if (skipped.length > 0) {
      const mines = sumUp(skipped, isBrief);
      told =
        count < 0
          ? `Earlier steps find ${mines}. ${told}`
          : `${told} This rests on earlier steps, which find ${mines}.`;
    }
    return told + warnOfFlags(wrongFlags, isBrief);
  }

  for (let summed = 0; summed <= LEVELS.length; summed++) {
    const reason = join(summed, summed === LEVELS.length, last.reason);
    if (reason.length <= LONGEST_REASON) return reason;
  }
  return join(LEVELS.length, true, briefReason(last));
}

function sumUp(mines: Point[], isBrief: boolean): string {
  if (isBrief || mines.length > MOST_MINES_NAMED) return `${counted(mines.length, "mine")} to flag`;
  return `${mines.length === 1 ? "a mine" : "mines"} at ${nameCells(mines)}`;
}

function warnOfFlags(flags: Point[], isBrief: boolean): string {
  if (flags.length === 0) return "";
  if (isBrief) return ` ${counted(flags.length, "flag is", "flags are")} wrong.`;
  const [noun, verdict] =
    flags.length === 1 ? ["flag", "is wrong: that cell is"] : ["flags", "are wrong: those cells are"];
  return ` The ${noun} at ${nameCells(flags)} ${verdict} safe.`;
}
