import binary from "kernels/solver";
import { borrowWorkspace } from "../../../wasm/workspace.js";
import { MINE, UNKNOWN, type VisibleBoard } from "../cells.js";
import { Knowledge } from "../knowledge.js";
import { BYTE_COST, type CountPlan, type SolverEngine } from "./engine.js";

const FAILURES = [undefined, "impossible", "over budget"] as const;

export const wasmEngine: SolverEngine = { readClues, count };

/** In memory: a list with room for every clue, the cells as shown, and the kernel's five planes. */
function readClues(visible: VisibleBoard): Knowledge {
  const { width, height, cells } = visible;
  const knowledge = new Knowledge(visible);
  const size = knowledge.state.length;
  const listBytes = cells.length * Int32Array.BYTES_PER_ELEMENT;
  const { kernels, start, bytes } = borrowWorkspace(binary, listBytes + cells.length + 5 * size);
  const shown = start + listBytes;
  const planes = shown + cells.length;
  bytes.set(cells, shown);
  kernels.settleCells(shown, width, height, planes, size);
  knowledge.load(bytes.subarray(planes, planes + 3 * size), kernels.countCells(UNKNOWN), kernels.countCells(MINE));
  for (const clue of new Int32Array(bytes.buffer, start, kernels.listClues(start))) knowledge.addClue(clue);
  return knowledge;
}

/** In memory: two results for each group, the plan, and what the budget pays for. */
function count({ groups, words }: CountPlan, odds: number, budget: number): ReturnType<SolverEngine["count"]> {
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
}
