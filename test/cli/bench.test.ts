import { availableParallelism } from "node:os";
import { expect, test } from "vitest";
import { EXAMPLE } from "../helpers.js";
import { moorefield, write } from "../package/user.js";

const example = write("bench/example.txt", EXAMPLE);
const bench = (args, input = "") => moorefield(["bench", "--time", "1", ...args], { input });
const report = (...args) => JSON.parse(bench(["--json", ...args]).stdout);
const names = ({ races }) => races.map(({ timings }) => timings.map(({ name }) => name));

let programs = 0;
const program = (source) => `"${process.execPath}" "${write(`bench/program-${++programs}.cjs`, source)}"`;
const printing = (text) => program(`console.log(${JSON.stringify(text)})`);

test("it races on the user's own file, of either problem", () => {
  const result = report(example);
  expect(result).toMatchObject({
    agreed: true,
    runtime: expect.stringContaining("Node"),
    processor: expect.any(String),
  });
  expect(names(result)).toEqual([["wasm", "ts", "Set"]]);
  expect(bench(["-"], "*.\n").stdout).toMatch(/annotate.*wasm.*ts.*All contestants agreed/s);
});

test.runIf(availableParallelism() > 1)("--threads races them against one", () => {
  expect(names(report(example, "--threads", "2"))[1]).toEqual(["2 threads", "1 thread"]);
});

test("a program that times itself joins the race with its own time", () => {
  const { agreed, races } = report(example, "--native", printing("110 20 1.5"));
  expect(agreed).toBe(true);
  expect(races.map(({ timings }) => timings.at(-1))).toMatchObject([{ name: "native", warmMs: 1.5 }]);
});

test.each([
  ["diffusion", EXAMPLE, "Part 1: 110 (3 ms)\nPart 2: 20", "110\n21"],
  ["mines", "*.\n..", "*1\r\n11", "*1\n10"],
])("any other %s program is raced as a process, and must agree", (task, input, right, wrong) => {
  const file = write(`bench/${task}.txt`, input);
  const result = report(file, "--native", printing(right));
  expect([result.agreed, names(result)[1]]).toEqual([true, ["moorefield", "yours"]]);
  expect(bench([file, "--native", printing(wrong)])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("THE RESULTS DIFFER"),
  });
});

test("a program that fails ends the race with its own words", () => {
  expect(bench([example, "--native", program('console.error("no luck"); process.exit(3)')])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/ended with exit code 3\.\nno luck\n$/),
  });
});
