// What one puzzle costs in a new process: the import, the first call with its compiling, and the whole command.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { soup } from "moorefield/bench";
import { formatTime } from "../../src/core/format.js";
import { nativeSolver } from "./native.js";
import { CLI, runRaces, workload, yardstick } from "./races.js";

const PROCESSES = 21;
const SCRIPT = `
  const text = require("node:fs").readFileSync(process.argv[1], "utf8");
  const start = performance.now();
  import("moorefield").then(({ solveDiffusion }) => {
    const loaded = performance.now();
    solveDiffusion(text);
    const end = performance.now();
    console.log(JSON.stringify([loaded - start, end - loaded]));
  });`;

/** With no environment: settings such as NODE_EXTRA_CA_CERTS slow every start, and would flatter a ratio. */
const node = (...args: string[]) => execFileSync(process.execPath, args, { env: {}, encoding: "utf8" });

export function measureFirstCall(file: string, native: string | undefined): void {
  const text = soup({ width: 73, seed: 2 });
  writeFileSync(file, text);
  const peer = native === undefined ? undefined : nativeSolver(native, text);
  const runs = Array.from({ length: PROCESSES }, (): number[] => {
    peer?.run();
    return [...JSON.parse(node("-e", SCRIPT, file)), peer?.reportedMs?.()];
  });
  const [importMs, callMs, peerMs] = [0, 1, 2].map((index) => Math.min(...runs.map((run) => run[index])));
  console.log(
    `Best of ${PROCESSES}: the import takes ${formatTime(importMs)}, and the first call ${formatTime(callMs)}.`,
  );
  if (peer) console.log(`That call takes ${(callMs / peerMs).toFixed(2)}× the native solver's ${formatTime(peerMs)}.`);

  writeFileSync(`${file}.cjs`, "");
  const contestants = () => [
    yardstick("empty Node", () => node(`${file}.cjs`)),
    yardstick("moorefield", () => node(CLI, "diffusion", file)),
  ];
  runRaces([workload("diffusion", "as a process", 73 ** 2, contestants)], 6000);
}
