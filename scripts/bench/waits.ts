// The jobs on which a person waits: `check` on large dumps and on answers alone, and hints in a large game.

import { readFileSync, writeFileSync } from "node:fs";
import { Diffusion, solveDiffusion } from "moorefield";
import { soup } from "moorefield/bench";
import { formatTime } from "../../src/core/format.js";
import { showPoint, toPoints } from "../../src/core/geometry.js";
import { type Build, entryUrl, megabytes, runCommand } from "./builds.js";

const ROUNDS = 10;
const GAME = { width: 300, height: 300, mines: 13_500 };

export async function measureWaits(builds: Build[], file: string): Promise<void> {
  checkDumps(builds, file);
  checkAnswers(builds, file);
  for (const build of builds) slowestHint(build, await import(entryUrl(build, "game")));
}

/** Prints each build's time, its peak memory and the line of its report that `shown` finds. */
function timeCheck(builds: Build[], args: string[], file: string, shown: RegExp): void {
  for (const build of builds) {
    const { ms, peakBytes } = runCommand(build, ["check", file, ...args], file);
    const [verdict] = shown.exec(readFileSync(`${file}.out`, "utf8")) ?? ["NO VERDICT"];
    console.log(
      `  ${build.name.padEnd(12)} ${formatTime(ms).padStart(8)} ${megabytes(peakBytes).padStart(8)}  ${verdict}`,
    );
  }
}

function checkDumps(builds: Build[], file: string): void {
  const input = soup({ width: 730 });
  writeFileSync(file, input);
  const print = (draw: (elves: Diffusion) => string) => {
    const elves = Diffusion.from(input);
    return Array.from({ length: ROUNDS }, () => `Round ${elves.step().round}\n${draw(elves)}\n`).join("\n");
  };
  const times = Array.from({ length: 5 }, () => {
    const start = performance.now();
    print(String);
    return performance.now() - start;
  });
  console.log(`Playing and printing ten 730×730 frames takes ${formatTime(times.sort((a, b) => a - b)[2])}.`);

  const withStray = (elves: Diffusion) => {
    const [picture, middle] = [String(elves), String(elves).indexOf("#.", 250_000)];
    return elves.round === 7 ? `${picture.slice(0, middle)}.#${picture.slice(middle + 2)}` : picture;
  };
  const list = (elves: Diffusion) => `{${toPoints(elves.positions()).map(showPoint).join(", ")}}`;
  const dumps = {
    "right frames": String,
    "one elf wrong in round 7": withStray,
    "coordinates, a frame a line": list,
  };
  for (const [name, draw] of Object.entries(dumps)) {
    const dump = print(draw);
    writeFileSync(`${file}.dump`, dump);
    console.log(`check: ${name}, ${megabytes(dump.length)}`);
    timeCheck(builds, [`${file}.dump`], file, /^.{1,60}/);
  }
}

function checkAnswers(builds: Build[], file: string): void {
  const input = soup({ width: 73, seed: 2 });
  writeFileSync(file, input);
  const { part1, part2 } = solveDiffusion(input);
  const afterTen = Diffusion.from(input).step(10);
  const { width, height } = afterTen.bounds;
  const answers = {
    "part 2 one too low": [part1, Number(part2) - 1],
    "a box one short each way": [(width - 1) * (height - 1) - afterTen.count, part2],
    "part 2 on part 1's grid, with the order restarted": [part1, solveDiffusion(String(afterTen)).part2],
  };
  for (const [name, [first, second]] of Object.entries(answers)) {
    console.log(`check: answers with ${name}`);
    timeCheck(
      builds,
      ["--part1", String(first), "--part2", String(second)],
      file,
      /^(\w+ cause|A guess|No known)\b.*/m,
    );
  }
}

/** Follows the hints to the end of a game. A guess that would lose gives way to a free cell. */
function slowestHint({ name }: Build, { Game, hint }: typeof import("moorefield/game")): void {
  const game = new Game({ ...GAME, seed: 1 }).reveal(150, 150);
  const mines = game.mines() as Uint8Array;
  let [hints, total, slowest] = [0, 0, 0];
  while (game.status === "playing") {
    const start = performance.now();
    const { safe, guess } = hint(game);
    const ms = performance.now() - start;
    [hints, total, slowest] = [hints + 1, total + ms, Math.max(slowest, ms)];
    if (guess && mines[guess.y * GAME.width + guess.x]) {
      const at = mines.findIndex(
        (mine, cell) => !mine && game.cell(cell % GAME.width, Math.floor(cell / GAME.width)) === "hidden",
      );
      game.reveal(at % GAME.width, Math.floor(at / GAME.width));
    } else for (const { x, y } of guess ? [guess] : safe) game.reveal(x, y);
  }
  console.log(`300×300, ${name}: ${hints} hints take ${formatTime(total)}, and the slowest ${formatTime(slowest)}.`);
}
