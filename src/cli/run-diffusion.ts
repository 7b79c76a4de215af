// `moorefield diffusion`, apart from its options, so that the usual call can run without the argument parser.

import type { Engine } from "../core/engine.js";
import { type Answers, playBothParts, playWithProgress } from "../diffusion/answers.js";
import { Diffusion, diffusionEngine } from "../diffusion/diffusion.js";
import { DEFAULT_MAX_ROUNDS } from "../diffusion/limits.js";
import { inFile } from "./failure.js";
import { readInput } from "./input.js";
import { print } from "./output.js";
import { permits } from "./permissions.js";
import type { PictureFlags } from "./pictures.js";
import { withProgressLine } from "./progress.js";

/** About a 550×550 grid. A smaller one is solved before more threads could make up for their start. */
export const THREADS_FROM_BYTES = 300_000;

export interface DiffusionFlags extends PictureFlags {
  engine?: Engine;
  json?: boolean;
  maxRounds?: number;
  rounds?: number;
  threads?: number;
  trace?: boolean;
}

export async function diffusion(file: string | undefined, flags: DiffusionFlags): Promise<void> {
  const input = await readInput(file);
  const { rounds, maxRounds = DEFAULT_MAX_ROUNDS } = flags;
  const pictures = flags.gif === undefined && flags.png === undefined ? undefined : await import("./pictures.js");
  pictures?.checkPictures(file, flags);
  if (rounds === undefined && !pictures && !flags.trace && gainsFromThreads(input, flags)) {
    const { solveAndTake } = await import("../parallel/solve.js");
    const answers = await withProgressLine((onProgress) => solveAndTake(input, { ...flags, onProgress })).catch(
      (error) =>
        inFile(file, () => {
          throw error;
        }),
    );
    return finish(tellAnswers(answers, flags), maxRounds);
  }

  const elves = inFile(file, () => Diffusion.from(input, flags));
  const start = elves.clone();
  const outcome =
    rounds === undefined
      ? tellAnswers(await withProgressLine((onProgress) => playBothParts(elves, maxRounds, onProgress)), flags)
      : await playRounds(elves, rounds, flags);
  if (outcome.last !== null) await pictures?.savePictures(start, elves, flags);
  if (flags.trace) {
    const { trace } = await import("../diffusion/pictures/trace.js");
    for (const frame of trace(start, outcome.last ?? maxRounds)) if (!print(`${frame}\n`)) break;
  }
  finish(outcome, maxRounds);
}

function gainsFromThreads(input: Uint8Array, flags: DiffusionFlags): boolean {
  if (input.length < THREADS_FROM_BYTES || flags.threads === 1) return false;
  return permits("worker") && diffusionEngine(flags) === "wasm";
}

interface Outcome {
  /** The run's last round, or null if it was stopped before the elves settled. */
  last: number | null;
  text: string;
}

function finish({ last, text }: Outcome, maxRounds: number): void {
  print(text);
  if (last !== null) return;
  console.error(
    `moorefield: The elves did not settle in ${maxRounds} rounds. Raise --max-rounds, or stop on purpose with --rounds.`,
  );
  process.exitCode = 1;
}

function tellAnswers({ part1, part2 }: Answers, { json }: DiffusionFlags): Outcome {
  const lines = json
    ? [JSON.stringify({ part1, part2 })]
    : [`Part 1: ${part1}`, ...(part2 ? [`Part 2: ${part2}`] : [])];
  return { last: part2, text: `${lines.join("\n")}\n` };
}

async function playRounds(
  elves: Diffusion,
  rounds: number,
  { json, trace, gif, png }: DiffusionFlags,
): Promise<Outcome> {
  await withProgressLine((onProgress) => playWithProgress(elves, rounds, onProgress));
  const { emptyGround, bounds, settledAt } = elves.step(rounds - elves.round);
  const showsGrid = !trace && gif === undefined && png === undefined && elves.count > 0;
  const rows = json || showsGrid ? String(elves).split("\n").filter(Boolean) : [];
  const lines = json
    ? [JSON.stringify({ round: rounds, emptyGround, settledAt, bounds, rows })]
    : [...rows, `Empty ground: ${emptyGround}`];
  return { last: rounds, text: `${lines.join("\n")}\n` };
}
