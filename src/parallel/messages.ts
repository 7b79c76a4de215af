// What the caller's thread and its workers tell each other.

import type { Engine } from "../core/engine.js";
import { InputError, LimitError } from "../core/errors.js";
import type { Answers, Progress } from "../diffusion/answers.js";

export interface Job {
  bytes: Uint8Array;
  engine: Engine | undefined;
  maxRounds: number;
  threads: number;
}

/** The first worker of a team leads its jobs, and the others help. */
export type WorkOrder = { kind: "lead"; job: Job } | { kind: "help"; memory: WebAssembly.Memory; thread: number };

export type Report =
  | { kind: "progress"; progress: Progress }
  | { kind: "wanted"; memory: WebAssembly.Memory; threads: number }
  | { kind: "done"; answers: Answers }
  | { kind: "failed"; error: SentError };

/** A worker has its own copies of the error classes, and a message would drop their names. */
type SentError = Pick<InputError, "message" | "line" | "column" | "fault"> & { name: string };

export function sendError({ name, message, line, column, fault }: SentError): SentError {
  return { name, message, line, column, fault };
}

export function receiveError({ name, message, line, column, fault }: SentError): Error {
  if (name === "InputError") return new InputError(message, line, column, fault);
  return name === "LimitError" ? new LimitError(message) : Object.assign(new Error(message), { name });
}
