// The workloads behind the targets in docs/performance.md, beyond those of `moorefield bench`.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { annotate, countMines, Diffusion, solveDiffusion } from "moorefield";
import { type Contestant, soup, type Workload } from "moorefield/bench";
import { Game } from "moorefield/game";
import { boardInput } from "../../src/bench/workloads.js";
import { nativePeer, npmPeer } from "./peers.js";

export const CLI = "build/dist/cli/main.cjs";

function workload(task: Workload["task"], name: string, cells: number, contestants: () => Contestant[]): Workload {
  return { task, name, cells, contestants };
}

const yardstick = (name: string, run: () => unknown): Contestant => ({ name, run, isYardstick: true });

export function puzzle(width: number, seed: number, native: string | undefined): Workload {
  const text = soup({ width, seed });
  return workload("diffusion", `${width}×${width}`, width ** 2, () => [
    { name: "wasm", run: () => solveDiffusion(text) },
    ...(native === undefined ? [] : [nativePeer(native, text)]),
    { name: "ts", run: () => solveDiffusion(text, { engine: "ts" }) },
    npmPeer(text),
  ]);
}

/** The native solver cannot take the large soup, so it runs a puzzle-sized one in the same turns. */
export function largeSoup(native: string | undefined): Workload {
  const text = soup({ width: 730, seed: 1 });
  const peer = native === undefined ? [] : [nativePeer(native, soup({ width: 73, seed: 2 }))];
  return workload("diffusion", "730×730", 730 ** 2, () => [
    { name: "wasm", run: () => solveDiffusion(text) },
    ...peer.map((contestant) => ({ ...contestant, name: "native at 73×73", isYardstick: true })),
  ]);
}

export function sparseField(): Workload {
  return workload("diffusion", "1,000 rounds", 4000 ** 2, () => {
    const alone = Array.from(Diffusion.from(soup({ width: 73, seed: 2 })).positions(), (value) => value + 2000);
    const field = [...alone];
    for (let y = 0; y < 4000; y += 20) {
      for (let x = 0; x < 4000; x += 20) if (Math.min(x, y) < 2000 || Math.max(x, y) >= 2073) field.push(x, y);
    }
    return [roundsOnly("soup alone", alone), roundsOnly("in a 4000×4000 field", field)];
  });
}

/** Times `step(1000)`, and not the reading before it. */
function roundsOnly(name: string, xy: number[]): Contestant {
  let ms = Number.NaN;
  function run(): void {
    const elves = Diffusion.fromPositions(xy);
    const start = performance.now();
    elves.step(1000);
    ms = performance.now() - start;
  }
  return { ...yardstick(name, run), reportedMs: () => ms };
}

export function againstCopy(task: "annotate" | "countMines"): Workload {
  return workload(task, "4096×4096", 4096 ** 2, () => {
    const input = boardInput(task, 4096, 4096);
    const copy = yardstick("slice()", () => input.slice());
    if (task === "annotate") {
      const crlf = Buffer.from(Buffer.from(input).toString().replaceAll("\n", "\r\n"));
      return [copy, { name: "wasm", run: () => annotate(input) }, { name: "wasm, CRLF", run: () => annotate(crlf) }];
    }
    return [copy, { name: "wasm", run: () => countMines(input, 4096) }];
  });
}

export function lineEnds(): Workload {
  return workload("diffusion", "reading 4096×4096", 4096 ** 2, () => {
    const text = soup({ width: 4096 });
    const reading = (name: string, bytes: Uint8Array) => ({ name, run: () => Diffusion.from(bytes).count });
    return [reading("LF", Buffer.from(text)), reading("CRLF", Buffer.from(text.replaceAll("\n", "\r\n")))];
  });
}

export function wholeProcess(file: string): Workload {
  return workload("diffusion", "as a process", 73 ** 2, () => {
    writeFileSync(file, soup({ width: 73, seed: 2 }));
    writeFileSync(`${file}.cjs`, "");
    // Settings such as NODE_EXTRA_CA_CERTS slow every start, and would flatter the ratio.
    const options = { env: {} };
    return [
      yardstick("empty Node", () => execFileSync(process.execPath, [`${file}.cjs`], options)),
      yardstick("moorefield", () => execFileSync(process.execPath, [CLI, "diffusion", file], options)),
    ];
  });
}

export function newGame(): Workload {
  const open = (mines: number) => () => new Game({ width: 2000, height: 2000, mines, seed: 1 }).reveal(1000, 1000);
  return workload("countMines", "game 2000×2000", 2000 ** 2, () => [
    yardstick("100 mines", open(100)),
    yardstick("5% mines", open(200_000)),
    yardstick("20% mines", open(800_000)),
  ]);
}
