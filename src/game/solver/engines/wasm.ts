import binary from "kernels/solver";
import { borrowWorkspace } from "../../../wasm/workspace.js";
import { MINE, UNKNOWN } from "../cells.js";
import type { Knowledge } from "../knowledge.js";
import { BYTE_COST, type CountPlan, type SolverEngine } from "./engine.js";

const FAILURES = [undefined, "impossible", "over budget"] as const;

export const wasmEngine: SolverEngine = { read, count };

/** In memory: a list with room for every clue, the cells as shown, and the kernel's six planes. */
function read(knowledge: Knowledge, hidden?: Uint8Array): void {
  const { width, height, cells } = knowledge.visible;
  const { buffer, byteOffset, length: size } = knowledge.state;
  const listBytes = cells.length * Int32Array.BYTES_PER_ELEMENT;
  const { kernels, start, bytes } = borrowWorkspace(binary, listBytes + cells.length + 6 * size);
  const shown = start + listBytes;
  const planes = shown + cells.length;
  bytes.set(cells, shown);
  kernels.readCells(shown, width, height, planes, size);
  if (hidden) kernels.fillCells();
  else kernels.settleCells();
  // Its `state`, `unknown` and `need` lie end to end, as the first three planes do.
  new Uint8Array(buffer, byteOffset, 3 * size).set(bytes.subarray(planes, planes + 3 * size));
  knowledge.unknownCount += kernels.countCells(UNKNOWN);
  knowledge.minesLeft -= kernels.countCells(MINE);
  for (const clue of new Int32Array(bytes.buffer, start, kernels.listClues(start))) knowledge.addClue(clue);
  hidden?.set(bytes.subarray(planes + 5 * size, planes + 6 * size));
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
