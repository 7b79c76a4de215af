// What the suites share: making, running and printing a race.

import { type Contestant, type Race, race, type Workload } from "moorefield/bench";
import { formatRace, TABLE_HEADING } from "../../src/bench/table.js";

export const CLI = "build/dist/cli/main.cjs";

export function workload(
  task: Workload["task"],
  name: string,
  cells: number,
  contestants: () => Contestant[],
): Workload {
  return { task, name, cells, contestants };
}

export function yardstick(name: string, run: () => unknown): Contestant {
  return { name, run, isYardstick: true };
}

export function runRaces(workloads: Workload[], milliseconds?: number): Race[] {
  process.stdout.write(TABLE_HEADING);
  return workloads.map((one) => printRace(race(one, { milliseconds })));
}

export function printRace(result: Race): Race {
  process.stdout.write(formatRace(result));
  if (!result.agreed) process.exitCode = 1;
  return result;
}
