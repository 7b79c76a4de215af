import { writeSync } from "node:fs";
import { fileError } from "./failure.js";
import { printsToTerminal } from "./terminal.js";

/**
 * Writes to standard output. It returns false once the reader has had enough, as with `| head`. A command
 * then stops what it does only to print, and still exits with the code that its result deserves.
 */
export function print(data: string | Uint8Array): boolean {
  try {
    // A Windows console would show the bytes in its own code page. Node's stream hands it characters.
    if (process.platform === "win32" && printsToTerminal()) {
      process.stdout.write(data);
      return true;
    }
    // `process.stdout` takes longer to set up than a puzzle takes to solve.
    return writeAll(1, data);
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
      // On Windows, a closed pipe is EOF.
      if (code === "EPIPE" || code === "ECONNRESET" || code === "EOF") return false;
      if (code !== "EAGAIN") throw error;
      // A full pipe that does not block. Sleep for a millisecond.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
  return true;
}
