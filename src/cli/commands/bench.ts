import { basename } from "node:path";
import type { Command } from "commander";
import { onBothEngines } from "../../bench/engines.js";
import { type Contestant, type Race, race, type Workload } from "../../bench/race.js";
import { soup } from "../../bench/soup.js";
import { formatRace, TABLE_HEADING } from "../../bench/table.js";
import { raceThreads, raceThreadsOn } from "../../bench/threads.js";
import { diffusionContestants, standardWorkloads } from "../../bench/workloads.js";
import { Diffusion } from "../../index.js";
import { annotateFile } from "../../mines/file.js";
import type { AnnotateOptions } from "../../mines/symbols.js";
import { decode, encode } from "../../text/bytes.js";
import { isBoard } from "../board.js";
import { inFile, nameOf } from "../failure.js";
import { readInput } from "../input.js";
import { describeMachine } from "../machine.js";
import { character, integerFrom } from "../options.js";
import { print } from "../output.js";
import { diffusionProcesses, minesProcesses, selfTimed, timesItself } from "../rival.js";
import { THREADS_FROM_BYTES } from "../run-diffusion.js";

interface BenchFlags extends AnnotateOptions {
  json?: boolean;
  native?: string;
  threads?: number;
  time?: number;
}

export function define(command: Command): void {
  command
    .description("race WebAssembly against TypeScript, more threads or your own program")
    .argument("[FILE]", 'your own input, in place of the standard workloads; a board of mines if it has a "*"')
    .option("--native <COMMAND>", "race this shell command too; it gets the input on standard input")
    .option("--threads <N>", "the threads to race against one (default: every core)", integerFrom(1))
    .option("--mine <CHAR>", "FILE is a board with this mine", character)
    .option("--empty <CHAR>", "FILE is a board with this empty cell", character)
    .option("--time <MS>", "the time for each contestant on each workload (default: 300)", integerFrom(1))
    .option("--json", "print JSON")
    .action(bench);
}

async function bench(file: string | undefined, flags: BenchFlags): Promise<void> {
  const machine = describeMachine();
  const races: Race[] = [];
  for await (const result of runRaces(file, flags)) {
    if (!result) continue;
    const heading = races.length === 0 ? `${machine.runtime}\n${machine.processor}\n\n${TABLE_HEADING}` : "";
    if (!flags.json) print(heading + formatRace(result));
    races.push(result);
  }
  const agreed = races.every((result) => result.agreed);
  process.exitCode = agreed ? 0 : 1;
  const advice = flags.native === undefined ? "" : ' "moorefield test" can tell you why a program is wrong.';
  const verdict = agreed ? "All contestants agreed." : `The contestants did not agree.${advice}`;
  const legend = "Times cover input to result. A ratio is a warm time over the first contestant's, so more is slower.";
  print(flags.json ? `${JSON.stringify({ ...machine, agreed, races })}\n` : `\n${verdict}\n${legend}\n`);
}

/** A race of threads is null where only one could play. */
async function* runRaces(file: string | undefined, flags: BenchFlags): AsyncGenerator<Race | null> {
  const options = { milliseconds: flags.time, threads: flags.threads };
  if (file === undefined && flags.native === undefined) {
    for (const workload of standardWorkloads()) yield race(workload, options);
    yield raceThreads(options);
    return;
  }

  // A person's program is written for puzzle size, and might fail or take hours on the larger workloads.
  const input = file === undefined ? encode(soup({ width: 73, seed: 2 })) : await readInput(file);
  const name = file === undefined ? "73×73" : basename(nameOf(file));
  const isMines = file !== undefined && isBoard(input, flags);
  const { native } = flags;
  const timed = native !== undefined && !isMines && timesItself(native, input) ? [selfTimed(native, input)] : [];
  const workload = inFile(file, () =>
    isMines ? boardWorkload(name, input, flags) : elvesWorkload(name, input, timed),
  );
  yield inFile(file, () => race(workload, options));

  if (native !== undefined && timed.length === 0) {
    const contestants = () => (isMines ? minesProcesses(native, input, flags) : diffusionProcesses(native, input));
    yield race({ ...workload, name: "as a process", contestants }, options);
  }
  if (!isMines && (flags.threads !== undefined || input.length >= THREADS_FROM_BYTES)) {
    yield raceThreadsOn(input, workload, options);
  }
}

function boardWorkload(name: string, input: Uint8Array, flags: AnnotateOptions): Workload {
  const contestants = () => onBothEngines((engine) => annotateFile(input, { ...flags, engine }));
  return { task: "annotate", name, cells: input.length, contestants };
}

function elvesWorkload(name: string, input: Uint8Array, others: Contestant[]): Workload {
  const elves = Diffusion.from(input, { engine: "ts" });
  const cells = elves.emptyGround + elves.count;
  const contestants = () => [...diffusionContestants(decode(input), cells, () => String(elves)), ...others];
  return { task: "diffusion", name, cells, contestants };
}
