import { type Command, Option } from "commander";
import { engineOption, FILE, fileName, integerFrom, roundLimit } from "../options.js";
import { diffusion } from "../run-diffusion.js";

export function define(command: Command): void {
  command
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
    .option("--threads <N>", "the most threads for a large grid's answers (default: every core)", integerFrom(1))
    .addOption(engineOption())
    .action(diffusion);
}
