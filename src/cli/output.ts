import { existsSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { fileError, nameOf } from "./failure.js";

/** Resolves once the data is written, so that a slow reader holds the command back. */
export function print(data: string | Uint8Array): Promise<void> {
  // The callback below deals with errors, but the stream would also throw them if nobody listened.
  if (process.stdout.listenerCount("error") === 0) process.stdout.on("error", () => {});
  return new Promise((resolve, reject) => {
    process.stdout.write(data, (error) => {
      // The reader has had enough, as with `| head`.
      if ((error as NodeJS.ErrnoException | undefined)?.code === "EPIPE") process.exit();
      if (error) reject(fileError("write to standard output", error));
      else resolve();
    });
  });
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
