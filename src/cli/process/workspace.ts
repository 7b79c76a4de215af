import type { ChildProcess } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onExit } from "signal-exit";
import { attempt } from "../destination.js";
import { fileError } from "../failure.js";
import { killGroup, killTree } from "./tree.js";

interface RunFolder {
  /** A temporary folder. */
  root: string;
  /** The processes that are running. */
  children: Set<ChildProcess>;
  /** Never settles once the clean-up has begun, so that no run starts and none that it kills is reported. */
  haltIfEnding(): Promise<void> | undefined;
}

/** `bench` has a workspace for each program. */
let openWorkspaces = 0;

/** Ends the processes and removes the folder afterwards, and after Ctrl-C too. */
export async function withWorkspace<Result>(use: (workspace: RunFolder) => Promise<Result>): Promise<Result> {
  const children = new Set<ChildProcess>();
  const root = attempt("write", tmpdir(), () => realpathSync.native(mkdtempSync(join(tmpdir(), "moorefield-"))));
  let never: Promise<void> | undefined;
  const removeAll = () => {
    for (const child of children) killGroup(child);
    try {
      rmSync(root, { recursive: true, force: true, maxRetries: 5 });
    } catch (error) {
      // On Windows, a process that was not found may still be in it. The result stands.
      console.error(`moorefield: ${(fileError(`remove ${root}`, error) as Error).message}`);
    }
  };
  const cleanUp = async () => {
    never = new Promise(() => {});
    await Promise.all([...children].map(killTree));
    removeAll();
  };
  const forget = onExit((_, signal) => {
    if (!signal) return removeAll();
    // Listing processes takes a while, so the signal is held back until that is done.
    cleanUp().finally(() => --openWorkspaces === 0 && process.kill(process.pid, signal));
    return true;
  });
  openWorkspaces++;
  try {
    return await use({ root, children, haltIfEnding: () => never });
  } finally {
    await cleanUp().finally(forget);
    openWorkspaces--;
  }
}
