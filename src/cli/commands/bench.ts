import { basename } from "node:path";
import type { Command } from "commander";
import { type Race, race, type Workload } from "../../bench/race.js";
import { formatRace, TABLE_HEADING } from "../../bench/table.js";
import { diffusionContestants, onBothEngines, standardWorkloads } from "../../bench/workloads.js";
import { Diffusion } from "../../index.js";
import type { AnnotateOptions } from "../../mines/symbols.js";
import { decode } from "../../text/bytes.js";
import { inFile, nameOf } from "../failure.js";
import { readInput } from "../input.js";
import { describeMachine } from "../machine.js";
import { character, integerFrom } from "../options.js";
import { print } from "../output.js";
import { annotateFile } from "./mines.js";

interface BenchFlags extends AnnotateOptions {
  json?: boolean;
  time?: number;
}

export function define(command: Command): void {
  command
    .description("race WebAssembly against TypeScript on this machine")
    .argument("[FILE]", 'your own input, in place of the standard workloads; a board of mines if it has a "*"')
    .option("--mine <CHAR>", "FILE is a board with this mine", character)
    .option("--empty <CHAR>", "FILE is a board with this empty cell", character)
    .option("--time <MS>", "the time for each contestant on each workload (default: 300)", integerFrom(1))
    .option("--json", "print JSON")
    .action(bench);
}

async function bench(file: string | undefined, flags: BenchFlags): Promise<void> {
  const workloads = file === undefined ? standardWorkloads() : [await fileWorkload(file, flags)];
  const machine = describeMachine();
  if (!flags.json) print(`${machine.runtime}\n${machine.processor}\n\n${TABLE_HEADING}`);
  const races: Race[] = [];
  for (const workload of workloads) {
    const result = inFile(file, () => race(workload, { milliseconds: flags.time }));
    races.push(result);
    if (!flags.json) print(formatRace(result));
  }
  const agreed = races.every((result) => result.agreed);
  process.exitCode = agreed ? 0 : 1;
  const verdict = agreed ? "All contestants agreed." : "The contestants did not agree.";
  const legend = "Times cover input to result. A ratio is a warm time over the first contestant's.";
  print(flags.json ? `${JSON.stringify({ ...machine, agreed, races })}\n` : `\n${verdict}\n${legend}\n`);
}

/** A file is a board of mines if it has a "*", or the flags say so. */
async function fileWorkload(file: string, flags: BenchFlags): Promise<Workload> {
  const input = await readInput(file);
  const name = basename(nameOf(file));
  if (flags.mine !== undefined || flags.empty !== undefined || input.includes("*".charCodeAt(0))) {
    const contestants = () => onBothEngines((engine) => annotateFile(input, { ...flags, engine }));
    return { task: "annotate", name, cells: input.length, contestants };
  }
  const elves = inFile(file, () => Diffusion.from(input, { engine: "ts" }));
  const cells = elves.emptyGround + elves.count;
  return {
    task: "diffusion",
    name,
    cells,
    contestants: () => diffusionContestants(decode(input), cells, () => String(elves)),
  };
}
