// The folder in which the packed package is installed, and ways to run programs there on any system.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import spawn from "cross-spawn";
import { inject } from "vitest";

export const folder = inject("folder");
export const INSTALLED = join(folder, "node_modules/moorefield");
const manifest = JSON.parse(readFileSync(join(INSTALLED, "package.json"), "utf8"));
/** The command's script, for Node to run. */
export const BIN = join(INSTALLED, manifest.bin.moorefield);
/** "moorefield", "moorefield/debug" and so on. */
export const ENTRIES = Object.keys(manifest.exports)
  .filter((path) => path !== "./package.json")
  .map((path) => `moorefield${path.slice(1)}`);
/** Tests that need `sh`, signals, devices or file modes run only if this is true. */
export const HAS_SHELL = process.platform !== "win32";

export function write(name, content) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

/** Unlike Node's own `spawnSync`, this can start `npm` and the programs in `node_modules/.bin` on Windows. */
export function run(command, args, options = {}) {
  const { status, stdout, stderr } = spawn.sync(command, args, {
    cwd: folder,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    timeout: 120_000,
    ...options,
  });
  return { status, stdout, stderr };
}

export const node = (...args) => run(process.execPath, args);
export const namesIn = (entry) => JSON.parse(node("-p", `JSON.stringify(Object.keys(require("${entry}")))`).stdout);
export const moorefield = (args, options = {}) => run(process.execPath, [BIN, ...args], options);

/** Runs a script in `sh`, with `moorefield` on the path. */
export function shell(script, options = {}) {
  const PATH = join(folder, "node_modules/.bin") + delimiter + process.env.PATH;
  return run("sh", ["-c", script], { env: { ...process.env, PATH }, ...options });
}
