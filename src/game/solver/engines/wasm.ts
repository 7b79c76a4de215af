import binary from "kernels/solver";
import { temporaryBytes } from "../../../text/bytes.js";
import { borrowWorkspace } from "../../../wasm/workspace.js";
import { MINE, UNKNOWN, type VisibleBoard } from "../cells.js";
import { Knowledge } from "../knowledge.js";
import { BYTE_COST, type CountPlan, type SolverEngine } from "./engine.js";

const FAILURES = [undefined, "impossible", "over budget"] as const;

export const wasmEngine: SolverEngine = { readClues, findFilled, count };

function readClues(visible: VisibleBoard): Knowledge {
  const knowledge = new Knowledge(visible);
  read(knowledge, visible.cells, false);
  return knowledge;
}

function findFilled(knowledge: Knowledge, cells: Uint8Array): Uint8Array {
  const hidden = temporaryBytes(knowledge.state.length);
  hidden.set(read(knowledge, cells, true));
  return hidden;
}

/** In memory: a list with room for every clue, the cells as shown, and the kernel's six planes. Returns the last. */
function read(knowledge: Knowledge, cells: Uint8Array, onlyFills: boolean): Uint8Array {
  const { width, height } = knowledge;
  const size = knowledge.state.length;
  const listBytes = cells.length * Int32Array.BYTES_PER_ELEMENT;
  const { kernels, start, bytes } = borrowWorkspace(binary, listBytes + cells.length + 6 * size);
  const shown = start + listBytes;
  const planes = shown + cells.length;
  bytes.set(cells, shown);
  kernels.readCells(shown, width, height, planes, size);
  if (onlyFills) kernels.fillCells();
  else kernels.settleCells();
  knowledge.load(bytes.subarray(planes, planes + 3 * size), kernels.countCells(UNKNOWN), kernels.countCells(MINE));
  for (const clue of new Int32Array(bytes.buffer, start, kernels.listClues(start))) knowledge.addClue(clue);
  return bytes.subarray(planes + 5 * size, planes + 6 * size);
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
