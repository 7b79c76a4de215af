// Small programs of the kinds that are easy to report falsely, run as real processes.

import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { withCommand } from "../../src/cli/process/command.js";
import { formatDiffusionVerdict } from "../../src/debug/diffusion/running/report.js";
import { judgeDiffusion } from "../../src/debug/diffusion/running/verdict.js";

const HAS_PYTHON = spawnSync("python3", ["--version"]).status === 0;

async function verdictOn(file, settings = {}) {
  const runner = file.endsWith(".py") ? ["python3", "-B"] : [process.execPath];
  const verdict = await withCommand([...runner, resolve("test/learners/programs", file)], { jobs: 2 }, (program) =>
    judgeDiffusion(program, { seed: 1, jobs: 2, ...settings }),
  );
  return { ...verdict, report: formatDiffusionVerdict(verdict) };
}

test("a debug list is no picture, so the bare number after it is a question", async () => {
  await expect(verdictOn("debug_list.cjs")).rejects.toThrow(/^Cannot tell the answers.*among 44/);
});

describe.runIf(HAS_PYTHON)("in Python", { timeout: 900_000 }, () => {
  test("a mistake that is in no catalogue gets its event, and no cause", async () => {
    expect(await verdictOn("blocked_to_origin.py")).toMatchObject({
      mistakes: [],
      onlyWhen: expect.stringMatching(/^Wrong on \d+ of \d+ inputs in which an elf has no free direction, and on none/),
    });
  });

  test("with the rounds printed, it also gets the first wrong one", async () => {
    expect(await verdictOn("blocked_printer.py")).toMatchObject({ mistakes: [], difference: { firstWrongRound: 1 } });
  });

  test("a crash among debug numbers is only a crash", async () => {
    const { report, ...verdict } = await verdictOn("crash_debug.py");
    expect(verdict).toMatchObject({ failure: "crash", got: { part1: null, part2: null }, stage: null, mistakes: [] });
    expect(report).not.toMatch(/Part \d/);
  });

  test("a grid that grows is not taken for a mistake that the example refutes", async () => {
    const { mistakes } = await verdictOn("grown_grid.py");
    expect(mistakes).toMatchObject([{ advice: expect.stringContaining("grows but never shrinks") }]);
  });

  test("a window that wraps does not hide the lone elf that moves in round 1", async () => {
    const { difference } = await verdictOn("lone_window.py");
    expect(difference).toMatchObject({ firstWrongRound: 1, dump: { wrongFrame: { astray: { outcome: "isolated" } } } });
  });

  test("both answers are found in a list, before a menu", async () => {
    const { got, expected, stage } = await verdictOn("box_at_end.py");
    expect([stage, got.part1 > expected.part1, got.part2]).toEqual(["part1", true, expected.part2]);
  });

  test("a limit of 1,000 rounds is met, and told", async () => {
    const { got, report } = await verdictOn("capped.py", { timeout: 600 });
    expect([got.part2, report]).toEqual([1000, expect.stringContaining("Part 2 was never above 1,000")]);
  });
});
