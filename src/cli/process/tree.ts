// A running process and its descendants: their memory, and their end. Except on Windows, it leads a process group.

import { type ChildProcess, execFile } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { promisify } from "node:util";
import { permits } from "../permissions.js";

export const IS_WINDOWS = process.platform === "win32";
/** Linux lists processes in files. That is quicker than `ps`, which a container may lack. */
const HAS_PROC = permits("fs.read", "/proc") && existsSync(`/proc/self/task/${process.pid}/children`);

interface Member {
  pid: number;
  bytes: number;
}

/** The memory that the processes hold, or 0 if the system does not say. */
export async function bytesOfTree(pid: number): Promise<number> {
  return (await treeOf(pid)).reduce((sum, { bytes }) => sum + bytes, 0);
}

export async function killTree(child: ChildProcess): Promise<void> {
  const { pid } = child;
  if (pid === undefined) return;
  if (child.exitCode === null && child.signalCode === null && !(IS_WINDOWS && (await taskkill(pid)))) {
    // Stopped, they start no others while they are listed.
    signalGroup(child, "SIGSTOP");
    for (const member of await treeOf(pid)) {
      // A descendant may lead a group of its own, as `timeout` does.
      signalGroup(member, "SIGKILL");
      send(member.pid, "SIGKILL");
    }
  }
  killGroup(child);
}

/** As much of `killTree` as can be done without waiting. */
export function killGroup(child: ChildProcess): void {
  signalGroup(child, "SIGKILL");
  child.kill("SIGKILL");
}

/** Says whether it worked. */
function taskkill(pid: number): Promise<boolean> {
  return promisify(execFile)("taskkill", ["/pid", String(pid), "/t", "/f"], { windowsHide: true }).then(
    () => true,
    () => false,
  );
}

function signalGroup({ pid }: { pid?: number | undefined }, signal: NodeJS.Signals): void {
  if (!IS_WINDOWS && pid !== undefined) send(-pid, signal);
}

function send(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(pid, signal);
  } catch {
    // It has ended, or leads no group.
  }
}

async function treeOf(pid: number): Promise<Member[]> {
  if (HAS_PROC) return treeInProc(pid);
  try {
    // These use `ps`, or on Windows PowerShell, or wmic where there still is one.
    const [{ pidtree }, { default: pidusage }] = await Promise.all([import("pidtree"), import("pidusage")]);
    const pids = await pidtree(pid, { root: true });
    const usage = await pidusage(pids, { usePs: true });
    return trueDescendants(pids.flatMap((one) => usage[one] ?? [])).map(({ pid, memory }) => ({ pid, bytes: memory }));
  } catch {
    return [];
  }
}

/**
 * Takes a process and then its supposed descendants, parents first. Windows keeps the number of a parent that has
 * ended and gives it out again, so a "child" that is older than its parent is somebody else's.
 */
export function trueDescendants<Entry extends { pid: number; ppid: number; elapsed: number }>(tree: Entry[]): Entry[] {
  const kept = new Map<number, Entry>();
  for (const entry of tree) {
    if (entry === tree[0] || entry.elapsed <= (kept.get(entry.ppid)?.elapsed ?? -1)) kept.set(entry.pid, entry);
  }
  return [...kept.values()];
}

function treeInProc(pid: number): Member[] {
  const read = (file: string) => readFileSync(`/proc/${pid}/${file}`, "utf8");
  try {
    const children = readdirSync(`/proc/${pid}/task`).flatMap(
      (task) => read(`task/${task}/children`).match(/\d+/g) ?? [],
    );
    const bytes = 1024 * Number(/^VmRSS:\s*(\d+)/m.exec(read("status"))?.[1] ?? 0);
    return [{ pid, bytes }, ...children.map(Number).flatMap(treeInProc)];
  } catch {
    return [];
  }
}
