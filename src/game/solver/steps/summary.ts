// Joins the reasons of a hint's steps into one of limited length.

import type { Point } from "../../../core/geometry.js";
import { LEVELS, type Level } from "../../options.js";
import { amount, nameCells } from "../words.js";
import type { Step } from "./reasons.js";

const LONGEST_REASON = 699;
/** A summary names the mines of the steps that it stands for, if they are no more than this. */
const MOST_MINES_NAMED = 4;

/**
 * Skips the steps whose mines are flagged. If the rest are too long, it sums up the easy ones, then the medium ones too,
 * and at worst all but the last.
 */
export function joinReasons(
  steps: Step[],
  levels: Level[],
  isFlagged: (point: Point) => boolean,
  wrongFlags: Point[],
): string {
  function join(summed: readonly Level[], isBrief: boolean): string {
    const skipped: Point[] = [];
    let told = "";
    for (let at = 0; at < steps.length - 1 && told.length <= LONGEST_REASON; at++) {
      const { mines, reason } = steps[at];
      if (summed.includes(levels[at])) skipped.push(...mines.filter((mine) => !isFlagged(mine)));
      else if (!mines.every(isFlagged)) told += `${reason} `;
    }
    return sumUp(skipped, isBrief) + told + steps[steps.length - 1].reason + warnOfFlags(wrongFlags, isBrief);
  }

  for (let summed = 0; summed < LEVELS.length; summed++) {
    const reason = join(LEVELS.slice(0, summed), false);
    if (reason.length <= LONGEST_REASON) return reason;
  }
  return join(LEVELS, true);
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
