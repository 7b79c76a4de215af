import { search } from "../../judge/search/search.js";
import type { Kata, MinesEvidence } from "../compare.js";
import { findFormatFault } from "./format.js";
import { minesMistakes } from "./index.js";
import { type MinesRule, RIGHT } from "./rule.js";

export function diagnoseMines(runs: readonly MinesEvidence[]) {
  const { mistakes } = search(minesMistakes, runs);
  const rivals = mistakes.length > 0 && mistakes[0].certainty !== "proven" ? [RIGHT] : [];
  return { mistakes: [...mistakes, ...runs.flatMap(findFormatFault).slice(0, 1)], rivals };
}

export const predict = (_rule: MinesRule, { expected }: Kata) => expected;
