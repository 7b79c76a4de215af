// Jobs whose cost could be out of proportion, each raced against a yardstick.

import { annotate, countMines, Diffusion, type Engine } from "moorefield";
import { type Contestant, soup, type Workload } from "moorefield/bench";
import { Game } from "moorefield/game";
import { boardInput } from "../../src/bench/workloads.js";
import { runRaces, workload, yardstick } from "./races.js";

export function measureCosts(): void {
  const clusters = [farApart(8, "wasm"), farApart(20, "wasm"), farApart(73, "wasm"), farApart(73, "ts")];
  const diffusion = [sparseField(), ...clusters, interrupted(), lineEnds()];
  runRaces([...diffusion, againstCopy("annotate"), againstCopy("countMines"), newGame()], 500);
}

function sparseField(): Workload {
  return workload("diffusion", "1,000 rounds", 4000 ** 2, () => {
    const alone = Array.from(Diffusion.from(soup({ width: 73, seed: 2 })).positions(), (value) => value + 2000);
    const field = [...alone];
    for (let y = 0; y < 4000; y += 20) {
      for (let x = 0; x < 4000; x += 20) if (Math.min(x, y) < 2000 || Math.max(x, y) >= 2073) field.push(x, y);
    }
    const play = (elves: Diffusion) => elves.step(1000);
    return [
      roundsOnly("soup alone", () => Diffusion.fromPositions(alone).step(), play),
      roundsOnly("in a 4000×4000 field", () => Diffusion.fromPositions(field).step(), play),
    ];
  });
}

/** Three soups along a diagonal. */
function farApart(width: number, engine: Engine): Workload {
  const clusters = (gap: number) => {
    const xy = [0, 1, 2].flatMap((index) =>
      Array.from(Diffusion.from(soup({ width, seed: index })).positions(), (value) => value + index * gap),
    );
    return yardstick(`${gap} apart`, () => Diffusion.fromPositions(xy, { engine }).settle());
  };
  return workload("diffusion", `3 of ${width}×${width}, ${engine}`, 3 * width ** 2, () =>
    [200, 500, 1000, 8000, 1e9].map(clusters),
  );
}

/** A mines call between rounds must not move a live diffusion out of wasm memory. */
function interrupted(): Workload {
  return workload("diffusion", "300 steps", 300 ** 2, () => {
    const xy = Diffusion.from(soup({ width: 300, seed: 2 })).positions();
    const stepping = (name: string, between: () => unknown) =>
      roundsOnly(
        name,
        () => Diffusion.fromPositions(xy),
        (elves) => {
          for (let round = 0; round < 300; round++) {
            elves.step();
            between();
          }
        },
      );
    return [stepping("alone", () => {}), stepping("with annotate", () => annotate("*."))];
  });
}

/** Times `play`, and not the reading before it. */
function roundsOnly(name: string, read: () => Diffusion, play: (elves: Diffusion) => unknown): Contestant {
  let ms = Number.NaN;
  function run(): void {
    const elves = read();
    const start = performance.now();
    play(elves);
    ms = performance.now() - start;
  }
  return { ...yardstick(name, run), reportedMs: () => ms };
}

function againstCopy(task: "annotate" | "countMines"): Workload {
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

function lineEnds(): Workload {
  return workload("diffusion", "reading 4096×4096", 4096 ** 2, () => {
    const text = soup({ width: 4096 });
    const reading = (name: string, bytes: Uint8Array) => ({ name, run: () => Diffusion.from(bytes).count });
    return [reading("LF", Buffer.from(text)), reading("CRLF", Buffer.from(text.replaceAll("\n", "\r\n")))];
  });
}

function newGame(): Workload {
  const open = (mines: number) => () => new Game({ width: 2000, height: 2000, mines, seed: 1 }).reveal(1000, 1000);
  return workload("countMines", "game 2000×2000", 2000 ** 2, () => [
    yardstick("100 mines", open(100)),
    yardstick("5% mines", open(200_000)),
    yardstick("20% mines", open(800_000)),
  ]);
}
