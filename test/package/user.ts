// The folder in which the packed package is installed.

import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { inject } from "vitest";

export const folder = inject("folder");
export const BIN = join(folder, "node_modules/.bin/moorefield");

export function write(name, content) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

export function run(command, args, options = {}) {
  const { status, stdout, stderr } = spawnSync(command, args, {
    cwd: folder,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    ...options,
  });
  return { status, stdout, stderr };
}

export const node = (...args) => run(process.execPath, args);
