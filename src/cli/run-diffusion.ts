import type { Engine } from "../core/engine.js";
import { Diffusion, playBothParts } from "../diffusion/diffusion.js";
import { DEFAULT_MAX_ROUNDS } from "../diffusion/limits.js";
import { inFile } from "./failure.js";
import { readInput } from "./input.js";
import { print } from "./output.js";
import type { PictureFlags } from "./pictures.js";
import { settleWithProgress } from "./progress.js";

export interface DiffusionFlags extends PictureFlags {
  engine?: Engine;
  json?: boolean;
  maxRounds?: number;
  rounds?: number;
  trace?: boolean;
}

export async function diffusion(file: string | undefined, flags: DiffusionFlags): Promise<void> {
  const input = await readInput(file);
  const elves = inFile(file, () => Diffusion.from(input, flags));
  const pictures = flags.gif === undefined && flags.png === undefined ? undefined : await import("./pictures.js");
  pictures?.checkPictures(file, flags);
  const start = elves.clone();
  const { rounds, maxRounds = DEFAULT_MAX_ROUNDS } = flags;
  const { last, text } = rounds === undefined ? solve(elves, maxRounds, flags) : playRounds(elves, rounds, flags);

  if (last !== null) await pictures?.savePictures(start, elves, flags);
  if (flags.trace) {
    const { trace } = await import("../debug/pictures/trace.js");
    for (const frame of trace(start, last ?? maxRounds)) if (!print(`${frame}\n`)) break;
  }
  print(text);
  if (last === null) {
    console.error(
      `moorefield: The elves did not settle in ${maxRounds} rounds. Raise --max-rounds, or stop on purpose with --rounds.`,
    );
    process.exitCode = 1;
  }
}

interface Outcome {
  /** The run's last round, or null if it was stopped before the elves settled. */
  last: number | null;
  text: string;
}

function solve(elves: Diffusion, maxRounds: number, { json }: DiffusionFlags): Outcome {
  const { part1, part2 } = playBothParts(elves, maxRounds, () => settleWithProgress(elves, maxRounds));
  const lines = json
    ? [JSON.stringify({ part1, part2 })]
    : [`Part 1: ${part1}`, ...(part2 ? [`Part 2: ${part2}`] : [])];
  return { last: part2, text: `${lines.join("\n")}\n` };
}

function playRounds(elves: Diffusion, rounds: number, { json, trace, gif, png }: DiffusionFlags): Outcome {
  settleWithProgress(elves, rounds);
  const { emptyGround, bounds, settledAt } = elves.step(rounds - elves.round);
  const showsGrid = !trace && gif === undefined && png === undefined && elves.count > 0;
  const rows = json || showsGrid ? String(elves).split("\n").filter(Boolean) : [];
  const lines = json
    ? [JSON.stringify({ round: rounds, emptyGround, settledAt, bounds, rows })]
    : [...rows, `Empty ground: ${emptyGround}`];
  return { last: rounds, text: `${lines.join("\n")}\n` };
}
