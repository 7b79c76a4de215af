import { basename } from "node:path";
import type { Command } from "commander";
import { onBothEngines } from "../../bench/engines.js";
import { type Contestant, race, type Workload } from "../../bench/race.js";
import { soup } from "../../bench/soup.js";
import { formatKey, formatRace, TABLE_HEADING } from "../../bench/table.js";
import { raceThreads, raceThreadsOn } from "../../bench/threads.js";
import { diffusionContestants, standardWorkloads } from "../../bench/workloads.js";
import { Diffusion, solveDiffusion } from "../../index.js";
import { annotateFile } from "../../mines/file.js";
import type { AnnotateOptions } from "../../mines/symbols.js";
import { decode, encode } from "../../text/bytes.js";
import { escapeInvisible } from "../../text/input-errors.js";
import { isBoard } from "../board.js";
import { type AnsweredRace, raceForAnswers } from "../disagreement.js";
import { inFile, nameOf, UsageError } from "../failure.js";
import { readInput } from "../input.js";
import { describeMachine } from "../machine.js";
import { answersIn, readSelfTimed, selfTimed, wholeProcess, withRunners } from "../natives.js";
import { character, fileName, integerFrom, seconds } from "../options.js";
import { print } from "../output.js";
import { permits } from "../permissions.js";
import type { FixedPaths } from "../process/place.js";
import { THREADS_FROM_BYTES } from "../run-diffusion.js";

interface BenchFlags extends AnnotateOptions, FixedPaths {
  json?: boolean;
  native?: string[];
  threads?: number;
  time?: number;
  timeout: number;
}

/** A race of threads is null where only one could play. */
type RacePrinter = (result: AnsweredRace | null) => void;

export function define(command: Command): void {
  command
    .description("race WebAssembly against TypeScript, more threads or your own program")
    .argument("[FILE]", 'your own input, in place of the standard workloads; a board of mines if it has a "*"')
    .option(
      "--native <COMMAND>",
      "race this shell command too, with the input on standard input and in {}; repeatable",
      (line: string, before: string[] = []) => [...before, line],
    )
    .option("--as <PATH>", "run it in a copy of this folder, with the input under this name", fileName)
    .option("--output <FILE>", "read its answers from this file, which it writes in such a copy", fileName)
    .option("--timeout <SECONDS>", "the longest wait for one of its runs", seconds, 120)
    .option("--threads <N>", "the threads to race against one (default: every core)", integerFrom(1))
    .option("--mine <CHAR>", "FILE is a board with this mine", character)
    .option("--empty <CHAR>", "FILE is a board with this empty cell", character)
    .option("--time <MS>", "the time for each contestant on each workload (default: 300)", integerFrom(1))
    .option("--json", "print JSON")
    .action(bench);
}

async function bench(file: string | undefined, flags: BenchFlags): Promise<void> {
  const { native = [], json } = flags;
  if (native.length === 0 && (flags.as ?? flags.output) !== undefined) {
    throw new UsageError("--as and --output are for your own program. Name it with --native.");
  }
  const machine = describeMachine();
  const races: AnsweredRace[] = [];
  const report: RacePrinter = (result) => {
    if (!result) return;
    const heading = races.length === 0 ? `${machine.runtime}\n${machine.processor}\n\n${TABLE_HEADING}` : "";
    const answers = (result.answers ?? []).map(({ name, answer }) => `    ${name}: ${answer}\n`);
    if (!json) print(heading + formatRace(result, races.length === 0) + answers.join(""));
    races.push(result);
  };
  await (file === undefined && native.length === 0 ? raceStandard(flags, report) : raceInput(file, flags, report));

  const agreed = races.every((result) => result.agreed);
  process.exitCode = agreed ? 0 : 1;
  const advice = native.length === 0 ? "" : ' "moorefield test" can tell you why a program is wrong.';
  const lines = [
    ...(native.length > 1 ? native.map((line, index) => `Program ${index + 1} is ${escapeInvisible(line)}`) : []),
    agreed ? "All contestants agreed." : `The contestants did not agree.${advice}`,
    "",
    ...formatKey(races),
  ];
  print(json ? `${JSON.stringify({ ...machine, agreed, races })}\n` : `\n${lines.join("\n")}\n`);
}

async function raceStandard({ time, threads }: BenchFlags, report: RacePrinter): Promise<void> {
  for (const workload of standardWorkloads()) report(race(workload, { milliseconds: time }));
  if (permits("worker")) report(await raceThreads({ milliseconds: time, threads }));
}

async function raceInput(file: string | undefined, flags: BenchFlags, report: RacePrinter): Promise<void> {
  const { native = [], threads, mine, empty } = flags;
  const options = { milliseconds: flags.time, threads };
  // A person's program is written for puzzle size, and might fail or take hours on the larger workloads.
  const input = file === undefined ? encode(soup({ width: 73, seed: 2 })) : await readInput(file);
  const name = file === undefined ? "73×73" : basename(nameOf(file));
  const isMines = file !== undefined && isBoard(input, flags);
  const workload = inFile(file, () => (isMines ? boardWorkload(name, input, flags) : elvesWorkload(name, input)));
  const label = (kind: string, index: number) => (native.length > 1 ? `${kind} ${index + 1}` : kind);

  await withRunners(native, input, flags, async (runners) => {
    const timed: Contestant[] = [];
    for (const [index, runner] of runners.entries()) {
      if (!isMines && readSelfTimed((await runner()).stdout)) timed[index] = selfTimed(label("native", index), runner);
    }
    const contestants = () => [...workload.contestants(), ...timed.filter(Boolean)];
    if (timed.length > 0) report(await raceForAnswers({ ...workload, contestants }, options));
    else report(inFile(file, () => race(workload, options)));
    if (runners.every((_, index) => timed[index])) return;

    // A process's time includes its start, so it is raced against moorefield's own command.
    const symbols = [...(mine ? [`--mine=${mine}`] : []), ...(empty ? [`--empty=${empty}`] : [])];
    const own = [process.execPath, process.argv[1], ...(isMines ? ["mines", ...symbols] : ["diffusion"])];
    const right = isMines ? undefined : solveDiffusion(input);
    const read = (output: string) => (right ? answersIn(output, right) : output.replaceAll("\r", "").trimEnd());
    await withRunners([own], input, { timeout: Number.POSITIVE_INFINITY }, async ([ours]) => {
      const contestants = () => [
        wholeProcess("moorefield", ours, read),
        ...runners.flatMap((runner, index) => (timed[index] ? [] : wholeProcess(label("yours", index), runner, read))),
      ];
      report(await raceForAnswers({ ...workload, name: "as a process", contestants }, options));
    });
  });
  if (!isMines && (threads !== undefined || input.length >= THREADS_FROM_BYTES) && permits("worker")) {
    report(await raceThreadsOn(input, workload, options));
  }
}

function boardWorkload(name: string, input: Uint8Array, flags: AnnotateOptions): Workload {
  const contestants = () => onBothEngines((engine) => annotateFile(input, { ...flags, engine }));
  return { task: "annotate", name, cells: input.length, contestants };
}

function elvesWorkload(name: string, input: Uint8Array): Workload {
  const elves = Diffusion.from(input, { engine: "ts" });
  const cells = elves.emptyGround + elves.count;
  const contestants = () => diffusionContestants(decode(input), cells, () => String(elves));
  return { task: "diffusion", name, cells, contestants };
}
