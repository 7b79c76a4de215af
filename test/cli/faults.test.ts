import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "vitest";
import { soup } from "../../src/bench/soup.js";
import { EXAMPLE } from "../helpers.js";
import { BIN, moorefield, write } from "../package/user.js";

const example = write("faults/example.txt", EXAMPLE);
const longRun = write("faults/long.txt", soup({ width: 2500, density: 1 }));
/** Makes the command believe that it talks to a terminal. */
const terminal = write("faults/terminal.cjs", "process.stdin.isTTY = process.stderr.isTTY = true;");

test.each([
  [["diffusion"], "..\n.o\n", "standard input: Line 2, column 2"],
  [["diffusion"], "", "empty"],
  [["diffusion"], ".\x1b\x07", "\\u{1B}\\u{7}"],
  [["diffusion", "missing.txt"], "", "Cannot read missing.txt: no such file"],
  [["mines", "faults"], "", "it is a directory"],
  [["mines"], "99999 99999\n*\n", "256 MiB"],
  [["mines", "--mine", "ab"], "", "one printable character"],
  [["mines", "--empty", "*"], "", "must differ"],
  [["diffusion", "--rounds", "1.5"], "#", "whole number"],
  [["diffusion", "--rounds", "-1"], "#", "from 0"],
  [["diffusion", "--engine", "gpu"], "#", '"wasm" or "ts"'],
  [["diffusion", "--gif", "--json"], "#", "file name"],
  [["explain", "--at", "3"], "#", "two whole numbers"],
  [["check", example], "", "Nothing to check"],
  [["check", example, "-"], "Part 1: 110", "cannot tell whether the dump is right"],
  [["bench", "-"], "*.\n.\n", "Line 2"],
  [["bench", "--native", ""], "", "The command is empty"],
  [["sweep"], "", "unknown command"],
  [["mines", "--\x1b]0;title\x07"], "", "\\u{1B}]0;title\\u{7}"],
  [["mines", "faults/example.txt/x"], "", "Cannot read faults/example.txt/x"],
  [[], "", "Usage"],
])("%j on %j exits with 2 and no stack trace", (args, input, message) => {
  const { status, stdout, stderr } = moorefield(args, { input });
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(stderr).not.toMatch(/^\s+at |(?!\n)\p{Cc}/mu);
  if (args[0] !== "bench") expect(stdout).toBe("");
});

test("on a terminal, a long run shows its progress and Ctrl-C stops it", async () => {
  const child = spawn(process.execPath, ["-r", terminal, BIN, "diffusion", longRun]);
  expect(String(await once(child.stderr, "data"))).toMatch(/Round \d+/);
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
});

test("with no file, on a terminal, it says that it is waiting", async () => {
  const child = spawn(process.execPath, ["-r", terminal, BIN, "mines"]);
  expect(String(await once(child.stderr, "data"))).toContain("Waiting for input");
  child.stdin.end("*.\n");
  expect(String(await once(child.stdout, "data"))).toBe("*1\n");
});
