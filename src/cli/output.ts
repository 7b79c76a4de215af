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

/** Writes beside the file and then renames, so that a failure leaves the old file or none. */
export function save(file: string, data: Uint8Array): void {
  try {
    const target = existsSync(file) ? realpathSync(file) : file;
    // A rename would replace a device or a pipe.
    if (existsSync(target) && !statSync(target).isFile()) {
      writeFileSync(target, data);
      return;
    }
    const draft = `${target}.${process.pid}.tmp`;
    try {
      writeFileSync(draft, data);
      renameSync(draft, target);
    } finally {
      rmSync(draft, { force: true });
    }
  } catch (error) {
    throw fileError(`write ${nameOf(file)}`, error);
  }
}
