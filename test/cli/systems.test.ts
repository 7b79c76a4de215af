// What differs between systems and terminals, tested on any of them.

import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { win32 } from "node:path";
import tty from "node:tty";
import { afterEach, expect, test, vi } from "vitest";
import { checkOutputs, destinationOf, windowsDevice } from "../../src/cli/destination.js";
import { print } from "../../src/cli/output.js";
import { isWithin, mirrorIn } from "../../src/cli/process/paths.js";
import { treeIn } from "../../src/cli/process/tree.js";
import { hasColour, showStatus } from "../../src/cli/terminal.js";

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  syncBuiltinESMExports();
});

function fakeStream(name, isTTY) {
  const stream = { isTTY, columns: 6, write: vi.fn() };
  vi.spyOn(process, name, "get").mockReturnValue(stream);
  vi.spyOn(tty, "isatty").mockReturnValue(isTTY);
  return stream;
}

test("each drive of Windows has a copy of its own", () => {
  const originals = ["C:\\aoc", "c:\\aoc", "D:\\aoc", "\\\\host\\share\\aoc"];
  expect(originals.map((path) => mirrorIn("C:\\t", path, win32))).toEqual([
    "C:\\t\\C\\aoc",
    "C:\\t\\C\\aoc",
    "C:\\t\\D\\aoc",
    "C:\\t\\HOST\\SHARE\\aoc",
  ]);
});

test("paths of Windows are compared without their case", () => {
  const paths = ["c:\\AOC", "c:\\aoc\\..x", "C:\\aoc2", "D:\\aoc\\x", "C:\\"];
  expect(paths.map((path) => isWithin("C:\\aoc", path, win32))).toEqual([true, true, false, false, false]);
});

test("an older process is no descendant, though its parent had the same number", () => {
  const tree = [
    { pid: 1, ppid: 0, elapsed: 50 },
    { pid: 2, ppid: 1, elapsed: 9000 },
    { pid: 3, ppid: 1, elapsed: 40 },
    { pid: 4, ppid: 2, elapsed: 10 },
    { pid: 5, ppid: 3, elapsed: 40 },
  ];
  expect(treeIn(tree, 1).map(({ pid }) => pid)).toEqual([1, 3, 5]);
});

test("on Windows, NUL takes any output and other devices are refused", () => {
  const names = ["NUL", "nul:", "out\\Nul", "C:NUL", "com1", "null", "annul", "nul\\a.png"];
  expect(names.map(windowsDevice)).toEqual(["NUL", "NUL", "NUL", "NUL", "COM1", undefined, undefined, undefined]);
  vi.spyOn(process, "platform", "get").mockReturnValue("win32");
  checkOutputs(["NUL", "nul"]);
  expect(destinationOf("NUL")).toMatchObject({ path: expect.stringMatching(/nul/), isReplaceable: false });
  expect(() => destinationOf("con")).toThrow("keeps the name CON");
});

test("a closed pipe of Windows is a reader that has had enough", () => {
  vi.spyOn(fs, "writeSync").mockImplementation(() => {
    throw Object.assign(new Error("EOF: end of file, write"), { code: "EOF" });
  });
  syncBuiltinESMExports();
  expect(print("110")).toBe(false);
});

test("a console of Windows is given characters, and not bytes", () => {
  vi.spyOn(process, "platform", "get").mockReturnValue("win32");
  const { write } = fakeStream("stdout", true);
  print("24.0 µs 1.00×");
  expect(write.mock.calls).toEqual([["24.0 µs 1.00×"]]);
});

test.each([
  [{}, true, true],
  [{}, false, false],
  [{ NO_COLOR: "1" }, true, false],
  [{ NO_COLOR: "" }, true, true],
  [{ TERM: "dumb" }, true, false],
  [{ FORCE_COLOR: "1", TERM: "dumb" }, false, true],
  [{ FORCE_COLOR: "0" }, true, false],
])("with %j, and a terminal %s, colour is %s", (env, isTTY, expected) => {
  for (const name of ["NO_COLOR", "FORCE_COLOR", "TERM"]) vi.stubEnv(name, env[name]);
  fakeStream("stdout", isTTY);
  expect(hasColour()).toBe(expected);
});

test.each([
  ["xterm", [["\r\x1b[KRound"]]],
  ["dumb", []],
])("the status line with TERM=%s", (term, calls) => {
  vi.stubEnv("TERM", term);
  const { write } = fakeStream("stderr", true);
  showStatus("Round 10");
  expect(write.mock.calls).toEqual(calls);
});
