// Joins the reasons of a hint's steps into one of limited length.

import type { Point } from "../../../core/geometry.js";
import { amount, nameCells } from "../words.js";
import type { Step } from "./reasons.js";

const LONGEST_REASON = 699;
/** A summary names the mines of the steps that it stands for, if they are no more than this. */
const MOST_MINES_NAMED = 4;

/** Skips the steps whose mines are flagged. If the rest are too long, it sums up those of one clue, or all but the last. */
export function joinReasons(steps: Step[], isFlagged: (point: Point) => boolean, wrongFlags: Point[]): string {
  const last = steps[steps.length - 1];
  const earlier = steps.filter((step) => step !== last && !step.mines.every(isFlagged));

  function join(isTold: (step: Step) => boolean, isBrief: boolean): string {
    const skipped: Point[] = [];
    let told = "";
    for (const step of earlier) {
      if (isTold(step)) told += `${step.reason} `;
      else for (const mine of step.mines) if (!isFlagged(mine)) skipped.push(mine);
    }
    return sumUp(skipped, isBrief) + told + last.reason + warnOfFlags(wrongFlags, isBrief);
  }

  for (const isTold of [() => true, (step: Step) => step.clues.length !== 1, () => false]) {
    const reason = join(isTold, false);
    if (reason.length <= LONGEST_REASON) return reason;
  }
  return join(() => false, true);
}

function sumUp(mines: Point[], isBrief: boolean): string {
  if (mines.length === 0) return "";
  if (isBrief || mines.length > MOST_MINES_NAMED) return `Earlier steps find ${amount(mines.length, "mine")} to flag. `;
  return `Earlier steps find ${mines.length === 1 ? "a mine" : "mines"} at ${nameCells(mines)}. `;
}

function warnOfFlags(flags: Point[], isBrief: boolean): string {
  if (flags.length === 0) return "";
  if (isBrief) return ` ${amount(flags.length, "flag")} ${flags.length === 1 ? "is" : "are"} wrong.`;
  const [noun, verdict] =
    flags.length === 1 ? ["flag", "is wrong: that cell is"] : ["flags", "are wrong: those cells are"];
  return ` The ${noun} at ${nameCells(flags)} ${verdict} safe.`;
}
