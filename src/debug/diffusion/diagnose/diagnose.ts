import { search } from "../../judge/search/search.js";
import type { Evidence } from "../evidence.js";
import { diffusionMistakes } from "../mistakes/index.js";

export function diagnose(runs: readonly Evidence[]) {
  return { ...search(diffusionMistakes, runs), rivals: [] as { hypothesis: { anySequence: boolean } }[] };
}
