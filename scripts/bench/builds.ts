// The builds that a suite compares: this checkout's, and another's if `--against` names one.

import { spawnSync } from "node:child_process";
import { closeSync, openSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

export interface Build {
  name: string;
  /** The checkout, in which the package is built. */
  folder: string;
}

export const THIS_BUILD: Build = { name: "this build", folder: "." };

export function buildsFor(against: string | undefined): Build[] {
  return against === undefined ? [THIS_BUILD] : [THIS_BUILD, { name: "the other", folder: against }];
}

export function entryUrl({ folder }: Build, entry: string): string {
  return pathToFileURL(resolve(folder, `build/dist/${entry}.js`)).href;
}

/** A child inherits its parent's peak, so the command is started from a small process in between. */
const LAUNCHER = `
  const start = performance.now();
  require("node:child_process").spawnSync(process.execPath, process.argv.slice(1), { stdio: "inherit" });
  console.error("time", performance.now() - start);`;
const PEAK_REPORTER = 'process.on("exit", () => console.error("peak", process.resourceUsage().maxRSS));';

/** Runs a build's command as a process. Its output goes to `${scratch}.out`. */
export function runCommand({ folder }: Build, args: string[], scratch: string): { ms: number; peakBytes: number } {
  const reporter = `${scratch}.peak.cjs`;
  writeFileSync(reporter, PEAK_REPORTER);
  const output = openSync(`${scratch}.out`, "w");
  const command = ["-e", LAUNCHER, "--", "-r", reporter, resolve(folder, "build/dist/cli/main.cjs"), ...args];
  const { stderr } = spawnSync(process.execPath, command, { stdio: ["ignore", output, "pipe"], env: {} });
  closeSync(output);
  const reported = (label: string) => Number(new RegExp(`^${label} (\\S+)`, "m").exec(String(stderr))?.[1]);
  return { ms: reported("time"), peakBytes: 1024 * reported("peak") };
}

export function megabytes(bytes: number): string {
  return `${(bytes / 1e6).toFixed(0)} MB`;
}
