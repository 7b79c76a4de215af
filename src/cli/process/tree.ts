// A running process and its descendants. Except on Windows, it leads a process group.

import { type ChildProcess, execFile, spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { promisify } from "node:util";
import { permits } from "../permissions.js";

export const IS_WINDOWS = process.platform === "win32";
/** Linux lists processes in files. That is quicker than `ps`, which a container may lack. */
const HAS_PROC = permits("fs.read", "/proc") && existsSync("/proc/self/status");
const LISTS_CHILDREN = HAS_PROC && existsSync(`/proc/self/task/${process.pid}/children`);
/** Options that every `ps` has, BusyBox's too. */
const PS_OPTIONS = ["-A", "-o", "pid,ppid,rss"];

interface Member {
  pid: number;
  ppid: number;
  /** In bytes. */
  memory: number;
  /** Its age, on Windows. */
  elapsed?: number;
}

/** The process and its descendants, or none if the system does not say. */
export async function treeOf(pid: number): Promise<Member[]> {
  if (HAS_PROC) return treeInProc(pid);
  try {
    if (!IS_WINDOWS) return treeIn(readPs((await promisify(execFile)("ps", PS_OPTIONS)).stdout), pid);
    // These use PowerShell, or wmic where there still is one.
    const [{ pidtree }, { default: pidusage }] = await Promise.all([import("pidtree"), import("pidusage")]);
    return treeIn(Object.values(await pidusage(await pidtree(pid, { root: true }))).filter(Boolean), pid);
  } catch {
    return [];
  }
}

/** It does not wait, so nothing can come between its steps. On Windows, every signal kills. */
export function signalTree(child: ChildProcess, signal: "SIGKILL" | "SIGSTOP" | "SIGCONT"): void {
  const { pid } = child;
  if (pid === undefined) return;
  if (child.exitCode === null && child.signalCode === null) {
    if (IS_WINDOWS) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"], { windowsHide: true });
    else {
      // Stopped, they start no others while they are listed. Detached, `ps` gets no Ctrl-C.
      send(-pid, "SIGSTOP");
      const options = { encoding: "utf8", detached: true } as const;
      const tree = HAS_PROC ? treeInProc(pid) : treeIn(readPs(spawnSync("ps", PS_OPTIONS, options).stdout ?? ""), pid);
      // A descendant may lead a group of its own, as `timeout` does.
      for (const target of tree.flatMap(({ pid }) => [-pid, pid])) send(target, signal);
    }
  }
  if (IS_WINDOWS) child.kill(signal);
  else send(-pid, signal);
}

export function send(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(pid, signal);
  } catch {
    // It has ended, or leads no group.
  }
}

/** Windows gives out again the number of a parent that has ended, so a "child" older than its parent is another's. */
export function treeIn(all: Member[], root: number): Member[] {
  const tree = new Set(all.filter(({ pid }) => pid === root));
  for (const { pid, elapsed = 0 } of tree) {
    for (const other of all) if (other.ppid === pid && (other.elapsed ?? 0) <= elapsed) tree.add(other);
  }
  return [...tree];
}

/** Sizes are in kilobytes, but BusyBox writes large ones as "18m" or "1.2g". */
function readPs(table: string): Member[] {
  return [...table.matchAll(/^ *(\d+) +(\d+) +([\d.]+)([mgt]?)/gm)].map(([, pid, ppid, size, unit]) => {
    return { pid: Number(pid), ppid: Number(ppid), memory: Number(size) * 1024 ** (1 + "kmgt".indexOf(unit)) };
  });
}

function treeInProc(root: number): Member[] {
  const read = (pid: string): Member[] => {
    try {
      const status = readFileSync(`/proc/${pid}/status`, "utf8");
      const [ppid, size] = [/^PPid:\s*(\d+)/m, /^VmRSS:\s*(\d+)/m].map((line) => Number(line.exec(status)?.[1] ?? 0));
      const tasks = LISTS_CHILDREN ? readdirSync(`/proc/${pid}/task`) : [];
      const children = tasks.flatMap(
        (id) => readFileSync(`/proc/${pid}/task/${id}/children`, "utf8").match(/\d+/g) ?? [],
      );
      return [{ pid: Number(pid), ppid, memory: 1024 * size }, ...children.flatMap(read)];
    } catch {
      return [];
    }
  };
  return treeIn((LISTS_CHILDREN ? [String(root)] : readdirSync("/proc").filter(Number)).flatMap(read), root);
}
