import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { EXAMPLE } from "../helpers.js";
import { BIN, HAS_SHELL, shell, write } from "../package/user.js";

const example = write("pipes/example.txt", EXAMPLE);

test.each([
  [["--help"], 0],
  [["--version"], 0],
  [["diffusion", "--help"], 0],
  [["diffusion", "--no-such-option"], 2],
  [["diffusion", example], 0],
  [["diffusion", example, "--max-rounds", "3"], 1],
  [["diffusion", example, "--max-rounds", "3", "--trace"], 1],
  [["check", example, "--part1", "1"], 1],
  [["mines", "missing.txt"], 2],
])("%j exits with %i though nobody reads its output", async (args, status) => {
  const child = spawn(process.execPath, [BIN, ...args]);
  child.stdout.destroy();
  child.stderr.destroy();
  expect(await once(child, "exit")).toEqual([status, null]);
});

test.runIf(existsSync("/dev/full")).each(["--help", "--version", "mines --help", "diffusion pipes/example.txt"])(
  "%s says when the disk is full",
  (args) => {
    expect(shell(`moorefield ${args} > /dev/full`)).toMatchObject({
      status: 2,
      stderr: "moorefield: Cannot write to standard output: the disk is full.\n",
    });
  },
);

describe.runIf(HAS_SHELL)("in a pipeline", () => {
  test("an endless input is refused at the limit", () => {
    expect(shell("yes .#.#.#.# | moorefield diffusion")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("256 MiB"),
    });
  });

  test("a closed pipe ends an endless trace quietly", () => {
    const script = "(moorefield diffusion pipes/example.txt --trace --rounds 999999999999; echo $? >&2) | head -1";
    expect(shell(script)).toEqual({ status: 0, stdout: "== Initial State ==\n", stderr: "0\n" });
  });

  test("a slow reader gets all of a large result", () => {
    write("pipes/board.txt", `${".".repeat(999)}\n`.repeat(1000));
    expect(shell("moorefield mines pipes/board.txt | (sleep 0.5; wc -c)").stdout.trim()).toBe("1000000");
  });
});
