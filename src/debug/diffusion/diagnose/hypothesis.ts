import { PUZZLE, type Rule } from "../replay/rule.js";
import type { Slip } from "./slip.js";

/** A whole program: the right one, but for some slips. */
export interface Hypothesis {
  slips: Slip[];
  /** The bits that it takes to pick it out of all programs. */
  cost: number;
  /** How it plays each part. Hypotheses that play alike share the object, so that it is replayed once. */
  rule1: Rule;
  rule2: Rule;
  /** How it counts each part, if wrongly. */
  part1: Slip["part1"];
  part2: Slip["part2"];
  anySequence: boolean;
}

export const RIGHT: Hypothesis = {
  slips: [],
  cost: 0,
  rule1: PUZZLE,
  rule2: PUZZLE,
  part1: undefined,
  part2: undefined,
  anySequence: false,
};

export function withSlip(base: Hypothesis, slip: Slip): Hypothesis {
  const rule2 = slip.rule ? changed(base.rule2, slip.rule) : base.rule2;
  return {
    slips: [...base.slips, slip],
    cost: base.cost + Math.log2(slip.oneIn),
    rule1: slip.rule && !slip.onlyPart2 ? rule2 : base.rule1,
    rule2,
    part1: slip.part1 ?? base.part1,
    part2: slip.part2 ?? base.part2,
    anySequence: base.anySequence || slip.anySequence === true,
  };
}

/** A second wall does not replace the first: each side ends at the nearer one. */
function changed(rule: Rule, change: Partial<Rule>): Rule {
  const [first, second] = [rule.wall, change.wall];
  if (!first || !second) return { ...rule, ...change };
  const margins = first.margins.map((margin, side) => Math.min(margin, second.margins[side]));
  return { ...rule, ...change, wall: { ...second, margins } };
}

/** How a hypothesis stands up to a run. */
export interface Verdict {
  /** The evidence for it, which is -Infinity if it is refuted. */
  bits: number;
  /** Whether it was seen to give the run's output. */
  reproduces: boolean;
  /** Whether some of the output could not be tested. */
  partly: boolean;
}

export const REFUTED: Verdict = { bits: -Infinity, reproduces: false, partly: false };
export const UNTESTED: Verdict = { bits: 0, reproduces: false, partly: true };
