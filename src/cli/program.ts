import { basename } from "node:path";
import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { escapeInvisible } from "../text/input-errors.js";
import { print } from "./output.js";

/** Each file in commands/ defines the command of its name. Only the one that runs is loaded. */
const COMMANDS = new Map(
  Object.entries(import.meta.glob<{ define(command: Command): void }>("./commands/*.ts")).map(([file, load]) => [
    basename(file, ".ts"),
    load,
  ]),
);

export async function runProgram(args: string[]): Promise<void> {
  const program = new Command("moorefield")
    .description("Solves the elves' diffusion (Advent of Code 2022, day 23) and the Minesweeper kata.")
    .version(version)
    .showHelpAfterError("Add --help for usage.")
    .configureOutput({ writeOut: print, writeErr: complain })
    .exitOverride();

  for (const [name, load] of COMMANDS) {
    if (name === args[0] || !COMMANDS.has(args[0])) (await load()).define(program.command(name));
  }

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

/** Commander's messages quote the user's arguments. Unlike `process.stderr`, the console bears a closed pipe. */
function complain(text: string): void {
  console.error(text.trimEnd().split("\n").map(escapeInvisible).join("\n"));
}
