import { existsSync, realpathSync, renameSync, rmSync, statSync, writeFileSync, writeSync } from "node:fs";
import { fileError, nameOf } from "./failure.js";

/**
 * Writes to standard output. It returns false once the reader has had enough, as with `| head`. A command
 * then stops what it does only to print, and still exits with the code that its result deserves.
 */
export function print(data: string | Uint8Array): boolean {
  try {
    // `process.stdout` takes longer to set up than a puzzle takes to solve.
    return writeAll(1, data) || process.exit();
  } catch (error) {
    throw fileError("write to standard output", error);
  }
}

/** Writes to an open file, pipe or device, and waits for a slow reader. False means that the reader has gone. */
export function writeAll(descriptor: number, data: string | Uint8Array): boolean {
  const bytes = typeof data === "string" ? Buffer.from(data) : data;
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "EPIPE" || code === "ECONNRESET") return false;
      if (code !== "EAGAIN") throw error;
      // A full pipe that does not block. Sleep for a millisecond.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
  return true;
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
