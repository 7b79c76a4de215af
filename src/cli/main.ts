#!/usr/bin/env node
import { fail } from "./failure.js";
import { diffusion } from "./run-diffusion.js";

async function main(args: string[]): Promise<void> {
  // Loading the argument parser takes longer than solving a puzzle, and the usual call has no options.
  const hasNoOptions = args.length <= 2 && !args[1]?.startsWith("-");
  if (hasNoOptions && args[0] === "diffusion") return diffusion(args[1], {});
  if (hasNoOptions && args[0] === "mines") return (await import("./run-mines.js")).mines(args[1], {});
  const { runProgram } = await import("./program.js");
  return runProgram(args);
}

main(process.argv.slice(2)).catch(fail);
