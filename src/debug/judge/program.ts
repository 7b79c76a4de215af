// A person's program as the judge sees it, and one run of it within limits of time and output.

import type { Signal } from "../../core/signal.js";
import { now } from "./clock.js";

/** How a running program talks to the judge. */
export interface Terminal {
  /** Call it once, when the program itself starts. What comes before, such as copying its folder, is not timed. */
  startClock(): void;
  print(text: string): void;
  printError(text: string): void;
  /** The program uses more memory than it may. The judge then aborts `signal`. */
  exceedMemory(): void;
  /** If the program was stopped, the end of its output may have been lost in a buffer. */
  warnUnflushed(): void;
  /** Aborted when the program must stop. */
  signal: Signal;
}

/**
 * Runs on an input. Once it has ended or been stopped, it says how it crashed, if it did: "exit code 1". It rejects
 * only if it could not be run, which is no fault of the program's.
 */
export type Program = (input: string, terminal: Terminal) => Promise<string | undefined>;

export interface RunOutcome {
  /** "enough" is a program that was stopped because its output so far settled the matter. */
  end: "exit" | "enough" | "crash" | "hang" | "flood" | "memory";
  /** How it crashed. */
  crash: string | undefined;
  stdout: string;
  stderr: string;
  /** It was stopped because its time was up. */
  isLate: boolean;
  /** It was stopped, and may have printed more than arrived. */
  mayBeUnflushed: boolean;
  milliseconds: number;
  /** When it first printed. */
  firstOutputMs: number | undefined;
}

export type Streams = Pick<RunOutcome, "stdout" | "stderr">;

export interface RunLimits {
  milliseconds: number;
  /** A longer time for a program that is still printing when the first is up. */
  whilePrinting?: number | undefined;
  characters: number;
  /** Whether the whole lines that are printed so far settle the matter. */
  isEnough?: ((printed: Streams) => boolean) | undefined;
  signal?: Signal | undefined;
}

/** Only the start of an output is watched as it grows, and only that is kept of an endless one. */
const WATCHED = 2 ** 18;
const CHECK_MS = 10;
/** A program that has printed this much, and 100 times its input, and is still at it when time is up, is a flood. */
const FLOOD = 2 ** 13;

export async function runWithin(program: Program, input: string, limits: RunLimits): Promise<RunOutcome> {
  const controller = new AbortController();
  const printed: Streams = { stdout: "", stderr: "" };
  const characters = () => printed.stdout.length + printed.stderr.length;
  let start: number | undefined;
  const elapsed = () => (start === undefined ? 0 : now() - start);
  let [watched, lastOutputMs, isBuffered, isLate] = [0, 0, false, false];
  const firstMs: Partial<Record<keyof Streams, number>> = {};
  let stopped: RunOutcome["end"] | undefined;
  const stop = (end: RunOutcome["end"]) => {
    stopped ??= end;
    controller.abort();
  };
  const printTo = (stream: keyof Streams) => (text: string) => {
    printed[stream] += text;
    lastOutputMs = elapsed();
    firstMs[stream] ??= lastOutputMs;
    if (characters() > limits.characters) stop("flood");
  };
  const terminal: Terminal = {
    signal: controller.signal,
    print: printTo("stdout"),
    printError: printTo("stderr"),
    exceedMemory: () => stop("memory"),
    startClock() {
      start = now();
    },
    warnUnflushed() {
      isBuffered = true;
    },
  };

  const cancel = () => stop("enough");
  limits.signal?.addEventListener("abort", cancel);
  const watch = setInterval(() => {
    const hasGrown = characters() > watched && watched < WATCHED;
    watched = characters();
    if (hasGrown && limits.isEnough?.(firstLines(printed))) stop("enough");
    if (elapsed() < limits.milliseconds) return;
    const isPrinting = lastOutputMs > elapsed() / 2 && characters() > FLOOD + 100 * input.length;
    if (stopped || (isPrinting && elapsed() < (limits.whilePrinting ?? 0))) return;
    isLate = true;
    stop(isPrinting ? "flood" : "hang");
  }, CHECK_MS);
  try {
    const crash = await program(input, terminal);
    const end = stopped ?? (crash === undefined ? "exit" : "crash");
    return {
      end,
      crash: stopped ? undefined : crash,
      ...(end === "flood" ? firstLines(printed) : printed),
      isLate,
      mayBeUnflushed: isBuffered && stopped !== undefined,
      milliseconds: elapsed(),
      firstOutputMs: firstMs.stdout ?? firstMs.stderr,
    };
  } finally {
    clearInterval(watch);
    limits.signal?.removeEventListener("abort", cancel);
  }
}

/** False for a run that a limit stopped. Whether one does depends on the machine. */
export function isComplete({ end }: RunOutcome): boolean {
  return end === "exit" || end === "enough" || end === "crash";
}

/** The whole lines at the start of each stream, or the start of a line that is too long. */
function firstLines({ stdout, stderr }: Streams): Streams {
  const cut = (text: string) =>
    text.slice(0, text.lastIndexOf("\n", WATCHED) + 1 || (text.length > WATCHED ? WATCHED : 0));
  return { stdout: cut(stdout), stderr: cut(stderr) };
}
