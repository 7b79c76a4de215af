// npm run bench -- [SUITE...] [--only REGEX] [--against FOLDER] [--native COMMAND] [--chart FILE] [--solver MODULE] [--generator COMMAND] [--games N]
// Measures the built package. docs/performance.md has the method.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { describeMachine } from "../../src/cli/machine.js";
import { buildsFor } from "./builds.js";
import { measureCalls } from "./calls.js";
import { measureCosts } from "./costs.js";
import { measureDiagnosis } from "./diagnose.js";
import { measureEngines } from "./engines.js";
import { measureFirstCall } from "./first-call.js";
import { measureJudge } from "./judge.js";
import { measurePeers } from "./peers.js";
import { measureScale } from "./scale.js";
import { measureHints, measureSolver } from "./solver.js";
import { measureThreads } from "./threads.js";
import { measureWaits } from "./waits.js";

const text = { type: "string" } as const;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: text, against: text, native: text, chart: text, solver: text, generator: text, games: text },
});
const builds = buildsFor(values.against);
const folder = mkdtempSync(join(tmpdir(), "moorefield-"));
const input = join(folder, "input.txt");

const SUITES: Record<string, () => unknown> = {
  engines: () => measureEngines(values.chart),
  peers: () => measurePeers(builds, values.native),
  "first-call": () => measureFirstCall(builds, input, values.native),
  threads: () => measureThreads(builds),
  waits: () => measureWaits(builds, input),
  calls: () => measureCalls(values.only),
  costs: measureCosts,
  scale: () => measureScale(input),
  diagnosis: () => measureDiagnosis(input, /dumps|example/),
  "check-time": () => measureDiagnosis(input, /times/),
  solver: () =>
    measureSolver({ peer: values.solver, generator: values.generator, games: Number(values.games ?? 20_000) }),
  hints: () => measureHints(builds),
  test: () => measureJudge(),
};

try {
  const names = positionals.length > 0 ? positionals : Object.keys(SUITES);
  if (names.some((name) => !SUITES[name])) throw new Error(`The suites are ${Object.keys(SUITES).join(", ")}.`);
  console.log(Object.values(describeMachine()).join("\n"));
  for (const name of names) {
    console.log(`\n== ${name} ==`);
    await SUITES[name]();
  }
} finally {
  rmSync(folder, { recursive: true });
}
