// Day 23 against other people's solvers. `native` is a command that prints `PART1 PART2 MILLISECONDS`.

import { solve } from "advent-of-code-wasm";
import { Diffusion, solveDiffusion } from "moorefield";
import { type Contestant, soup, type Workload } from "moorefield/bench";
import { type Build, entryUrl } from "./builds.js";
import { nativeSolver } from "./native.js";
import { runRaces, workload } from "./races.js";

/** A contestant for each build. */
type Ours = (text: string) => Contestant[];

export async function measurePeers(builds: Build[], native: string | undefined): Promise<void> {
  const entries: typeof import("moorefield")[] = await Promise.all(
    builds.map((build) => import(entryUrl(build, "index"))),
  );
  const ours: Ours = (text) =>
    builds.map(({ name }, index) => ({ name, run: () => entries[index].solveDiffusion(text) }));
  runRaces(
    [71, 73, 75].map((width, index) => puzzle(width, index + 1, ours, native)),
    3000,
  );

  // The native solver cannot take the large soup, so it runs a puzzle-sized one in the same turns.
  const [large, small] = [soup({ width: 730, seed: 1 }), soup({ width: 73, seed: 2 })];
  const contestants = () => [
    ...ours(large),
    ...(native === undefined ? [] : [{ ...nativeSolver(native, small), name: "native at 73×73", isYardstick: true }]),
  ];
  const [{ timings }] = runRaces([workload("diffusion", "730×730", 730 ** 2, contestants)], 8000);
  if (native === undefined) return;
  const ratio = elfRounds(large) / timings[0].warmMs / (elfRounds(small) / timings[builds.length].warmMs);
  console.log(`That is ${ratio.toFixed(2)}× the native solver's elf-rounds a second.`);
}

function puzzle(width: number, seed: number, ours: Ours, native: string | undefined): Workload {
  const text = soup({ width, seed });
  const part = (number: number) => Number(solve(2022, 23, number, text));
  return workload("diffusion", `${width}×${width}`, width ** 2, () => [
    ...ours(text),
    ...(native === undefined ? [] : [nativeSolver(native, text)]),
    { name: "ts", run: () => solveDiffusion(text, { engine: "ts" }) },
    { name: "advent-of-code-wasm", run: () => ({ part1: part(1), part2: part(2) }) },
  ]);
}

function elfRounds(text: string): number {
  const elves = Diffusion.from(text);
  return elves.count * (elves.settle() ?? 0);
}
