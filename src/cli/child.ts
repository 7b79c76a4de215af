// Runs a person's command as a process, with no shell, and leaves no process or file behind.

import { type ChildProcess, spawn } from "node:child_process";
import { closeSync, mkdirSync, mkdtempSync, openSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onExit } from "signal-exit";
import type { Program, Terminal } from "../debug/judge/program.js";
import { escapeInvisible } from "../text/input-errors.js";
import { attempt } from "./destination.js";
import { UsageError } from "./failure.js";
import { copyFolder, type Place } from "./folder-copy.js";
import { killTree } from "./kill-tree.js";
import { unbufferedEnvironment } from "./unbuffered.js";

const IS_WINDOWS = process.platform === "win32";
/** A whole argument, or an option's value. Elsewhere, "{}" is likely to be code. */
const PLACEHOLDER = /(?<=^|^-[\w-]+=)\{\}$/;
/** How long the pipes may stay open after the process has gone. */
const DRAIN_MS = 1000;

/** Calls `use` with the command as a program. `as` is the fixed path from which it reads its input, if any. */
export async function withCommand<Result>(
  command: string[],
  as: string | undefined,
  use: (program: Program) => Promise<Result>,
): Promise<Result> {
  const children = new Set<ChildProcess>();
  const root = attempt("write", tmpdir(), () => realpathSync(mkdtempSync(join(tmpdir(), "moorefield-"))));
  const cleanUp = () => {
    for (const child of children) killTree(child);
    rmSync(root, { recursive: true, force: true, maxRetries: 5 });
  };
  const forget = onExit(cleanUp);

  // Python would write its compiled modules beside the script.
  const env = { ...unbufferedEnvironment(root), PYTHONDONTWRITEBYTECODE: "1" };
  // Each run that goes on at the same time has a place of its own.
  const free: Place[] = [];
  const newPlace = (): Place => {
    const folder = mkdtempSync(join(root, "run-"));
    return as === undefined
      ? { cwd: ".", command, files: [join(folder, "input.txt")] }
      : copyFolder(folder, command, as);
  };

  const program: Program = async (input, terminal) => {
    const place = free.pop() ?? newPlace();
    try {
      return await attend(start(place, input, env), children, withRealPaths(terminal, place));
    } catch (error) {
      throw startError(command[0], error);
    } finally {
      free.push(place);
    }
  };

  try {
    return await use(program);
  } finally {
    cleanUp();
    forget();
  }
}

function start({ cwd, command, files }: Place, input: string, env: NodeJS.ProcessEnv): ChildProcess {
  for (const file of files) {
    attempt("write", file, () => {
      mkdirSync(dirname(file), { recursive: true });
      // The copy of a real input may be read-only.
      rmSync(file, { force: true });
      writeFileSync(file, input);
    });
  }
  const [name, ...args] = command.map((word) => word.replace(PLACEHOLDER, () => files[0]));
  // A file, unlike the socket that Node makes for a pipe, can be opened again as /dev/stdin.
  const stdin = openSync(files[0], "r");
  try {
    return spawn(name, args, { cwd, env, stdio: [stdin, "pipe", "pipe"], detached: !IS_WINDOWS, windowsHide: true });
  } finally {
    closeSync(stdin);
  }
}

/** A stack trace should name the user's files, and not their copies. */
function withRealPaths(terminal: Terminal, { prefix }: Place): Terminal {
  return prefix ? { ...terminal, printError: (text) => terminal.printError(text.replaceAll(prefix, "")) } : terminal;
}

/** Passes on a child's output until it ends. Until then it is one of `children`. */
function attend(child: ChildProcess, children: Set<ChildProcess>, terminal: Terminal): ReturnType<Program> {
  const { print, printError, signal } = terminal;
  children.add(child);
  child.stdout?.setEncoding("utf8").on("data", (text: string) => print(IS_WINDOWS ? text.replaceAll("\r", "") : text));
  child.stderr?.setEncoding("utf8").on("data", printError);
  signal.addEventListener("abort", () => children.has(child) && killTree(child));
  child.on("exit", () => {
    killTree(child);
    children.delete(child);
    setTimeout(() => {
      child.stdout?.destroy();
      child.stderr?.destroy();
    }, DRAIN_MS).unref();
  });
  return new Promise((resolve, reject) => {
    child.on("error", reject);
    child.on("close", (code, name) => resolve(name ? `the signal ${name}` : code ? `exit code ${code}` : undefined));
  });
}

function startError(name: string, error: unknown): unknown {
  const { code } = error as NodeJS.ErrnoException;
  if (code === undefined) return error;
  const hint = /\s/.test(name)
    ? " It is run without a shell, so leave the quotes off the whole command."
    : ' A program in this folder needs "./" before its name, and a script needs its interpreter.';
  const reasons: Record<string, string> = {
    ENOENT: `no such command.${hint}`,
    EACCES: "it is not an executable file. A script needs its interpreter before it, such as python3.",
  };
  return new UsageError(`Cannot run ${escapeInvisible(name)}: ${reasons[code] ?? `${code}.`}`);
}
