// A person's own programs, as contestants in a race.

import type { Contestant } from "../bench/race.js";
import { AnswerReader } from "../debug/diffusion/running/answer-reader.js";
import { runWithin } from "../debug/judge/program.js";
import type { Answers } from "../diffusion/answers.js";
import { escapeInvisible } from "../text/input-errors.js";
import { UsageError } from "./failure.js";
import { describeCrash, withCommand } from "./process/command.js";
import type { FixedPaths } from "./process/place.js";
import type { CommandLine } from "./process/words.js";

const SELF_TIMED = /^\s*(\d+)\s+(\d+)\s+(\d*\.?\d+(?:e[-+]?\d+)?)\s*$/i;
const MOST_CHARACTERS = 2 ** 28;

/** Runs a program once on the race's input. */
export type Runner = () => Promise<{ stdout: string; milliseconds: number }>;

/** Calls `use` with a runner for each command. `timeout` is in seconds. */
export function withRunners<Result>(
  [command, ...others]: CommandLine[],
  input: Uint8Array,
  options: FixedPaths & { timeout: number },
  use: (runners: Runner[]) => Promise<Result>,
): Promise<Result> {
  if (command === undefined) return use([]);
  const { as, output, timeout } = options;
  const name = escapeInvisible([command].flat().join(" "));
  const limits = { milliseconds: 1000 * timeout, characters: MOST_CHARACTERS, isEnough: undefined, signal: undefined };
  return withCommand(command, { as, output, isTimed: true }, (program) => {
    const runner: Runner = async () => {
      const run = await runWithin((_, terminal) => program(input, terminal), "", limits);
      if (run.end === "exit") return run;
      if (run.crash !== undefined) throw new UsageError(`${name} ${describeCrash(run.crash, run.stderr)}`);
      if (run.end === "flood") throw new UsageError(`${name} prints without end.`);
      throw new UsageError(`${name} did not finish in ${timeout} s. Raise --timeout to wait longer.`);
    };
    return withRunners(others, input, options, (runners) => use([runner, ...runners]));
  });
}

/** The answers and time of a day 23 program that prints only `PART1 PART2 MILLISECONDS`. */
export function readSelfTimed(output: string): { result: Answers; milliseconds: number } | undefined {
  const [part1, part2, milliseconds] = SELF_TIMED.exec(output)?.slice(1).map(Number) ?? [];
  return milliseconds === undefined ? undefined : { result: { part1, part2 }, milliseconds };
}

/** A program that times itself is taken at its word. */
export function selfTimed(name: string, runner: Runner): Contestant {
  return reporting(name, async () => {
    const report = readSelfTimed((await runner()).stdout);
    if (!report) throw new UsageError(`${name} did not print "PART1 PART2 MILLISECONDS" every time.`);
    return report;
  });
}

/** Any other is timed from its start to its end. */
export function wholeProcess(name: string, runner: Runner, read: (output: string) => unknown): Contestant {
  return reporting(name, async () => {
    const { stdout, milliseconds } = await runner();
    return { result: read(stdout), milliseconds };
  });
}

export function answersIn(output: string, right: Answers): Record<keyof Answers, number | null> {
  const found = new AnswerReader({}).read(output, { 1: right.part1, 2: right.part2 ?? 0 }, "exit");
  return { part1: found[1] ?? null, part2: found[2] ?? null };
}

function reporting(name: string, run: () => Promise<{ result: unknown; milliseconds: number }>): Contestant {
  let lastMs = Number.NaN;
  return {
    name,
    async run() {
      const { result, milliseconds } = await run();
      lastMs = milliseconds;
      return result;
    },
    reportedMs: () => lastMs,
  };
}
