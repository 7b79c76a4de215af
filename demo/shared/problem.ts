import { InputError } from "moorefield";

/** An error as it crosses from a worker, which would otherwise lose its line and column. */
export interface Problem {
  message: string;
  place: { line: number; column: number } | null;
}

export function attempt<Result extends object>(work: () => Result): Result | { problem: Problem } {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    const place = error instanceof InputError ? { line: error.line, column: error.column } : null;
    return { problem: { message: error.message, place } };
  }
}
