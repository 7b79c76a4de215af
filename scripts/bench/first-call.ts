// What one puzzle costs in a new process: the import, the first call with its compiling, and the whole command.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { soup } from "moorefield/bench";
import { formatTime } from "../../src/core/format.js";
import { type Build, entryUrl } from "./builds.js";
import { nativeSolver } from "./native.js";
import { CLI, runRaces, workload, yardstick } from "./races.js";

const PROCESSES = 41;
const SCRIPT = `
  const text = require("node:fs").readFileSync(process.argv[1], "utf8");
  const start = performance.now();
  import(process.argv[2]).then(({ solveDiffusion }) => {
    const loaded = performance.now();
    solveDiffusion(text);
    const end = performance.now();
    console.log(JSON.stringify([loaded - start, end - loaded]));
  });`;

/** With no environment: settings such as NODE_EXTRA_CA_CERTS slow every start, and would flatter a ratio. */
const node = (...args: string[]) => execFileSync(process.execPath, args, { env: {}, encoding: "utf8" });

export function measureFirstCall(builds: Build[], file: string, native: string | undefined): void {
  const text = soup({ width: 73, seed: 2 });
  writeFileSync(file, text);
  const peer = native === undefined ? undefined : nativeSolver(native, text);
  const runs = builds.map((): number[][] => []);
  let peerMs = Number.POSITIVE_INFINITY;
  for (let turn = 0; turn < PROCESSES; turn++) {
    peer?.run();
    peerMs = Math.min(peerMs, peer?.reportedMs?.() ?? peerMs);
    for (const [index, build] of builds.entries())
      runs[index].push(JSON.parse(node("-e", SCRIPT, file, entryUrl(build, "index"))));
  }
  for (const [index, { name }] of builds.entries()) {
    const [importMs, callMs] = [0, 1].map((part) => Math.min(...runs[index].map((run) => run[part])));
    const overPeer = peer ? `, or ${(callMs / peerMs).toFixed(2)}× the native solver's ${formatTime(peerMs)}` : "";
    console.log(
      `${name}: at best the import takes ${formatTime(importMs)}, and the first call ${formatTime(callMs)}${overPeer}.`,
    );
  }

  writeFileSync(`${file}.cjs`, "");
  const contestants = () => [
    yardstick("empty Node", () => node(`${file}.cjs`)),
    yardstick("moorefield", () => node(CLI, "diffusion", file)),
  ];
  runRaces([workload("diffusion", "as a process", 73 ** 2, contestants)], 6000);
}
