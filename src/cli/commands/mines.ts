import type { Command } from "commander";
import { annotateSeries } from "../../mines/file.js";
import type { AnnotateOptions } from "../../mines/symbols.js";
import { LF } from "../../text/bytes.js";
import { inFile } from "../failure.js";
import { readInput } from "../input.js";
import { character, engineOption, FILE } from "../options.js";
import { print } from "../output.js";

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

async function mines(file: string | undefined, flags: AnnotateOptions): Promise<void> {
  const input = await readInput(file);
  const output = inFile(file, () => annotateSeries(input, flags));
  if (output.length === 0) return;
  print(output);
  if (output.at(-1) !== LF) print("\n");
}
