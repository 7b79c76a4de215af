// How often `check` names a mistake, how often it blames wrongly, and how long it takes. docs/mistakes.md has the figures.

import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { soup } from "../../src/bench/soup.js";
import { InputError } from "../../src/core/errors.js";
import { seededRandom } from "../../src/core/random.js";
import { type CheckOptions, check } from "../../src/debug/diffusion/check.js";
import type { Mistake } from "../../src/debug/judge/search/catalogue.js";

const RANDOM_MEMBERS = 210;
const PUZZLE_SIDE = 73;
/** The slowest to diagnose are those that are found last, and one that is in no family. */
const TIMED = ["east looks north-west", "in place, in hash order", "margin of ten"];
const UNKNOWN = { name: "a pillar", mistake: { wall: (x: number, y: number) => x % 7 === 0 && y % 5 === 0 } };

/** A mistaken solution: a `mistake` for test/learners/day23.mjs, and the ids that name it rightly. */
interface Member {
  name: string;
  ids: string[];
  mistake: object;
}

interface Learner {
  solve(text: string, mistake: object, limits?: { maxRounds?: number; frameRounds?: number }): Solution;
  dump(frames: unknown[]): string;
}

interface Solution {
  part1: number;
  part2: number | undefined;
  frames: unknown[];
}

/** `input` is a file to use. `only` picks among "dumps", "example" and "times". */
export async function measureDiagnosis(input: string, only = /./): Promise<void> {
  const load = (file: string) => import(pathToFileURL(resolve("test/learners", file)).href);
  const learner: Learner = await load("day23.mjs");
  const { SAMPLES, randomMember } = await load("day23-random.mjs");
  const random = seededRandom(1);
  const members = [...SAMPLES, ...Array.from({ length: RANDOM_MEMBERS }, (_, index) => randomMember(index, random))];
  const example = readFileSync("examples/elves.txt", "utf8");

  if (only.test("dumps")) countNamed(learner, members, "a 30×30 soup", (seed) => soup({ width: 30, seed }));
  if (only.test("example")) countNamed(learner, members, "the example", () => example);
  if (only.test("times")) compareTimes(learner, SAMPLES, input);
}

const isTrue = ({ ids }: Mistake, member: Member) => ids.every((id) => member.ids.includes(id));
const share = (count: number, all: number) => `${count} of ${all} (${((100 * count) / all).toFixed(1)}%)`;

/** A dump on which no verdict can be given counts as a wrong one with no cause. */
function checkOrRefuse(text: string, options: CheckOptions): { ok: boolean; mistakes: Mistake[] } {
  try {
    return check(text, options);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    console.log(`  Refused: ${error.message.split("\n")[0]}`);
    return { ok: false, mistakes: [] };
  }
}

function countNamed({ solve, dump }: Learner, members: Member[], where: string, inputFor: (seed: number) => string) {
  const totals = { shown: 0, proven: 0, blamed: 0 };
  members.forEach((member, seed) => {
    const text = inputFor(seed);
    const { part1, frames } = solve(text, member.mistake, { maxRounds: 10 });
    const { ok, mistakes } = checkOrRefuse(text, { part1, dump: dump(frames) });
    if (ok) return;
    totals.shown++;
    const [best] = mistakes;
    if (best?.certainty !== "proven") return;
    if (isTrue(best, member)) totals.proven++;
    else console.log(`  False cause ${++totals.blamed}: ${member.name} was blamed on ${best.ids}.`);
  });
  const { shown, proven, blamed } = totals;
  console.log(`Ten rounds of ${where}: ${share(proven, shown)} proven, and ${blamed} given a false cause.`);
}

/** As whole processes. Each mistake's checks are held against a run of the right solution just before them. */
function compareTimes({ solve, dump }: Learner, samples: Member[], input: string): void {
  const text = soup({ width: PUZZLE_SIDE, seed: 2 });
  const time = (args: string[], stdin: string) => {
    const start = performance.now();
    spawnSync(process.execPath, args, { input: stdin });
    return (performance.now() - start) / 1000;
  };
  writeFileSync(input, text);
  for (const { name, mistake } of [...samples.filter(({ name }) => TIMED.includes(name)), UNKNOWN]) {
    const { part1, part2 = "never", frames } = solve(text, mistake, { frameRounds: 100 });
    const [first, second] = [`--part1=${part1}`, `--part2=${part2}`];
    const checks: Record<string, [args: string[], dump: string]> = {
      "part 2": [[second], ""],
      both: [[first, second], ""],
      "both and ten rounds": [["-", first, second], dump(frames.slice(0, 11))],
      "round 100, no heading": [["-"], dump(frames.slice(-1)).replace(/==.*\n/, "")],
    };
    const baseline = time(["test/learners/day23.mjs", "none"], text);
    const ratios = Object.entries(checks).map(([given, [args, stdin]]) => {
      const seconds = time(["build/dist/cli/main.cjs", "check", input, ...args], stdin);
      return `${given} ${(seconds / baseline).toFixed(2)}×`;
    });
    console.log(`${name}, against ${baseline.toFixed(1)} s for the right solution:\n  ${ratios.join("; ")}`);
  }
}
