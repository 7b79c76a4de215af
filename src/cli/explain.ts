import type { Point } from "../debug/directions.js";
import { explain as explainElf, formatExplanation } from "../debug/explain.js";
import { inFile } from "./failure.js";
import { readInput } from "./input.js";
import { print } from "./output.js";

export async function explain(
  file: string | undefined,
  flags: { round: number; at: Point; json?: boolean },
): Promise<void> {
  const input = await readInput(file);
  const explanation = inFile(file, () => explainElf(input, { round: flags.round, ...flags.at }));
  print(`${flags.json ? JSON.stringify(explanation) : formatExplanation(explanation)}\n`);
}
