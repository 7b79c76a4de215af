import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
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
  // For C and C++, `stdbuf` sets variables that load a library. An address sanitizer must be told to allow that.
  const { stdout } = spawnSync("stdbuf", ["-oL", "env"], { encoding: "utf8" });
  const forC = [...(stdout ?? "").matchAll(/^(_STDBUF_O|LD_PRELOAD)=(.*)$/gm)].map(([, name, value]) => [name, value]);
  return {
    ...env,
    ...Object.fromEntries(forC),
    ASAN_OPTIONS: `verify_asan_link_order=0:${env.ASAN_OPTIONS ?? ""}`,
    NODE_OPTIONS: `--require ${JSON.stringify(preload)} ${env.NODE_OPTIONS ?? ""}`,
    PYTHONUNBUFFERED: "1",
  };
}

/** Whether a C program prints line by line in this environment. */
export function unbuffersC({ _STDBUF_O, LD_PRELOAD }: NodeJS.ProcessEnv): boolean {
  return _STDBUF_O !== undefined && LD_PRELOAD !== undefined;
}
