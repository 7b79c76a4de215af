// Day 23 against other people's solvers. `native` is a command that prints `PART1 PART2 MILLISECONDS`.

import { solve } from "advent-of-code-wasm";
import { Diffusion, solveDiffusion } from "moorefield";
import { soup, type Workload } from "moorefield/bench";
import { nativeSolver } from "./native.js";
import { runRaces, workload } from "./races.js";

export function measurePeers(native: string | undefined): void {
  runRaces([puzzle(71, 1, native), puzzle(73, 2, native), puzzle(75, 3, native)], 3000);
  if (native === undefined) return;

  // The native solver cannot take the large soup, so it runs a puzzle-sized one in the same turns.
  const [large, small] = [soup({ width: 730, seed: 1 }), soup({ width: 73, seed: 2 })];
  const contestants = () => [
    { name: "wasm", run: () => solveDiffusion(large) },
    { ...nativeSolver(native, small), name: "native at 73×73", isYardstick: true },
  ];
  const [ours, theirs] = runRaces([workload("diffusion", "730×730", 730 ** 2, contestants)], 8000)[0].timings;
  const ratio = elfRounds(large) / ours.warmMs / (elfRounds(small) / theirs.warmMs);
  console.log(`That is ${ratio.toFixed(2)}× the native solver's elf-rounds a second.`);
}

function puzzle(width: number, seed: number, native: string | undefined): Workload {
  const text = soup({ width, seed });
  const part = (number: number) => Number(solve(2022, 23, number, text));
  return workload("diffusion", `${width}×${width}`, width ** 2, () => [
    { name: "wasm", run: () => solveDiffusion(text) },
    ...(native === undefined ? [] : [nativeSolver(native, text)]),
    { name: "ts", run: () => solveDiffusion(text, { engine: "ts" }) },
    { name: "advent-of-code-wasm", run: () => ({ part1: part(1), part2: part(2) }) },
  ]);
}

function elfRounds(text: string): number {
  const elves = Diffusion.from(text);
  return elves.count * (elves.settle() ?? 0);
}
