// Suspending and ending `moorefield test` while a program runs.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { constants } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test, vi } from "vitest";
import { BIN, folder, HAS_SHELL, write } from "../package/user.js";

const eventually = (check) => vi.waitFor(check, 60_000);

/** "T" if it is stopped. "" or "Z" if it has ended. */
function stateOf(pid) {
  const table = execFileSync("ps", ["-A", "-o", "pid,stat"], { encoding: "utf8" });
  return new RegExp(`^ *${pid} +(.)`, "m").exec(table)?.[1] ?? "";
}

/** Tests a right program, whose first run waits for a child in a session of its own until `release` is called. */
async function startTest(nodeOptions = []) {
  const cwd = mkdtempSync(join(folder, "signals-"));
  const temporary = mkdtempSync(join(cwd, "temporary-"));
  const first = `
    const script = "until [ -e released ]; do sleep 0.05; done";
    const { pid } = child_process.spawn("sh", ["-c", script], { detached: true });
    fs.writeFileSync("pids", process.pid + " " + pid);`;
  const program = ["sh", "-c", '[ -e pids ] || "$0" -e "$1"; exec "$0" "$2" mines', process.execPath, first, BIN];
  const args = [BIN, "test", "mines", "--jobs", "1", "--time", "0.001", "--timeout", "5", "--", ...program];
  // With `set -m` it is a job, as in a terminal. The system ignores Ctrl-Z for any other group.
  const job = 'set -m; "$@" & echo $!; set +m; wait -f $!';
  const shell = spawn("bash", ["-c", job, "bash", process.execPath, ...nodeOptions, ...args], {
    cwd,
    env: { ...process.env, TMPDIR: temporary },
  });
  const exit = once(shell, "exit").then(([status]) => status);
  const pid = Number(await once(shell.stdout, "data"));
  await eventually(() => expect(readFileSync(join(cwd, "pids"), "utf8")).toMatch(/ \d/));
  const pids = readFileSync(join(cwd, "pids"), "utf8").split(" ").map(Number);
  const expectNothingLeft = async () => {
    await eventually(() => expect(pids.map(stateOf).join("")).toMatch(/^Z*$/));
    expect(readdirSync(temporary)).toEqual([]);
  };
  return { pid, pids, exit, expectNothingLeft, release: () => writeFileSync(join(cwd, "released"), "") };
}

describe.runIf(HAS_SHELL)("moorefield test", () => {
  test.concurrent.each([
    ["Ctrl-Z", "SIGTSTP", ({ pid }) => [pid]],
    ["a stop of itself", "SIGSTOP", ({ pid }) => [pid]],
    ["a stop of the program", "SIGSTOP", ({ pids }) => pids],
    ["a stop of both, as in sleep", "SIGSTOP", ({ pid, pids }) => [pid, ...pids]],
  ])("passes a right program after %s that outlasts the timeout", async (_, signal, choose) => {
    const run = await startTest();
    for (const pid of choose(run)) process.kill(pid, signal);
    if (signal === "SIGTSTP") await eventually(() => expect([run.pid, ...run.pids].map(stateOf).join("")).toBe("TTT"));
    run.release();
    if (choose(run).includes(run.pid)) {
      await sleep(5500);
      process.kill(run.pid, "SIGCONT");
    }
    expect(await run.exit).toBe(0);
  });

  test.each([
    ["SIGINT", 130],
    ["SIGTERM", 143],
    ["SIGHUP", 129],
  ])("leaves nothing behind when a second %s comes during the clean-up", async (signal, status) => {
    const again = `
      const fs = require("node:fs"), { rmSync } = fs;
      fs.rmSync = (path, options) => (options.recursive && process.kill(process.pid, "${signal}"), rmSync(path, options));`;
    const run = await startTest(["-r", write(`signals/${signal}.cjs`, again)]);
    process.kill(run.pid, signal);
    expect(await run.exit).toBe(status);
    await run.expectNothingLeft();
  });

  test("leaves nothing behind when it is ended while suspended", async () => {
    const run = await startTest();
    process.kill(run.pid, "SIGTSTP");
    await eventually(() => expect(stateOf(run.pid)).toBe("T"));
    for (const signal of ["SIGTERM", "SIGCONT"]) process.kill(run.pid, signal);
    expect(await run.exit).toBe(143);
    await run.expectNothingLeft();
  });
});

test("on Windows, a closed console cleans up and raises no signal", async () => {
  vi.spyOn(process, "platform", "get").mockReturnValue("win32");
  const { withWorkspace } = await import("../../src/cli/process/workspace.js");
  vi.restoreAllMocks();
  const [kill, exit] = ["kill", "exit"].map((name) => vi.spyOn(process, name).mockImplementation(() => {}));
  await withWorkspace(async (root) => {
    process.listeners("SIGHUP").at(-1)("SIGHUP");
    expect(() => readdirSync(root)).toThrow("ENOENT");
  });
  expect([kill.mock.calls, exit.mock.calls]).toEqual([[], [[128 + constants.signals.SIGHUP]]]);
  vi.restoreAllMocks();
});
