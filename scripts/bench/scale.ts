// Time and peak memory of large and awkward jobs, each in a process of its own.

import { spawnSync } from "node:child_process";
import { closeSync, openSync, writeFileSync } from "node:fs";
import { soupBytes } from "../../src/bench/soup.js";
import { formatTime } from "../../src/core/format.js";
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

/** A child inherits its parent's peak, so the job is started from a small process in between. */
const LAUNCHER = `
  const start = performance.now();
  require("node:child_process").spawnSync(process.execPath, process.argv.slice(1), { stdio: "inherit" });
  console.error("time", performance.now() - start);`;
const PEAK_REPORTER = 'process.on("exit", () => console.error("peak", process.resourceUsage().maxRSS));';

export function measureScale(file: string): void {
  const reporter = `${file}.peak.cjs`;
  writeFileSync(reporter, PEAK_REPORTER);
  for (const [name, args, input] of JOBS) {
    const data = input();
    writeFileSync(file, data);
    const output = openSync(`${file}.out`, "w");
    const command = ["-e", LAUNCHER, "--", "-r", reporter, CLI, ...args, file];
    const { stderr } = spawnSync(process.execPath, command, { stdio: ["ignore", output, "pipe"], env: {} });
    closeSync(output);
    const reported = (label: string) => Number(new RegExp(`${label} (\\S+)`).exec(String(stderr))?.[1]);
    const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(0)} MB`;
    const memory = `peak ${megabytes(1024 * reported("peak"))}, file ${megabytes(data.length)}`;
    console.log(`${name.padEnd(36)} ${formatTime(reported("time")).padStart(8)}, ${memory}`);
  }
}
