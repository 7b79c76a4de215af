import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { type Command, InvalidArgumentError, Option } from "commander";
import { formatDiffusionVerdict } from "../../debug/diffusion/running/report.js";
import { type DiffusionSettings, judgeDiffusion } from "../../debug/diffusion/running/verdict.js";
import { now } from "../../debug/judge/clock.js";
import { DEFAULT_TIMEOUT } from "../../debug/judge/pace.js";
import type { Program } from "../../debug/judge/program.js";
import { NoVerdict } from "../../debug/judge/puzzle.js";
import { DEFAULT_TIME, type JudgeSettings } from "../../debug/judge/session.js";
import { DEFAULT_SHRINK_TIME } from "../../debug/judge/shrink-failure.js";
import type { Verdict } from "../../debug/judge/verdict.js";
import type { MinesSettings } from "../../debug/mines/puzzle.js";
import { formatMinesVerdict, judgeMines } from "../../debug/mines/running/verdict.js";
import { checkOutputs } from "../destination.js";
import { UsageError } from "../failure.js";
import { toJson } from "../json.js";
import { character, fileName, integerFrom, seconds } from "../options.js";
import { print } from "../output.js";
import { withCommand } from "../process/command.js";
import { save } from "../save.js";
import { showStatus } from "../terminal.js";
import { addGlyphOptions } from "./check.js";

interface TestFlags extends JudgeSettings {
  as?: string;
  output?: string;
  memory: number;
  save?: string;
  json?: boolean;
}

/** More runs at once would mostly be thrown away while shrinking. */
const MOST_JOBS = 8;
const REDRAW_MS = 100;
/** In megabytes. */
const DEFAULT_MEMORY = 2048;

export function define(command: Command): void {
  command.description("run your own program on many inputs, shrink its failure and name the mistake");

  addGlyphOptions(addCommon(command.command("diffusion").description("test a solution of day 23")))
    .option("--part <N>", "test only part 1 or part 2", integerFrom(1, 2))
    .option("--answer1 <REGEX>", "what stands before the answer to part 1, if that is not found", pattern)
    .option("--answer2 <REGEX>", "the same for part 2", pattern)
    .action((words: string[], flags: TestFlags & DiffusionSettings) =>
      test(words, flags, judgeDiffusion, formatDiffusionVerdict),
    );

  addCommon(command.command("mines").description("test a solution of the Minesweeper kata"))
    .option("--board", "give the program one bare board, and not the multi-field file")
    .option("--zero <CHAR>", 'what it prints for a count of zero (default: "0")', character)
    .option("--mine <CHAR>", 'the mine that it reads (default: "*")', character)
    .option("--empty <CHAR>", 'the empty cell that it reads (default: ".")', character)
    .action((words: string[], flags: TestFlags & MinesSettings) => test(words, flags, judgeMines, formatMinesVerdict));
}

function addCommon(command: Command): Command {
  return command
    .usage("[options] -- COMMAND...")
    .showHelpAfterError('Put "--" before your command, and add --help for usage.')
    .argument("<COMMAND...>", "your program. The input is its standard input, and the file that {} stands for")
    .option("--as <PATH>", "run it in a copy of this folder, with the input under this name", fileName)
    .option("--output <FILE>", "read what it writes to this file, and not what it prints", fileName)
    .option("--time <SECONDS>", `how long to search for a failure (default: ${DEFAULT_TIME})`, seconds)
    .option("--memory <MB>", "stop a run that takes more memory", integerFrom(1), DEFAULT_MEMORY)
    .option("--timeout <SECONDS>", `the longest wait for one run (default: up to ${DEFAULT_TIMEOUT}, by size)`, seconds)
    .option(
      "--shrink-time <SECONDS>",
      `when to stop shrinking a large input (default: ${DEFAULT_SHRINK_TIME})`,
      seconds,
    )
    .addOption(new Option("--seed <N>", "choose other random inputs").argParser(integerFrom(0, 2 ** 32 - 1)).default(1))
    .option("--jobs <N>", "how many runs go on at once (default: one for each core)", integerFrom(1, 256))
    .option("--save <FILE>", "write the failing input to a file", fileName)
    .option("--json", "print JSON");
}

async function test<Flags extends TestFlags, Found extends Verdict<unknown>>(
  words: string[],
  flags: Flags,
  judge: (program: Program, settings: Flags) => Promise<Found>,
  format: (verdict: Found) => string,
): Promise<void> {
  if (flags.save !== undefined) {
    // Neither the program nor its real input and output may be replaced.
    const own = [...words.filter((word) => existsSync(word)), flags.as, flags.output];
    checkOutputs(
      [flags.save],
      own.filter((path) => path !== undefined),
    );
  }
  const jobs = flags.jobs ?? Math.min(MOST_JOBS, availableParallelism());
  let verdict: Found;
  try {
    verdict = await withStatus((listeners) =>
      withCommand(words, { ...flags, jobs }, (program) => judge(program, { ...flags, jobs, ...listeners })),
    );
  } catch (error) {
    throw error instanceof NoVerdict ? new UsageError(error.message) : error;
  }

  process.exitCode = verdict.ok ? 0 : 1;
  print(`${flags.json ? toJson(verdict) : format(verdict)}\n`);
  if (flags.save !== undefined && verdict.input !== null) await save([[flags.save, verdict.input]]);
}

/** On a terminal, shows what is going on, and leaves a line for each kind of input that the program has passed. */
async function withStatus<Result>(run: (listeners: Pick<JudgeSettings, "onProgress" | "onPassed">) => Promise<Result>) {
  if (!process.stderr.isTTY) return run({});
  const start = now();
  let progress = "Starting";
  const timer = setInterval(() => showStatus(`${progress}, ${Math.floor((now() - start) / 1000)} s`), REDRAW_MS);
  try {
    return await run({
      onProgress(activity, runs) {
        progress = `${activity}: run ${runs + 1}`;
      },
      onPassed(name) {
        showStatus("");
        process.stderr.write(`Passed ${name}.\n`);
      },
    });
  } finally {
    clearInterval(timer);
    showStatus("");
  }
}

function pattern(text: string): RegExp {
  try {
    return new RegExp(text);
  } catch (error) {
    throw new InvalidArgumentError(`${(error as Error).message}.`);
  }
}
