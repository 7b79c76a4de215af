// node plain-command.js diffusion|mines [FILE]
// The two solving commands as a plain script, to time beside ours and for `moorefield test` to run.

import { readFileSync } from "node:fs";
import { solveWithSet } from "../../src/bench/set-solution.js";
import { annotateFields, annotateRows, linesOf } from "./calls/plain-mines.js";

const [problem, file = 0] = process.argv.slice(2);
const text = readFileSync(file, "utf8");
if (problem === "diffusion") {
  const { part1, part2 } = solveWithSet(text);
  console.log(`Part 1: ${part1}\nPart 2: ${part2}`);
} else {
  process.stdout.write(/^\d/.test(text) ? annotateFields(text) : `${annotateRows(linesOf(text)).join("\n")}\n`);
}
