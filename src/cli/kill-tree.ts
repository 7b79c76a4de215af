import { type ChildProcess, spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

/** Ends a child and whatever it has started. Except on Windows, the child must lead a process group. */
export function killTree({ pid, exitCode }: ChildProcess): void {
  if (pid === undefined) return;
  if (process.platform === "win32") {
    if (exitCode === null) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
    return;
  }
  // A descendant may lead a group of its own, as `timeout` does.
  for (const leader of [pid, ...descendantsOf(pid)]) {
    try {
      process.kill(-leader, "SIGKILL");
    } catch {
      // It leads no group, or that has ended.
    }
  }
}

/** Only Linux lists them. */
function descendantsOf(pid: number): number[] {
  try {
    const threads = `/proc/${pid}/task`;
    const lists = readdirSync(threads).map((thread) => readFileSync(`${threads}/${thread}/children`, "utf8"));
    return (lists.join(" ").match(/\d+/g) ?? []).map(Number).flatMap((child) => [child, ...descendantsOf(child)]);
  } catch {
    return [];
  }
}
