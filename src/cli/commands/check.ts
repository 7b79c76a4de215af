import type { Command } from "commander";
import { checkOutput } from "../../debug/check.js";
import { readDump } from "../../debug/dump/dump.js";
import { readPuzzle } from "../../debug/evidence.js";
import { formatCheck } from "../../debug/report/check.js";
import { inFile, isStandardInput, UsageError } from "../failure.js";
import { readInput } from "../input.js";
import { FILE, integerFrom } from "../options.js";
import { print } from "../output.js";

interface CheckFlags {
  part1?: number;
  part2?: number;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .description("find out why your own day 23 solution is wrong")
    .argument("[FILE]", FILE)
    .argument("[DUMP]", "the grids that your program printed; - for standard input")
    .option("--part1 <N>", "your answer to part 1", integerFrom(-Number.MAX_SAFE_INTEGER))
    .option("--part2 <N>", "your answer to part 2", integerFrom(-Number.MAX_SAFE_INTEGER))
    .option("--json", "print JSON")
    .action(check);
}

async function check(file: string | undefined, dumpFile: string | undefined, flags: CheckFlags): Promise<void> {
  if (dumpFile === undefined && flags.part1 === undefined && flags.part2 === undefined) {
    throw new UsageError(
      "Nothing to check. Give --part1 N, --part2 N, or a DUMP of the grids that your program printed.",
    );
  }
  if (isStandardInput(file) && dumpFile === "-") throw new UsageError("FILE and DUMP cannot both be standard input.");
  const input = await readInput(file);
  const puzzle = inFile(file, () => readPuzzle(input));
  const dump = dumpFile === undefined ? undefined : await readInput(dumpFile);
  const result = inFile(dumpFile, () => checkOutput(puzzle, { ...flags, dump: dump && readDump(dump, puzzle) }));
  process.exitCode = result.ok ? 0 : 1;
  print(`${flags.json ? JSON.stringify(result) : formatCheck(result)}\n`);
}
