// A person's own program, as a contestant in a race. It is a line for the shell, and reads standard input.

import { spawnSync } from "node:child_process";
import type { Contestant } from "../bench/race.js";
import { AnswerReader } from "../debug/diffusion/test/answer-reader.js";
import type { AnnotateOptions } from "../mines/symbols.js";
import { escapeInvisible } from "../text/input-errors.js";
import { UsageError } from "./failure.js";

const SELF_TIMED = /^\s*(\d+)\s+(\d+)\s+(\d*\.?\d+(?:e[-+]?\d+)?)\s*$/i;
const SHOWN_ERROR_LINES = 10;

type Input = string | Uint8Array;

export function timesItself(command: string, input: Input): boolean {
  return SELF_TIMED.test(runCommand(command, input));
}

/** A day 23 program that prints `PART1 PART2 MILLISECONDS`, and is taken at its word. */
export function selfTimed(command: string, input: Input): Contestant {
  let reportedMs = Number.NaN;
  return {
    name: "native",
    run() {
      const match = SELF_TIMED.exec(runCommand(command, input));
      if (!match) throw new UsageError(`${escapeInvisible(command)} did not print "PART1 PART2 MILLISECONDS".`);
      reportedMs = Number(match[3]);
      return { part1: Number(match[1]), part2: Number(match[2]) };
    },
    reportedMs: () => reportedMs,
  };
}

export function diffusionProcesses(command: string, input: Input): Contestant[] {
  const { part1, part2 } = JSON.parse(runOwnCommand(["diffusion", "--json"], input));
  const answersIn = (output: string) => new AnswerReader({}).read(output, { 1: part1, 2: part2 }, true);
  return asProcesses(command, ["diffusion"], input, answersIn);
}

export function minesProcesses(command: string, input: Input, { mine, empty }: AnnotateOptions): Contestant[] {
  const args = ["mines", ...(mine ? [`--mine=${mine}`] : []), ...(empty ? [`--empty=${empty}`] : [])];
  return asProcesses(command, args, input, (output) => output.replaceAll("\r", "").trimEnd());
}

/** A process's time includes its start, so it is raced against moorefield's own command, given `args`. */
function asProcesses(command: string, args: string[], input: Input, read: (output: string) => unknown): Contestant[] {
  return [
    { name: "moorefield", run: () => read(runOwnCommand(args, input)) },
    { name: "yours", run: () => read(runCommand(command, input)) },
  ];
}

function runOwnCommand(args: string[], input: Input): string {
  return runCommand(process.execPath, input, [process.argv[1], ...args]);
}

/** Without `args`, the command goes to the shell. */
function runCommand(command: string, input: Input, args?: string[]): string {
  const options = { input, encoding: "utf8", maxBuffer: 2 ** 28, shell: !args } as const;
  const { status, signal, stdout, stderr, error } = spawnSync(command, args ?? [], options);
  if (status === 0) return stdout;
  const ending = status === null ? (error?.message ?? `the signal ${signal}`) : `exit code ${status}`;
  const errors = (stderr ?? "").split(/\r?\n/).filter(Boolean).slice(-SHOWN_ERROR_LINES);
  throw new UsageError([`${command} ended with ${ending}.`, ...errors].map(escapeInvisible).join("\n"));
}
