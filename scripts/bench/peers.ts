// Other people's day 23 solvers, as contestants.

import { execSync } from "node:child_process";
import { solve } from "advent-of-code-wasm";
import type { Contestant } from "moorefield/bench";

export function npmPeer(text: string): Contestant {
  const part = (number: number) => Number(solve(2022, 23, number, text));
  return { name: "advent-of-code-wasm", run: () => ({ part1: part(1), part2: part(2) }) };
}

/** `command` reads the input on stdin, and prints part 1, part 2 and its warm time in milliseconds. */
export function nativePeer(command: string, text: string): Contestant {
  let reportedMs = Number.NaN;
  return {
    name: "native",
    run() {
      const output = execSync(command, { input: text, encoding: "utf8" });
      const numbers = output.trim().split(/\s+/).map(Number);
      if (numbers.length !== 3 || numbers.some(Number.isNaN)) {
        throw new Error(`The native solver must print "PART1 PART2 MILLISECONDS", not ${JSON.stringify(output)}.`);
      }
      reportedMs = numbers[2];
      return { part1: numbers[0], part2: numbers[1] };
    },
    reportedMs: () => reportedMs,
  };
}
