// Time and peak memory of large and awkward jobs, each in a process of its own.

import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { soupBytes } from "../../src/bench/soup.js";
import { formatTime } from "../../src/core/format.js";
import { megabytes, runCommand, THIS_BUILD } from "./builds.js";
import { CLI } from "./races.js";

const TEN_ROUNDS = ["diffusion", "--max-rounds", "10"];

const JOBS: [name: string, args: string[], input: () => string | Uint8Array][] = [
  ["an 8000×8000 soup, 10 rounds", TEN_ROUNDS, () => soupBytes({ width: 8000 }, "#")],
  ["a row of a million, 10 rounds", TEN_ROUNDS, () => soupBytes({ width: 1e6, height: 1 }, "#")],
  ["a column of a million, 10 rounds", TEN_ROUNDS, () => soupBytes({ width: 1, height: 1e6 }, "#")],
  ["mines: a row of a million", ["mines"], () => soupBytes({ width: 1e6, height: 1, density: 0.2 }, "*")],
  ["mines: a column of a million", ["mines"], () => soupBytes({ width: 1, height: 1e6, density: 0.2 }, "*")],
  ["mines: 100,000 fields of 2×2", ["mines"], () => `${"2 2\n*.\n..\n".repeat(100_000)}0 0\n`],
  ["mines: 10,000×10,000", ["mines"], () => soupBytes({ width: 10_000, density: 0.2 }, "*")],
  ["check: a dump of 194 MB", ["check", "examples/elves.txt"], () => smallFrames(194e6)],
  ["check: 40,000 lines of spaces", ["check", "examples/elves.txt"], () => smallFrames(4000) + "   \n".repeat(40_000)],
];

/** The example's run, over and over. */
function smallFrames(bytes: number): string {
  const run = String(spawnSync(process.execPath, [CLI, "diffusion", "examples/elves.txt", "--trace"]).stdout);
  return run.repeat(Math.ceil(bytes / run.length));
}

export function measureScale(file: string): void {
  for (const [name, args, input] of JOBS) {
    const data = input();
    writeFileSync(file, data);
    const { ms, peakBytes } = runCommand(THIS_BUILD, [...args, file], file);
    const memory = `peak ${megabytes(peakBytes)}, file ${megabytes(data.length)}`;
    console.log(`${name.padEnd(36)} ${formatTime(ms).padStart(8)}, ${memory}`);
  }
}
