// The races of `moorefield bench`: wasm against TypeScript.

import { writeFileSync } from "node:fs";
import { standardWorkloads } from "moorefield/bench";
import { drawChart } from "./chart.js";
import { runRaces } from "./races.js";

export function measureEngines(chartFile: string | undefined): void {
  const races = runRaces(standardWorkloads());
  if (chartFile !== undefined) writeFileSync(chartFile, drawChart(races));
}
