import { execSync } from "node:child_process";
import type { Contestant } from "moorefield/bench";

/** A day 23 solver for the shell to run, which reads standard input and prints `PART1 PART2 MILLISECONDS`. */
export function nativeSolver(command: string, input: string): Contestant {
  let lastMs = Number.NaN;
  return {
    name: "native",
    run() {
      const [part1, part2, ms] = execSync(command, { input, encoding: "utf8" }).trim().split(/\s+/).map(Number);
      if (!(ms >= 0)) throw new Error(`${command} did not print "PART1 PART2 MILLISECONDS".`);
      lastMs = ms;
      return { part1, part2 };
    },
    reportedMs: () => lastMs,
  };
}
