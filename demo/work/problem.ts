import type { InputError } from "moorefield";
import type { CannotTell } from "moorefield/debug";
import type { Point } from "moorefield/game";

/** An error as plain data, which keeps an InputError's line and column when it crosses from a worker. */
export interface Problem {
  message: string;
  name?: string | undefined;
  line?: number | undefined;
  column?: number | undefined;
  /** As in a PositionError. */
  clues?: Point[] | undefined;
  fault?: InputError["fault"];
  /** The symbols' options that are at fault. */
  options?: string[] | undefined;
  /** Why an output is neither right nor wrong. */
  doubt?: Pick<CannotTell, "code" | "sentences" | "printers"> | undefined;
}

/** Where some work stands. While it is busy, `value` is what it has found so far. */
export interface Outcome<Value> {
  value?: Value | undefined;
  problem?: Problem;
  isBusy?: boolean;
}

export function toProblem(error: unknown): Problem {
  if (!(error instanceof Error))
    return typeof error === "object" && error ? (error as Problem) : { message: String(error) };
  const { message, name, line, column, clues, fault, options, code, sentences, printers } = Object(error);
  // Safari gives every error a line and a column, of the script.
  if (name !== "InputError") return { message, name, options };
  return { message, name, line, column, clues, fault, doubt: sentences && { code, sentences, printers } };
}

export function attempt<Value>(work: () => Value): Outcome<Value> {
  try {
    return { value: work() };
  } catch (error) {
    return { problem: toProblem(error) };
  }
}
