// The commands and their options. Each command's code is loaded only when it runs.

import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { version } from "../../package.json";
import { checkInteger } from "../arguments.js";
import type { Point } from "../debug/directions.js";
import { chooseEngine, type Engine } from "../engine.js";
import { checkSymbol } from "../mines/symbols.js";
import { diffusion } from "./diffusion.js";

const FILE = "the input; none or - for standard input";

export async function runProgram(args: string[]): Promise<void> {
  const program = new Command("moorefield")
    .description("Solves the elves' diffusion (Advent of Code 2022, day 23) and the Minesweeper kata.")
    .version(version)
    .showHelpAfterError("Add --help for usage.")
    .exitOverride();

  program
    .command("diffusion")
    .description("print both answers, or show the run")
    .argument("[FILE]", FILE)
    .addOption(new Option("--json", "print JSON").conflicts("trace"))
    .addOption(
      new Option("--max-rounds <N>", "give up after N rounds (default: 1000000)")
        .argParser(roundLimit)
        .conflicts("rounds"),
    )
    .option("--rounds <N>", "stop after N rounds, and print the grid and its empty ground", integerFrom(0))
    .option("--trace", "print the start and every round")
    .option("--gif <OUT>", "save an animation of the run", fileName)
    .option("--png <OUT>", "save a picture of the last round", fileName)
    .option("--scale <N>", "pixels a cell in a picture", integerFrom(1))
    .option("--every <N>", "rounds between the animation's frames", integerFrom(1))
    .addOption(engineOption())
    .action(diffusion);

  program
    .command("mines")
    .description("print a board, or a multi-field file, with its counts")
    .argument("[FILE]", FILE)
    .option("--zero <CHAR>", 'what to print for a count of zero (default: "0")', character)
    .option("--mine <CHAR>", 'the mine in the input (default: "*")', character)
    .option("--empty <CHAR>", 'the empty cell in the input (default: ".", or a space if there is no ".")', character)
    .addOption(engineOption())
    .action(async (file, flags) => (await import("./mines.js")).mines(file, flags));

  program
    .command("explain")
    .description("say why an elf does what it does in a round")
    .argument("[FILE]", FILE)
    .option("--round <R>", "the round, counting from 1", integerFrom(1), 1)
    .requiredOption("--at <X,Y>", "where the elf stands as the round starts; 0,0 is the input's first cell", point)
    .option("--json", "print JSON")
    .action(async (file, flags) => (await import("./explain.js")).explain(file, flags));

  program
    .command("check")
    .description("find out why your own day 23 solution is wrong")
    .argument("[FILE]", FILE)
    .argument("[DUMP]", "the grids that your program printed; - for standard input")
    .option("--part1 <N>", "your answer to part 1", integerFrom(-Number.MAX_SAFE_INTEGER))
    .option("--part2 <N>", "your answer to part 2", integerFrom(-Number.MAX_SAFE_INTEGER))
    .option("--json", "print JSON")
    .action(async (file, dump, flags) => (await import("./check.js")).check(file, dump, flags));

  program
    .command("bench")
    .description("race WebAssembly against TypeScript on this machine")
    .argument("[FILE]", 'your own input, in place of the standard workloads; a board of mines if it has a "*"')
    .option("--mine <CHAR>", "FILE is a board with this mine", character)
    .option("--empty <CHAR>", "FILE is a board with this empty cell", character)
    .option("--time <MS>", "the time for each contestant on each workload (default: 300)", integerFrom(1))
    .option("--json", "print JSON")
    .action(async (file, flags) => (await import("./bench.js")).bench(file, flags));

  program.hook("preAction", (_, command) => {
    const { mine = "*", empty } = command.opts();
    if (mine === empty) command.error("error: --mine and --empty must differ.");
  });

  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  }
}

function engineOption(): Option {
  const parse = (name: string) => asArgument(() => chooseEngine(name as Engine));
  return new Option("--engine <NAME>", '"wasm" or "ts" (default: wasm where it can run)').argParser(parse);
}

function fileName(text: string): string {
  if (text === "" || text.startsWith("-")) throw new InvalidArgumentError("It must be a file name.");
  return text;
}

function character(text: string): string | undefined {
  return asArgument(() => checkSymbol("It", text));
}

/** Has commander report what the library says of a value. */
function asArgument<Value>(check: () => Value): Value {
  try {
    return check();
  } catch (error) {
    throw new InvalidArgumentError((error as Error).message);
  }
}

function integerFrom(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    if (!/^\s*[-+]?\d+\s*$/.test(text)) throw new InvalidArgumentError("It must be a whole number.");
    return asArgument(() => checkInteger("It", Number(text), least, most));
  };
}

function roundLimit(text: string): number {
  return text === "Infinity" ? Number.POSITIVE_INFINITY : integerFrom(0)(text);
}

function point(text: string): Point {
  const match = /^\(?([^,]+),([^,)]+)\)?$/.exec(text);
  if (!match) throw new InvalidArgumentError("It must be two whole numbers, such as 3,-1.");
  const [x, y] = match.slice(1).map(integerFrom(-(2 ** 31), 2 ** 31 - 1));
  return { x, y };
}
