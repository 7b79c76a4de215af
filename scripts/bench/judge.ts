// Runs `moorefield test` on every learner's program in test/learners, as real processes.

import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const PROBLEMS = [
  { problem: "diffusion", program: "test/learners/day23.mjs", unit: "elves", mark: /#/g },
  { problem: "mines", program: "test/learners/kata.mjs", unit: "cells", mark: /[*.]/g },
];

/** `only` picks the programs whose problem and mistake, as in "mines: no diagonals", it matches. */
export async function measureJudge(only = /./): Promise<void> {
  const totals = { mistaken: 0, caught: 0, named: 0, slowest: 0 };
  for (const { problem, program, unit, mark } of PROBLEMS) {
    const { MISTAKES } = await import(pathToFileURL(resolve(program)).href);
    for (const name of Object.keys(MISTAKES).filter((name) => only.test(`${problem}: ${name}`))) {
      const args = ["build/dist/cli/main.cjs", "test", problem, "--json", "--", process.execPath, program, name];
      const start = performance.now();
      const { ok, runs, input, mistakes } = JSON.parse(spawnSync(process.execPath, args, { encoding: "utf8" }).stdout);
      const seconds = (performance.now() - start) / 1000;
      const [best] = mistakes;
      const cause = best ? `${best.certainty} ${best.ids.join(" + ")}` : "no cause";
      const result = ok ? "passes" : `${String(input.match(mark)?.length ?? 0).padStart(3)} ${unit}, ${cause}`;
      console.log(`${name.padEnd(36)}${seconds.toFixed(1).padStart(5)} s ${String(runs).padStart(4)} runs  ${result}`);

      totals.slowest = Math.max(totals.slowest, seconds);
      if (ok !== (name === "none")) process.exitCode = 1;
      if (name === "none") continue;
      totals.mistaken++;
      if (!ok) totals.caught++;
      if (best && best.certainty !== "guess") totals.named++;
    }
  }
  const { mistaken, caught, named, slowest } = totals;
  console.log(`\nOf ${mistaken} mistakes, ${caught} were caught and ${named} proven.`);
  console.log(`The slowest verdict took ${slowest.toFixed(1)} s.`);
}
