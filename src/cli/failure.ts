import { InputError, LimitError } from "../core/errors.js";
import { escapeInvisible } from "../text/input-errors.js";
import { refusalIn } from "./permissions.js";

/** A problem that the user can put right. */
export class UsageError extends Error {}

/** Prints what went wrong and sets the exit code. Only a fault of our own gets a stack trace. */
export function fail(thrown: unknown): void {
  const error = refusalIn(thrown) ? fileError("go on", thrown) : thrown;
  const isExpected = error instanceof UsageError || error instanceof InputError || error instanceof LimitError;
  console.error(isExpected ? `moorefield: ${error.message}` : error);
  process.exitCode = isExpected ? 2 : 70;
}

/** Puts the file's name before an `InputError`. */
export function inFile<Result>(file: string | undefined, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new UsageError(`${nameOf(file)}: ${error.message}`) : error;
  }
}

export function nameOf(file: string | undefined): string {
  return isStandardInput(file) ? "standard input" : escapeInvisible(file);
}

export function isStandardInput(file: string | undefined): file is "-" | undefined {
  return file === undefined || file === "-";
}

/** Where the system's own words are obscure. */
const REASONS: Record<string, string> = { EISDIR: "it is a directory", ENOSPC: "the disk is full" };

/** Words an error from the file system, such as "ENOENT: no such file or directory, open 'a'". Any other is passed on. */
export function fileError(action: string, error: unknown): unknown {
  const { code, message } = error as NodeJS.ErrnoException;
  if (code === undefined) return error;
  const reason = refusalIn(error) ?? REASONS[code] ?? /^\w+: ([^,]+)/.exec(message)?.[1] ?? code;
  return new UsageError(`Cannot ${action}: ${escapeInvisible(reason)}.`);
}
