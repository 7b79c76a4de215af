// `moorefield/parallel` against itself on one thread.

import { raceThreads } from "moorefield/bench";
import { TABLE_HEADING } from "../../src/bench/table.js";
import { printRace } from "./races.js";

export async function measureThreads(): Promise<void> {
  process.stdout.write(TABLE_HEADING);
  for (const options of [
    { width: 730, milliseconds: 5000 },
    { width: 1400, milliseconds: 15_000 },
  ]) {
    const result = await raceThreads(options);
    if (result) printRace(result);
  }
}
