// A sample of what test/quality/styles.test.ts tries at length.

import { expect, test } from "vitest";
import { EXAMPLE } from "../../../helpers.js";
import { LISTS, MIXES, MOVES, PICTURES } from "../../../learners/printers.mjs";
import { compared, runOf } from "./verdicts.js";

const { frames, round } = runOf(EXAMPLE, "rotation modulo 3");

test.each(Object.entries({ ...PICTURES, ...LISTS, ...MOVES, ...MIXES }))(
  "%s: the right rounds are right, up to the first wrong one",
  (_, print) => {
    const { firstWrongRound, dump } = compared(EXAMPLE, print(frames.slice(0, round + 1)));
    expect([firstWrongRound, dump.rightRounds.filter(Boolean)]).toEqual([4, [1, 2, 3]]);
  },
);
