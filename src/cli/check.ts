import { check as checkProgram } from "../debug/check.js";
import { formatCheck } from "../debug/report.js";
import { Diffusion } from "../index.js";
import { inFile, isStandardInput, UsageError } from "./failure.js";
import { readInput } from "./input.js";
import { print } from "./output.js";

interface CheckFlags {
  part1?: number;
  part2?: number;
  json?: boolean;
}

export async function check(file: string | undefined, dumpFile: string | undefined, flags: CheckFlags): Promise<void> {
  if (dumpFile === undefined && flags.part1 === undefined && flags.part2 === undefined) {
    throw new UsageError(
      "Nothing to check. Give --part1 N, --part2 N, or a DUMP of the grids that your program printed.",
    );
  }
  if (isStandardInput(file) && dumpFile === "-") throw new UsageError("FILE and DUMP cannot both be standard input.");
  const input = await readInput(file);
  // Read on its own first, so that an error names the right file.
  inFile(file, () => Diffusion.from(input));
  const dump = dumpFile === undefined ? undefined : await readInput(dumpFile);
  const result = inFile(dumpFile, () => checkProgram(input, { ...flags, dump }));
  process.exitCode = result.ok ? 0 : 1;
  print(`${flags.json ? JSON.stringify(result) : formatCheck(result)}\n`);
}
