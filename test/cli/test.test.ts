import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { MISTAKES, solve } from "../learners/kata.mjs";
import { BIN, folder, HAS_SHELL, INSTALLED, moorefield, write } from "../package/user.js";

const NODE = process.execPath;
const read = (path) => readFileSync(join(folder, path), "utf8");

function verdictOf(args, options) {
  const { status, stdout } = moorefield(["test", args[0], "--json", ...args.slice(1)], options);
  return { status, ...JSON.parse(stdout) };
}

test("a kata mistake is shrunk, named and saved", () => {
  const program = [NODE, resolve("test/learners/kata.mjs"), "blank line after the last field"];
  const verdict = verdictOf(["mines", "--save", "failing.txt", "--", ...program]);
  expect(verdict).toMatchObject({
    status: 1,
    ok: false,
    input: "1 1\n.\n0 0\n",
    expected: "Field #1:\n0\n",
    got: "Field #1:\n0\n\n",
    mistakes: [{ ids: ["blank-line-at-end"], certainty: "proven" }],
  });
  expect(read("failing.txt")).toBe(verdict.input);
});

test("a right program passes, with its input in the file that {} stands for", () => {
  const { status, stdout } = moorefield(["test", "mines", "--time", "0.001", "--", NODE, BIN, "mines", "{}"]);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/^The program is right on.*give --time \d+/s)]);
});

test.runIf(HAS_SHELL)("--output reads the file that the program writes, and --time lists what it leaves out", () => {
  write("written/out.txt", "mine");
  const command = ["sh", "-c", `echo working; "${NODE}" "${BIN}" mines > out.txt`];
  const args = ["mines", "--output", "out.txt", "--time", "0.001", "--", ...command];
  const { ok, passed, leftOut } = verdictOf(args, { cwd: join(folder, "written") });
  expect([ok, passed.length, leftOut.length, read("written/out.txt")]).toEqual([true, 1, 3, "mine"]);
});

test("--as runs a copy of the folder, and none of the user's files changes", () => {
  write("fixed/input.txt", "mine");
  write("fixed/work/log.txt", "mine");
  write("fixed/work/solve.cjs", `module.exports = require(${JSON.stringify(INSTALLED)}).annotateFields;`);
  write(
    "fixed/work/main.cjs",
    `const fs = require("fs");
     fs.writeFileSync("log.txt", "theirs");
     process.stdout.write(require("./solve.cjs")(fs.readFileSync(__dirname + "/../input.txt", "utf8")));`,
  );
  const cwd = join(folder, "fixed/work");
  expect(verdictOf(["mines", "--as", "../input.txt", "--time", "0.001", "--", NODE, "main.cjs"], { cwd }).ok).toBe(
    true,
  );
  expect([read("fixed/input.txt"), read("fixed/work/log.txt")]).toEqual(["mine", "mine"]);
  expect(readdirSync(cwd).sort()).toEqual(["log.txt", "main.cjs", "solve.cjs"]);
});

test("--as serves a script that reads beside itself and imports from a folder above", () => {
  write("nested/lib/echo.cjs", "module.exports = (text) => { console.log(text.trim()); throw new Error('here'); };");
  write("nested/2022/day23/data/in", "mine");
  write(
    "nested/2022/day23/main.cjs",
    `require("../../lib/echo.cjs")(require("fs").readFileSync(__dirname + "/data/in", "utf8"));`,
  );
  const cwd = join(folder, "nested/2022");
  const { input, got, run } = verdictOf(["mines", "--as", "data/in", "--", NODE, "day23/main.cjs"], { cwd });
  expect(got).toBe(input);
  expect(run.stderr).not.toContain("run-");
  expect([read("nested/2022/day23/data/in"), readdirSync(cwd)]).toEqual(["mine", ["day23"]]);
});

