// A temporary folder and the processes that run in it. They are suspended with us, and neither outlives us.

import type { ChildProcess } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";
import { signals } from "signal-exit/signals";
import { attempt } from "../destination.js";
import { fileError } from "../failure.js";
import { IS_WINDOWS, signalTree } from "./tree.js";

/** By folder, the processes that are running. `bench` has a folder for each program. */
const open = new Map<string, Set<ChildProcess>>();
let suspension: NodeJS.Immediate | undefined;

export async function withWorkspace<Result>(use: (root: string, children: Set<ChildProcess>) => Promise<Result>) {
  if (open.size === 0) listen("on");
  const root = attempt("write", tmpdir(), () => realpathSync.native(mkdtempSync(join(tmpdir(), "moorefield-"))));
  const children = new Set<ChildProcess>();
  open.set(root, children);
  return use(root, children).finally(() => close(root));
}

/** The listeners stay until all is done, so that a second signal cannot cut this short. */
function close(root: string): void {
  for (const child of open.get(root) ?? []) signalTree(child, "SIGKILL");
  try {
    rmSync(root, { recursive: true, force: true, maxRetries: 5 });
  } catch (error) {
    // On Windows, a process that was not found may still be in it. The result stands.
    console.error(`moorefield: ${(fileError(`remove ${root}`, error) as Error).message}`);
  }
  open.delete(root);
  if (open.size === 0) listen("off");
}

function listen(change: "on" | "off"): void {
  for (const event of [...signals, "SIGBREAK", "exit"]) process[change](event, end);
  for (const signal of ["SIGTSTP", "SIGCONT"]) process[change](signal, onJobSignal);
}

function end(cause: NodeJS.Signals | number): void {
  for (const root of open.keys()) close(root);
  if (typeof cause === "number") return;
  // Windows cannot raise most signals, and a container's first process outlives them.
  if (!IS_WINDOWS) process.kill(process.pid, cause);
  process.exit(128 + constants.signals[cause]);
}

/** It waits a turn, since after a busy stretch Ctrl-Z and the `fg` that undoes it arrive together. */
function onJobSignal(signal: NodeJS.Signals): void {
  clearImmediate(suspension);
  if (signal === "SIGTSTP") suspension = setImmediate(suspend);
}

/** Ctrl-Z does not reach the children, which would run on with no limit of time or memory. */
function suspend(): void {
  const children = [...open.values()].flatMap((some) => [...some]);
  for (const child of children) signalTree(child, "SIGSTOP");
  process.off("SIGTSTP", onJobSignal).kill(process.pid, "SIGTSTP");
  process.on("SIGTSTP", onJobSignal);
  for (const child of children) signalTree(child, "SIGCONT");
}
