import { type Command, InvalidArgumentError } from "commander";
import { check as checkDiffusion } from "../../debug/diffusion/check.js";
import { readPuzzle } from "../../debug/diffusion/evidence.js";
import { checkGlyphs, type Glyphs } from "../../debug/diffusion/read/rows.js";
import { formatCheck } from "../../debug/diffusion/report.js";
import { checkMines } from "../../debug/mines/check.js";
import { formatMinesCheck } from "../../debug/mines/report.js";
import { readBoards } from "../../mines/read.js";
import type { AnnotateOptions } from "../../mines/symbols.js";
import { isBoard } from "../board.js";
import { inFile, isStandardInput, UsageError } from "../failure.js";
import { readInput } from "../input.js";
import { toJson } from "../json.js";
import { character, FILE, integerFrom } from "../options.js";
import { print } from "../output.js";

interface CheckFlags extends AnnotateOptions, Glyphs {
  part1?: number;
  part2?: number;
  json?: boolean;
}

const answer = integerFrom(-Number.MAX_SAFE_INTEGER);

export function define(command: Command): void {
  command
    .description("find out from its output why your own solution is wrong")
    .argument("[FILE]", `${FILE}; a board of mines if it has a "*"`)
    .argument("[OUTPUT]", "the pictures or the counts that your program printed; - for standard input")
    .option("--part1 <N>", "your answer to part 1", answer)
    .option("--part2 <N>", 'your answer to part 2, or "never" if your program does not finish', answerOrNever);
  addGlyphOptions(command)
    .option("--zero <CHAR>", 'what your program prints for a count of zero (default: "0")', character)
    .option("--mine <CHAR>", "FILE is a board with this mine", character)
    .option("--empty <CHAR>", "FILE is a board with this empty cell", character)
    .option("--json", "print JSON")
    .action(check);
}

/** Adds --elf and --ground. */
export function addGlyphOptions(command: Command): Command {
  return command
    .option("--elf <TEXT>", 'what your program draws for an elf (default: "#")')
    .option("--ground <TEXT>", 'what it draws for empty ground (default: ".")')
    .hook("preAction", () => {
      try {
        checkGlyphs(command.opts());
      } catch (error) {
        throw new UsageError((error as Error).message);
      }
    });
}

async function check(file: string | undefined, outputFile: string | undefined, flags: CheckFlags): Promise<void> {
  const hasAnswers = flags.part1 !== undefined || flags.part2 !== undefined;
  if (outputFile === undefined && !hasAnswers) {
    throw new UsageError("Nothing to check. Give --part1 N, --part2 N, or the OUTPUT that your program printed.");
  }
  if (isStandardInput(file) && outputFile === "-")
    throw new UsageError("FILE and OUTPUT cannot both be standard input.");
  const input = await readInput(file);
  const output = outputFile === undefined ? undefined : await readInput(outputFile);
  const report = <Result extends { ok: boolean }>(run: () => Result, format: (result: Result) => string) => {
    const result = inFile(outputFile, run);
    process.exitCode = result.ok ? 0 : 1;
    print(`${flags.json ? toJson(result) : format(result)}\n`);
  };

  // The input is read first, so that each error names its own file.
  if (output && !hasAnswers && isBoard(input, flags)) {
    inFile(file, () => readBoards(input, flags));
    return report(() => checkMines(input, output, flags), formatMinesCheck);
  }
  inFile(file, () => readPuzzle(input));
  report(() => checkDiffusion(input, { ...flags, dump: output }), formatCheck);
}

function answerOrNever(text: string): number {
  if (/^(never|infinity)$/i.test(text)) return Number.POSITIVE_INFINITY;
  if (!/\d/.test(text)) throw new InvalidArgumentError('It must be a whole number, or "never".');
  return answer(text);
}
