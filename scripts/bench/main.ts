// npm run bench -- [--native COMMAND] [--chart FILE]
// Measures the built package against its peers and its targets. docs/performance.md has the method.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { Diffusion } from "moorefield";
import { type Race, race, soup, standardWorkloads, type Workload } from "moorefield/bench";
import { formatRace, TABLE_HEADING } from "../../src/bench/table.js";
import { describeMachine } from "../../src/cli/machine.js";
import { drawChart } from "./chart.js";
import { measureScale } from "./scale.js";
import { againstCopy, largeSoup, lineEnds, newGame, puzzle, sparseField, wholeProcess } from "./workloads.js";

const { native, chart } = parseArgs({ options: { native: { type: "string" }, chart: { type: "string" } } }).values;

function run(workload: Workload, milliseconds?: number): Race {
  const result = race(workload, { milliseconds });
  process.stdout.write(formatRace(result));
  if (!result.agreed) process.exitCode = 1;
  return result;
}

function elfRounds(width: number, seed: number): number {
  const elves = Diffusion.from(soup({ width, seed }));
  return elves.count * (elves.settle() ?? 0);
}

const folder = mkdtempSync(join(tmpdir(), "moorefield-"));
try {
  console.log(`${Object.values(describeMachine()).join("\n")}\n\n${TABLE_HEADING}`);
  const standard = standardWorkloads().map((workload) => run(workload));
  if (chart !== undefined) writeFileSync(chart, drawChart(standard));

  console.log("\nPeers");
  for (const [width, seed] of [
    [71, 1],
    [73, 2],
    [75, 3],
  ])
    run(puzzle(width, seed, native), 3000);
  const [large, peer] = run(largeSoup(native), 8000).timings;
  if (peer) {
    const ratio = elfRounds(730, 1) / large.warmMs / (elfRounds(73, 2) / peer.warmMs);
    console.log(`  That is ${ratio.toFixed(2)}× the native solver's elf-rounds a second.`);
  }

  console.log("\nOther targets");
  const input = join(folder, "input.txt");
  for (const workload of [sparseField(), againstCopy("annotate"), againstCopy("countMines"), lineEnds(), newGame()]) {
    run(workload, 2000);
  }
  run(wholeProcess(input), 6000);
  console.log(
    `\nThe main entry is ${(gzipSync(readFileSync("build/dist/index.js")).length / 1000).toFixed(1)} KB gzipped.\n`,
  );
  measureScale(input);
} finally {
  rmSync(folder, { recursive: true });
}