test.each([
  [["--", "no-such-program"], /Cannot run no-such-program: no such command/],
  [[], /missing required argument/],
  [["--timeout", "0", "--", NODE], /seconds above 0/],
  [["--answer1", "(", "--", NODE], /Invalid regular expression/],
  [["--as", resolve("input.txt"), "--", NODE], /outside the temporary folder/],
  [["--save", "package.json", "--as", "package.json", "--", NODE], /it is the input/],
  [["--time", "0", "--", NODE], /seconds above 0/],
  [["--", NODE, "-e", ""], /printed no output.*--output/s],
  [["--", NODE, "-e", "fs.readFileSync('day23.txt')"], /did not find a file.*day23.txt.*--as/s],
  [["--", NODE, "-p", "'5 6 7'"], /Cannot tell the answers.*5, 6, 7.*--answer1/s],
])("test diffusion %j is refused", (args, message) => {
  expect(moorefield(["test", "diffusion", ...args])).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});

describe.runIf(HAS_SHELL)("a program that goes astray", () => {
  const isRunning = (pid) => {
    try {
      // Where nobody reaps orphans, they linger as zombies.
      return process.kill(pid, 0) && !(existsSync("/proc") && /\) Z/.test(readFileSync(`/proc/${pid}/stat`, "utf8")));
    } catch {
      return false;
    }
  };

  test("by crashing is shrunk, and the end of its standard error is shown", () => {
    const script = "grep -q '##' /dev/stdin && { printf 'out of \\033[1mrange\\n' >&2; exit 3; }; echo 110 20";
    const { status, stdout } = moorefield(["test", "diffusion", "--", "sh", "-c", script]);
    expect(status).toBe(1);
    expect(stdout).toMatch(/^The program crashes on this input:\n\n {2}##\n\n.*exit code 3.*out of range/s);
  });

  test.each([
    ["hang", "sleep 100"],
    ["flood", "yes"],
  ])("with a %s is shrunk", (failure, command) => {
    const verdict = verdictOf(["diffusion", "--timeout", "0.5", "--", "sh", "-c", command]);
    expect(verdict).toMatchObject({ status: 1, failure, input: "#\n", got: { part2: "never" } });
  });

  test("by taking more than --memory is stopped", () => {
    const hog = "const held = Buffer.alloc(2 ** 27, 1); setInterval(() => held, 1000)";
    const verdict = verdictOf(["mines", "--board", "--memory", "100", "--timeout", "60", "--", NODE, "-e", hog]);
    expect(verdict).toMatchObject({ status: 1, failure: "memory", mistakes: [] });
  });

  test("leaves no process or file behind after Ctrl-C", async () => {
    const [temporary, pids] = ["temporary", "pids"].map((name) => join(folder, name));
    mkdirSync(temporary);
    // On Linux, even a process that has left the group is found.
    const sleep = process.platform === "linux" ? "setsid sleep 100" : "sleep 100";
    const script = `trap '' INT TERM; ${sleep} & echo $$ $! > ${pids}; wait`;
    const args = [BIN, "test", "diffusion", "--", "sh", "-c", script];
    const child = spawn(NODE, args, { env: { ...process.env, TMPDIR: temporary }, stdio: "ignore" });
    await vi.waitFor(() => expect(read("pids")).toMatch(/\n/), 60_000);
    child.kill("SIGINT");
    expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
    await vi.waitFor(() => expect(read("pids").trim().split(" ").map(Number).filter(isRunning)).toEqual([]), 60_000);
    expect(readdirSync(temporary)).toEqual([]);
  });
});

describe("check", () => {
  test("takes a file with a mine for the kata's", () => {
    const board = write("kata/board.txt", "2 2\n*.\n..\n0 0\n");
    const check = (mistake) => moorefield(["check", board, "-"], { input: solve(read("kata/board.txt"), mistake) });
    expect(check({})).toEqual({ status: 0, stdout: "The output is right.\n", stderr: "" });
    expect(check(MISTAKES["no diagonals"])).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("row 2, column 2"),
    });
  });

  test("takes a file of fields with no mine for the kata's too", () => {
    const board = write("kata/empty.txt", "1 1\n.\n0 0\n");
    expect(moorefield(["check", board, "-"], { input: "Field #1:\n0\n" }).status).toBe(0);
  });

  test("takes never for part 2", () => {
    const { status, stdout } = moorefield(["check", "--part2", "never", "--json"], { input: "##\n" });
    expect([status, JSON.parse(stdout).part2.given]).toEqual([1, "never"]);
  });
});
