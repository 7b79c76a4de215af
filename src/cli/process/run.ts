// One run of a command as a process.

import { type ChildProcess, type SpawnOptions, spawn } from "node:child_process";
import { closeSync, mkdirSync, openSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import crossSpawn from "cross-spawn";
import { now } from "../../debug/judge/clock.js";
import type { Terminal } from "../../debug/judge/program.js";
import { attempt } from "../destination.js";
import type { Place } from "./place.js";
import { IS_WINDOWS, send, signalTree, treeOf } from "./tree.js";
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
  const options: SpawnOptions = { cwd, env, stdio: [stdin, "pipe", "pipe"], detached: !IS_WINDOWS, windowsHide: true };
  try {
    // On Windows, cross-spawn can start npx and other .cmd files. It would take a shell's exit code 1 for ENOENT.
    return typeof command === "string" ? spawn(name, { ...options, shell: true }) : crossSpawn(name, args, options);
  } finally {
    closeSync(stdin);
  }
}

/** Passes on a child's output until it ends, and says how it crashed, if it did. `memory` is in MB. */
export async function attend(child: ChildProcess, place: Place, terminal: Terminal, memory: number | undefined) {
  const { outputs, withRealPaths } = place;
  const withUnixLines = (text: string) => (IS_WINDOWS ? text.replaceAll("\r", "") : text);
  const print = (text: string) => terminal.print(withUnixLines(text));
  child.stdout?.setEncoding("utf8").on("data", (text) => outputs.length === 0 && print(text));
  child.stderr?.setEncoding("utf8").on("data", (text) => terminal.printError(withUnixLines(withRealPaths(text))));

  let isOver = false;
  const kill = () => {
    if (!isOver) signalTree(child, "SIGKILL");
    isOver = true;
  };
  const watch = async () => {
    const started = now();
    if (outputs.some((file) => sizeOf(file) > MOST_OUTPUT_BYTES)) kill();
    const tree = memory === undefined ? [] : await treeOf(child.pid as number);
    if (isOver) return;
    // One that was suspended without us would seem to hang.
    if (!IS_WINDOWS) for (const { pid } of tree) send(pid, "SIGCONT");
    if (tree.reduce((sum, it) => sum + it.memory, 0) > (memory ?? 0) * 2 ** 20) terminal.exceedMemory();
    // Where measuring is slow, it still takes little time from the program.
    else timer = setTimeout(watch, Math.max(WATCH_MS, 4 * (now() - started)));
  };
  let timer = setTimeout(watch, WATCH_MS);
  if (terminal.signal.aborted) kill();
  terminal.signal.addEventListener("abort", kill);
  child.on("exit", () => {
    kill();
    // After a suspension, the time is up before the pipes have had their turn.
    for (const pipe of child.stdio) setTimeout(() => setImmediate(() => pipe?.destroy()), DRAIN_MS).unref();
  });

  try {
    const crash = await new Promise<string | undefined>((resolve, reject) => {
      child.on("error", reject);
      child.on("close", (code, name) => resolve(name ? `the signal ${name}` : code ? `exit code ${code}` : undefined));
    });
    const output = writtenOutput(place);
    if (output && sizeOf(output) > MOST_OUTPUT_BYTES) truncateSync(output, MOST_OUTPUT_BYTES);
    const bytes = output && attempt("read", output, () => readFileSync(output));
    if (bytes) print(legacyHookDecode(bytes, "utf-8"));
    return crash;
  } finally {
    kill();
    clearTimeout(timer);
    terminal.signal.removeEventListener("abort", kill);
  }
}

export function writtenOutput({ outputs }: Place): string | undefined {
  return outputs.find((file) => sizeOf(file) >= 0);
}

/** -1 if there is no such file. */
function sizeOf(file: string): number {
  const stats = statSync(file, { throwIfNoEntry: false });
  return stats?.isFile() ? stats.size : -1;
}
