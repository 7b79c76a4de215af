import { existsSync, realpathSync, renameSync, rmSync, statSync, writeFileSync, writeSync } from "node:fs";
import { fileError, nameOf } from "./failure.js";

/**
 * Writes to standard output, and waits for a slow reader. It avoids `process.stdout`, which takes longer
 * to set up than a puzzle takes to solve.
 */
export function print(data: string | Uint8Array): void {
  const bytes = typeof data === "string" ? Buffer.from(data) : data;
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(1, bytes, written);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      // The reader has had enough, as with `| head`.
      if (code === "EPIPE") process.exit();
      if (code !== "EAGAIN") throw fileError("write to standard output", error);
      // A full pipe that does not block. Sleep for a millisecond.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

/** Writes drafts beside the files and renames them at the end, so that a failure changes no file. */
export function save(files: [name: string, data: Uint8Array][]): void {
  const drafts = new Map<string, string>();
  let current = "";
  try {
    for (const [name, data] of files) {
      current = name;
      const target = existsSync(name) ? realpathSync(name) : name;
      // A rename would replace a device or a pipe.
      const isSpecial = existsSync(target) && !statSync(target).isFile();
      if (!isSpecial) drafts.set(target, `${target}.${process.pid}.tmp`);
      writeFileSync(drafts.get(target) ?? target, data);
    }
    for (const [target, draft] of drafts) renameSync(draft, target);
  } catch (error) {
    for (const draft of drafts.values()) if (existsSync(draft)) rmSync(draft);
    throw fileError(`write ${nameOf(current)}`, error);
  }
}
