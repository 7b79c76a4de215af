import type { Command } from "commander";
import type { Point } from "../../core/geometry.js";
import { explain as explainElf } from "../../diffusion/explain/explain.js";
import { formatExplanation } from "../../diffusion/explain/report.js";
import { inFile } from "../failure.js";
import { readInput } from "../input.js";
import { FILE, integerFrom, point } from "../options.js";
import { print } from "../output.js";

export function define(command: Command): void {
  command
    .description("say why an elf does what it does in a round")
    .argument("[FILE]", FILE)
    .option("--round <R>", "the round, counting from 1", integerFrom(1), 1)
    .requiredOption("--at <X,Y>", "where the elf stands as the round starts; 0,0 is the input's first cell", point)
    .option("--json", "print JSON")
    .action(explain);
}

async function explain(file: string | undefined, flags: { round: number; at: Point; json?: boolean }): Promise<void> {
  const input = await readInput(file);
  const explanation = inFile(file, () => explainElf(input, { round: flags.round, ...flags.at }));
  print(`${flags.json ? JSON.stringify(explanation) : formatExplanation(explanation)}\n`);
}
