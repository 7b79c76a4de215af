import { expect, test } from "vitest";
import { moorefield, node, write } from "../package/user.js";

/** Large enough for threads, and quick to settle. */
const ROWS = Array.from({ length: 600 }, (_, y) => (y % 5 === 0 ? "##..." : ".....").repeat(120));
const large = write("threads/large.txt", `${ROWS.join("\n")}\n`);

test("a large grid gives the same answers on any number of threads", () => {
  const expected = moorefield(["diffusion", large, "--engine", "ts"]);
  expect(expected.stdout).toMatch(/^Part 1: \d+\nPart 2: \d+\n$/);
  for (const flags of [[], ["--threads", "1"], ["--threads", "3"]]) {
    expect(moorefield(["diffusion", large, ...flags])).toEqual(expected);
  }
});

test("an error on a worker names the file, and an unsettled run exits with 1", () => {
  const bad = write("threads/bad.txt", `${ROWS.join("\n").replace("\n.", "\no")}\n`);
  expect(moorefield(["diffusion", bad])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("bad.txt: Line 2"),
  });
  expect(moorefield(["diffusion", large, "--max-rounds", "1"]).status).toBe(1);
});

test("idle workers sleep, and do not keep the process alive", () => {
  const script = `
    import { soup } from "moorefield/bench";
    import { solveDiffusion } from "moorefield/parallel";
    await solveDiffusion(soup({ width: 300 }), { threads: 3 });
    // A thread that spun would use some of every pause. Starting workers use only the first few.
    let isAsleep = false;
    for (let tries = 0; tries < 100 && !isAsleep; tries++) {
      const before = process.cpuUsage();
      await new Promise((resolve) => setTimeout(resolve, 200));
      isAsleep = process.cpuUsage(before).user < 5000;
    }
    console.log(isAsleep, process.getActiveResourcesInfo().includes("MessagePort"));`;
  expect(node(write("threads/idle.mjs", script))).toEqual({ status: 0, stdout: "true false\n", stderr: "" });
});
