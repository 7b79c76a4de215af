import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname } from "node:path";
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

test("it explains the words that it shows, and gives a first call only where that was cold", () => {
  const { stdout } = bench([example, "--native", "echo 110 20"]);
  const timesOf = (name) => new RegExp(` ${name} .*`).exec(stdout)[0].match(/\d [µm]?s/g).length;
  expect(["wasm", "Set", "moorefield", "yours"].map(timesOf)).toEqual([3, 3, 2, 2]);
  expect(stdout).toMatch(/^Best +the same in the fastest turn$.*^Set +day 23 as most/ms);
  expect(stdout).not.toContain("scattered");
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
  ["diffusion", EXAMPLE, "Part 1: 110 (3 ms)\nPart 2: 20", "110\n21", "yours: part 1 is 110, and part 2 is 21"],
  ["mines", "*.\n..", "*1\r\n11", "*1\n10", 'yours: line 2 is "10", and should be "11"'],
])("any other %s program is raced as a process, and must agree", (task, input, right, wrong, shown) => {
  const file = write(`bench/${task}.txt`, input);
  const result = report(file, "--native", printing(right));
  expect([result.agreed, names(result)[1]]).toEqual([true, ["moorefield", "yours"]]);
  expect(bench([file, "--native", printing(wrong)])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(`THE RESULTS DIFFER\n    moorefield: .*\n    ${shown}`),
  });
});

test("a program that fails ends the race with its own words", () => {
  expect(bench([example, "--native", program('console.error("no luck"); process.exit(3)')])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/ended with exit code 3\.\nno luck\n$/),
  });
});

test("two programs are raced together, and each one's answers are shown if they differ", () => {
  const { status, stdout } = bench([example, "--native", "echo 110 20", "--native", "echo 110 21"]);
  expect(status).toBe(1);
  expect(stdout).toContain("yours 1: part 1 is 110, and part 2 is 20\n    yours 2: part 1 is 110, and part 2 is 21\n");
  expect(stdout).toContain("Program 2 is echo 110 21");
});

test("a program gets its input by {} and --as, and may answer in a file", () => {
  const cwd = dirname(write("bench-as/a/b/c/in.txt", "mine"));
  const source = `const { readFileSync: read, writeFileSync: write } = require("fs");
    if (read("in.txt").equals(read(process.argv[2]))) write("out.txt", "110 20 " + read("in.txt").length);`;
  write("bench-as/a/b/c/a.cjs", source);
  const args = [
    "--json",
    "--time",
    "1",
    "--as",
    "in.txt",
    "--output",
    "out.txt",
    "--native",
    `"${process.execPath}" a.cjs {}`,
  ];
  const { races } = JSON.parse(moorefield(["bench", example, ...args], { cwd }).stdout);
  expect([races[0].timings.at(-1).warmMs, readdirSync(cwd)]).toEqual([EXAMPLE.length, ["a.cjs", "in.txt"]]);
});

test("a program that hangs ends the race", () => {
  expect(bench([example, "--timeout", "0.2", "--native", program("setTimeout(() => {}, 1e6)")])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("did not finish in 0.2 s. Raise --timeout"),
  });
});
