// One run of a command as a process.

import { type ChildProcess, type SpawnOptions, spawn } from "node:child_process";
import { closeSync, mkdirSync, openSync, readSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import crossSpawn from "cross-spawn";
import type { Terminal } from "../../debug/judge/program.js";
import { escapeInvisible } from "../../text/input-errors.js";
import { attempt } from "../destination.js";
import { UsageError } from "../failure.js";
import type { Place } from "./place.js";
import { bytesOfTree, IS_WINDOWS, killTree } from "./tree.js";
import { type CommandLine, fillIn } from "./words.js";

/** How long the pipes may stay open after the process has gone. */
const DRAIN_MS = 1000;
/** The least time between two looks at a run's memory. Windows has to start PowerShell for each. */
const WATCH_MS = IS_WINDOWS ? 1000 : 100;
/** A program whose output file has grown past this is stopped, before it fills the disk. */
const MOST_OUTPUT_BYTES = 2 ** 26;

/** Writes the input, and removes the output of the run before and the copy of the person's own. */
export function prepare({ inputs, outputs }: Place, input: string | Uint8Array): void {
  for (const file of [...outputs, ...inputs]) {
    attempt("write", file, () => {
      mkdirSync(dirname(file), { recursive: true });
      rmSync(file, { force: true });
      if (inputs.includes(file)) writeFileSync(file, input);
    });
  }
}

export function start(command: CommandLine, { cwd, words, inputs }: Place, env: NodeJS.ProcessEnv): ChildProcess {
  const [name, ...args] = fillIn(command, words, inputs[0]);
  // A file, unlike the socket that Node makes for a pipe, can be opened again as /dev/stdin.
  const stdin = openSync(inputs[0], "r");
  try {
    const options: SpawnOptions = {
      cwd,
      env,
      stdio: [stdin, "pipe", "pipe"],
      detached: !IS_WINDOWS,
      windowsHide: true,
    };
    // On Windows, cross-spawn can start npx and other .cmd files. It would take a shell's exit code 1 for ENOENT.
    return typeof command === "string" ? spawn(name, { ...options, shell: true }) : crossSpawn(name, args, options);
  } finally {
    closeSync(stdin);
  }
}

/** Passes on a child's output until it ends, and says how it crashed, if it did. `memory` is in MB. */
export async function attend(child: ChildProcess, place: Place, terminal: Terminal, memory: number | undefined) {
  const { outputs, withRealPaths } = place;
  const print = (text: string) => terminal.print(withUnixLines(text));
  child.stdout?.setEncoding("utf8").on("data", (text: string) => outputs.length === 0 && print(text));
  child.stderr
    ?.setEncoding("utf8")
    .on("data", (text: string) => terminal.printError(withUnixLines(withRealPaths(text))));

  let killing: Promise<void> | undefined;
  const kill = () => {
    killing ??= killTree(child);
  };
  const watch = async () => {
    const started = performance.now();
    if (outputs.some((file) => sizeOf(file) > MOST_OUTPUT_BYTES)) kill();
    const isOver = memory !== undefined && (await bytesOfTree(child.pid as number)) > memory * 2 ** 20;
    if (killing) return;
    if (isOver) terminal.exceedMemory();
    // Where measuring is slow, it still takes little time from the program.
    else timer = setTimeout(watch, Math.max(WATCH_MS, 4 * (performance.now() - started)));
  };
  let timer = setTimeout(watch, WATCH_MS);
  if (terminal.signal.aborted) kill();
  terminal.signal.addEventListener("abort", kill);
  child.on("exit", () => {
    kill();
    setTimeout(() => {
      child.stdout?.destroy();
      child.stderr?.destroy();
    }, DRAIN_MS).unref();
  });

  try {
    const crash = await new Promise<string | undefined>((resolve, reject) => {
      child.on("error", reject);
      child.on("close", (code, name) => resolve(name ? `the signal ${name}` : code ? `exit code ${code}` : undefined));
    });
    await killing;
    const output = writtenOutput(place);
    if (output) print(readStart(output));
    return crash;
  } finally {
    kill();
    clearTimeout(timer);
    terminal.signal.removeEventListener("abort", kill);
  }
}

function withUnixLines(text: string): string {
  return IS_WINDOWS ? text.replaceAll("\r", "") : text;
}

export function writtenOutput({ outputs }: Place): string | undefined {
  return outputs.find((file) => sizeOf(file) >= 0);
}

/** -1 if there is no such file. */
function sizeOf(file: string): number {
  const stats = statSync(file, { throwIfNoEntry: false });
  return stats?.isFile() ? stats.size : -1;
}

function readStart(file: string): string {
  const bytes = Buffer.alloc(Math.min(sizeOf(file), MOST_OUTPUT_BYTES));
  const descriptor = attempt("read", file, () => openSync(file, "r"));
  const length = readSync(descriptor, bytes);
  closeSync(descriptor);
  return new TextDecoder().decode(bytes.subarray(0, length));
}

/** Words the error of a command that could not be started. Any other is passed on. */
export function startError(name: string, error: unknown): unknown {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (!syscall?.startsWith("spawn")) return error;
  const hint = /\s/.test(name)
    ? " It is run without a shell, so leave the quotes off the whole command."
    : ' A program in this folder needs "./" before its name, and a script needs its interpreter.';
  const reasons: Record<string, string> = {
    ENOENT: `no such command.${hint}`,
    EACCES: "it is not an executable file. A script needs its interpreter before it, such as python3.",
  };
  return new UsageError(`Cannot run ${escapeInvisible(name)}: ${reasons[code ?? ""] ?? `${code}.`}`);
}
