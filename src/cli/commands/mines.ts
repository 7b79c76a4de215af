import type { Command } from "commander";
import { annotateBytes } from "../../mines/annotate.js";
import { annotateFieldBytes, startsWithHeader } from "../../mines/fields.js";
import type { AnnotateOptions } from "../../mines/symbols.js";
import { encode, LF } from "../../text/bytes.js";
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
  const output = inFile(file, () => annotateFile(input, flags));
  if (output.length === 0) return;
  print(output);
  if (output.at(-1) !== LF) print("\n");
}

/** A board or a multi-field file, whichever its first line shows it to be. */
export function annotateFile(input: Uint8Array, options: AnnotateOptions): Uint8Array {
  if (startsWithHeader(input, options)) return encode(annotateFieldBytes(input, options) ?? "");
  return annotateBytes(input, options) ?? new Uint8Array(0);
}
