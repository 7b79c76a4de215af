/// <reference types="vite/client" />
// Every public call beside the obvious plain version of it. Each file in calls/ has the cases of one topic.

import { isDeepStrictEqual } from "node:util";
import { race } from "moorefield/bench";
import { formatTime, threeDigits } from "../../src/core/format.js";
import type { Case } from "./calls/case.js";
import { workload, yardstick } from "./races.js";

const TOPICS = import.meta.glob<{ cases?: () => Iterable<Case> }>("./calls/*.ts", { eager: true });
const MILLISECONDS = 150;

/** `only` is tried on a topic's file name, and on each call followed by its input. */
export function measureCalls(only = ""): void {
  const wanted = new RegExp(only);
  const slower: string[] = [];
  console.log(toLine("Call", "Input", "Ours", "Plain", "Our speed"));
  for (const [file, { cases = () => [] }] of Object.entries(TOPICS)) {
    for (const one of cases()) {
      if (!wanted.test(file) && !wanted.test(`${one.call} ${one.input}`)) continue;
      const [ours, plain] = time(one);
      const beside = plain === undefined ? [] : [formatTime(plain), `${threeDigits(plain / ours)}×`];
      const line = toLine(one.call, one.input, formatTime(ours), ...beside);
      console.log(line);
      if (plain < ours) slower.push(line);
    }
  }
  console.log(`\n${slower.length} are slower than their plain version.\n${slower.join("\n")}`);
}

function time({ call, input, ours, plain }: Case): number[] {
  if (plain && !isDeepStrictEqual(ours(), plain())) {
    console.log(`THE RESULTS DIFFER: ${call}, ${input}`);
    process.exitCode = 1;
  }
  const contestants = () => [yardstick("ours", ours), ...(plain ? [yardstick("plain", plain)] : [])];
  const { timings } = race(workload("diffusion", call, 0, contestants), { milliseconds: MILLISECONDS });
  return timings.map(({ warmMs }) => warmMs);
}

function toLine(call: string, input: string, ...figures: string[]): string {
  return [call.padEnd(36), input.padEnd(40), ...figures.map((figure) => figure.padStart(10))].join(" ");
}
