// The ways in which a run fails through no fault of the program's.

import type { ChildProcess } from "node:child_process";
import { existsSync, readFileSync, statfsSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { escapeInvisible } from "../../text/input-errors.js";
import { nameOf, UsageError } from "../failure.js";
import { IS_WINDOWS } from "./tree.js";

/** The reason for a crash, if it lies outside the program. `root` is the temporary folder. */
export function outsideCause({ exitCode }: ChildProcess, stderr: string, root: string): string | undefined {
  // The codes of cmd.exe and the Microsoft Store's stand-in for Python, and of `sh` and the `env` in a "#!" line.
  const isMissing = IS_WINDOWS ? exitCode === 9009 : exitCode === 127 && /^\S+: .+: /m.test(stderr);
  if (isMissing) return "a command or interpreter that it needs is missing";
  if (process.permission && stderr.includes("ERR_ACCESS_DENIED")) return "it inherits the limits of node --permission";
  const { bavail, blocks, ffree, files } = statfsSync(root);
  const isFull = (blocks > 0 && bavail === 0) || (files > 0 && ffree === 0);
  return isFull ? `the disk of ${nameOf(tmpdir())} is full, or can hold no more files` : undefined;
}

/** Words the error of a command that could not be started. Any other is passed on. */
export function startError(name: string, error: unknown): unknown {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (!syscall?.startsWith("spawn")) return error;
  const denied = "it is not an executable file. A script needs its interpreter before it, such as python3.";
  const reason = code === "ENOENT" ? whatIsMissing(name) : code === "EACCES" ? denied : `${code}.`;
  return new UsageError(escapeInvisible(`Cannot run ${name}: ${reason}`));
}

/** The system gives one error for a missing file, and for a missing interpreter of a file that is there. */
function whatIsMissing(name: string): string {
  const isPath = /[/\\]/.test(name);
  const paths = isPath ? [name] : (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name));
  const file = paths.find(existsSync);
  if (!file && /\s/.test(name)) return "no such command. It runs with no shell, so leave the quotes off the command.";
  if (!file) return isPath ? "no such file." : 'no such command. A program in this folder needs "./" before its name.';
  const [, interpreter] = /^#![ \t]*([^ \t\n]+)/.exec(readFileSync(file, "utf8")) ?? [];
  if (interpreter?.endsWith("\r")) return 'its "#!" line ends in CRLF. Save it with LF line ends.';
  return interpreter ? `its "#!" line names ${interpreter}, which is missing.` : "it was built for another system.";
}
