import { annotate, countMines, solveDiffusion } from "../index.js";
import { onBothEngines } from "./engines.js";
import type { Contestant, Workload } from "./race.js";
import { solveWithSet } from "./set-solution.js";
import { solverWorkloads } from "./solver-workloads.js";
import { soup, soupBytes } from "./soup.js";

/** The Set solution takes about a second on this many cells, and grows with their square. */
const MAX_SET_CELLS = 80 * 80;
const MINE_DENSITY = 0.2;

/** Both problems at several sizes, and the solver. Puzzle size comes first, so that its first call is the cold one. */
export function standardWorkloads(): Workload[] {
  const boards = [
    [30, 16],
    [256, 256],
    [1024, 1024],
    [4096, 4096],
  ];
  return [
    ...[73, 18, 36, 146, 292].map(soupWorkload),
    ...boards.map(([width, height]) => boardWorkload("annotate", width, height)),
    ...boards.map(([width, height]) => boardWorkload("countMines", width, height)),
    ...solverWorkloads(),
  ];
}

function soupWorkload(width: number): Workload {
  const cells = width * width;
  const contestants = () => {
    const text = soup({ width, seed: 2 });
    return diffusionContestants(text, cells, () => text);
  };
  return { task: "diffusion", name: `${width}×${width}`, cells, contestants };
}

/** `cleanText` is for the Set solution, which reads nothing else. */
export function diffusionContestants(text: string, cells: number, cleanText: () => string): Contestant[] {
  const contestants = onBothEngines((engine) => solveDiffusion(text, { engine }));
  if (cells === 0 || cells > MAX_SET_CELLS) return contestants;
  const clean = cleanText();
  return [...contestants, { name: "Set", run: () => solveWithSet(clean) }];
}

function boardWorkload(task: "annotate" | "countMines", width: number, height: number): Workload {
  const contestants = () => {
    const input = boardInput(task, width, height);
    return onBothEngines((engine) =>
      task === "annotate" ? annotate(input, { engine }) : countMines(input, width, { engine }),
    );
  };
  return { task, name: `${width}×${height}`, cells: width * height, contestants };
}

export function boardInput(task: "annotate" | "countMines", width: number, height: number): Uint8Array {
  if (task === "annotate") return soupBytes({ width, height, density: MINE_DENSITY }, "*");
  const cells = soupBytes({ width: width * height, height: 1, density: MINE_DENSITY }, "*").subarray(0, -1);
  return cells.map((cell) => (cell === "*".charCodeAt(0) ? 1 : 0));
}
