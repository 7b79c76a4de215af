import type { Point } from "moorefield/game";

/** An error as plain data, which keeps an InputError's line and column when it crosses from a worker. */
export interface Problem {
  message: string;
  line?: number | undefined;
  column?: number | undefined;
  /** As in a PositionError. */
  clues?: Point[] | undefined;
  character?: string | undefined;
}

/** Where some work stands. While it is busy, `value` is what it has found so far. */
export interface Outcome<Value> {
  value?: Value | undefined;
  problem?: Problem;
  isBusy?: boolean;
}

export function toProblem(error: unknown): Problem {
  const { message = String(error), line, column, clues, character }: Partial<Problem> = Object(error);
  // Safari gives every error a line and a column, of the script.
  return error instanceof Error && error.name !== "InputError"
    ? { message }
    : { message, line, column, clues, character };
}

export function attempt<Value>(work: () => Value): Outcome<Value> {
  try {
    return { value: work() };
  } catch (error) {
    return { problem: toProblem(error) };
  }
}
