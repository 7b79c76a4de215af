import { checkOptions } from "../core/arguments.js";
import { diffusionEngine } from "../diffusion/diffusion.js";
import { canShareMemory } from "../parallel/platform.js";
import { solveDiffusion, usableThreads } from "../parallel/solve.js";
import { millisecondsOf, type Race, type RaceOptions, raceAsync } from "./race.js";
import { soup } from "./soup.js";

export interface ThreadRaceOptions extends RaceOptions {
  /** The side of the soup. The default is 730. */
  width?: number | undefined;
  /** The default, and the limit, is the available cores. */
  threads?: number | undefined;
}

/** Races `moorefield/parallel` on all threads against itself on one. Null where only one thread could play. */
export async function raceThreads(options: ThreadRaceOptions = {}): Promise<Race | null> {
  const { width = 730 } = checkOptions(options);
  return raceThreadsOn(soup({ width }), { name: `${width}×${width}`, cells: width * width }, options);
}

export async function raceThreadsOn(
  input: string | Uint8Array,
  { name, cells }: { name: string; cells: number },
  options: ThreadRaceOptions,
): Promise<Race | null> {
  const threads = usableThreads(options.threads);
  const milliseconds = millisecondsOf(options);
  if (threads === 1 || !canShareMemory() || diffusionEngine({}) !== "wasm") return null;
  const contestants = () =>
    [threads, 1].map((count) => ({
      name: count === 1 ? "1 thread" : `${count} threads`,
      run: () => solveDiffusion(input, { threads: count }),
    }));
  return (await raceAsync({ task: "diffusion", name, cells, contestants }, { milliseconds })).race;
}
