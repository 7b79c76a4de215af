// `moorefield/parallel` against itself on one thread: on idle cores, and beside a process that never rests.

import { spawn } from "node:child_process";
import { TABLE_HEADING } from "../../src/bench/table.js";
import { type Build, entryUrl } from "./builds.js";
import { printRace } from "./races.js";

const SMALL = { width: 730, milliseconds: 4000 };
const LARGE = { width: 1400, milliseconds: 12_000 };

export async function measureThreads(builds: Build[]): Promise<void> {
  for (const build of builds) {
    const { raceThreads }: typeof import("moorefield/bench") = await import(entryUrl(build, "bench"));
    const race = async (options: typeof LARGE) => {
      const result = await raceThreads(options);
      if (result) printRace(result);
    };
    process.stdout.write(`${build.name}\n${TABLE_HEADING}`);
    await race(SMALL);
    await race(LARGE);
    console.log("Beside a busy loop:");
    const busy = spawn(process.execPath, ["-e", "for (;;);"], { timeout: 10 * LARGE.milliseconds });
    await race(LARGE).finally(() => busy.kill());
  }
}
