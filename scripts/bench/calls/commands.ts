// Each command as a whole process.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { annotate, solveDiffusion } from "moorefield";
import { soup } from "moorefield/bench";
import { Game, hint } from "moorefield/game";
import { EXPERT } from "../../../src/bench/solver-workloads.js";
import { CLI } from "../races.js";
import type { Case } from "./case.js";

const PLAIN = "build/bench/plain-command.js";

const node = (...args: string[]) => execFileSync(process.execPath, args, { env: {}, maxBuffer: 2 ** 28 });
const board = (width: number, height: number) => soup({ width, height, density: 0.2 }).replaceAll("#", "*");

export function* cases(): Iterable<Case> {
  const folder = mkdtempSync(join(tmpdir(), "moorefield-"));
  const write = (name: string, text: string) => {
    writeFileSync(join(folder, name), text);
    return join(folder, name);
  };
  const command = (input: string, ...args: string[]): Case => ({
    call: `moorefield ${args[0]}`,
    input,
    ours: () => node(CLI, ...args),
  });
  const besidePlain = (problem: string, input: string, text: string): Case => {
    const file = write("input.txt", text);
    return { ...command(input, problem, file), plain: () => node(PLAIN, problem, file) };
  };

  try {
    for (const width of [7, 73]) yield besidePlain("diffusion", `${width}×${width}`, soup({ width, seed: 2 }));
    yield besidePlain("mines", "30×16", board(30, 16));
    yield besidePlain("mines", "3000×3000", board(3000, 3000));
    yield besidePlain("mines", "100,000 fields of 4×4", `${`4 4\n${board(4, 4)}`.repeat(100_000)}0 0\n`);

    const elves = write("elves.txt", soup({ width: 73 }));
    yield command("73×73, part 1", "check", elves, "--part1", String(solveDiffusion(soup({ width: 73 })).part1));
    const mines = board(300, 300);
    yield command("300×300 mines", "check", write("mines.txt", mines), write("counts.txt", annotate(mines)));
    yield command("73×73", "explain", elves, "--round", "5", "--at", "3,3");
    yield command("73×73, for 1 ms each", "bench", elves, "--time", "1");
    yield command("the plain kata", "test", "mines", "--", process.execPath, PLAIN, "mines");

    const game = new Game({ ...EXPERT, seed: 1, noGuess: true }).reveal(3, 3);
    for (let hints = 0; hints < 100; hints++) for (const { x, y } of hint(game).safe) game.reveal(x, y);
    yield command("Expert", "solve", write("position.txt", String(game)), "--mines", "99");
    yield command("Expert", "review", write("save.json", JSON.stringify(game)));
    yield command("100 no-guess Expert boards", "generate", "--no-guess", "--seed", "1", "--count", "100", "--json");
  } finally {
    rmSync(folder, { recursive: true });
  }
}
