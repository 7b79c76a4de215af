import { spawnSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { attempt } from "../destination.js";

/** Node queues what a full pipe will not take, and loses it if the program then spins or calls `process.exit`. */
const NODE_PRELOAD = "for (const stream of [process.stdout, process.stderr]) stream._handle?.setBlocking?.(true);";

/** Ours, but the program's output is read and so needs no colour, and Python leaves no compiled modules behind. */
export function plainEnvironment(): NodeJS.ProcessEnv {
  return { ...process.env, FORCE_COLOR: undefined, PYTHONDONTWRITEBYTECODE: "1" };
}

/**
 * The environment in which a program's output reaches a pipe line by line, as it would a terminal. Otherwise
 * one that hangs in part 2 would seem to have no part 1. `folder` is a temporary one.
 */
export function unbufferedEnvironment(folder: string): NodeJS.ProcessEnv {
  const env = plainEnvironment();
  const preload = join(folder, "unbuffered.cjs");
  attempt("write", preload, () => writeFileSync(preload, NODE_PRELOAD));
  const library = findStdbufLibrary(folder);
  return {
    ...env,
    // For C and C++. An address sanitizer must be told to allow the library.
    ...(library && { LD_PRELOAD: `${env.LD_PRELOAD ?? ""} ${library}`.trim() }),
    _STDBUF_O: library && "L",
    ASAN_OPTIONS: `verify_asan_link_order=0:${env.ASAN_OPTIONS ?? ""}`,
    NODE_OPTIONS: `--require ${JSON.stringify(preload)} ${env.NODE_OPTIONS ?? ""}`,
    PYTHONUNBUFFERED: "1",
  };
}

/** The library that `stdbuf` loads into a program. Some builds delete it as they end, so a copy is made before that. */
function findStdbufLibrary(folder: string): string | undefined {
  const run = (name: string, args: string[], LD_PRELOAD?: string) =>
    spawnSync(name, args, { encoding: "utf8", env: { ...process.env, LD_PRELOAD, TMPDIR: folder } });
  const copy = join(folder, "libstdbuf.so");
  const { stdout } = run("stdbuf", ["-oL", "sh", "-c", 'printf %s "$LD_PRELOAD"; cp "$LD_PRELOAD" "$0"', copy]);
  // The loader complains of one that it cannot use, as on a disk that allows no programs.
  return [stdout ?? "", copy].find((path) => existsSync(path) && run("sh", ["-c", ":"], path).stderr === "");
}
