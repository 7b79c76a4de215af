import type { Command } from "commander";
import { character, engineOption, FILE } from "../options.js";
import { mines } from "../run-mines.js";

export function define(command: Command): void {
  command
    .description("print a board, or a multi-field file, with its counts")
    .argument("[FILE]", FILE)
    .option("--zero <CHAR>", 'what to print for a count of zero (default: "0")', character)
    .option("--mine <CHAR>", 'the mine in the input (default: "*")', character)
    .option("--empty <CHAR>", 'the empty cell in the input (default: ".", or a space if there is no ".")', character)
    .addOption(engineOption())
    .action(mines);
}
