import binary from "kernels/solver";
import { borrowWorkspace } from "../../../wasm/workspace.js";
import { BYTE_COST, type Counter } from "./engine.js";

const FAILURES = [undefined, "impossible", "over budget"] as const;

/** In memory: two results for each group, the plan, and what the budget pays for. */
export const count: Counter = ({ groups, words }, odds, budget) => {
  const resultBytes = 2 * groups * Float64Array.BYTES_PER_ELEMENT;
  const { kernels, start, bytes } = borrowWorkspace(binary, resultBytes + words.byteLength + budget / BYTE_COST);
  const { buffer } = bytes;
  new Int32Array(buffer, start + resultBytes, words.length).set(words);
  const failure = FAILURES[kernels.countWays(start + resultBytes, groups, odds, budget)];
  if (failure) return failure;

  const fewest = kernels.fewestMines();
  const length = kernels.mostMines() - fewest + 1;
  return {
    ways: new Float64Array(buffer, kernels.totalWays(), length),
    fewest,
    exponent: kernels.totalExponent(),
    weights: new Float64Array(buffer, kernels.totalWeights(), length),
    weigh: () => ({
      leastTotal: kernels.weighGroups(start),
      minesAndFree: new Float64Array(buffer, start, 2 * groups),
    }),
  };
};
