// A person's program as the judge sees it, and one run of it within limits of time and output.

import { show } from "../../core/arguments.js";
import type { Signal } from "../../core/signal.js";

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

export interface Outcome {
  /** "enough" is a program that was stopped because its output so far settled the matter. */
  end: "exit" | "enough" | "crash" | "hang" | "flood";
  /** How it crashed. */
  crash: string | undefined;
  stdout: string;
  /** The end of standard error. */
  stderr: string;
  milliseconds: number;
  /** When it first printed to standard output. */
  firstOutputMs: number | undefined;
}

export interface Limits {
  milliseconds: number;
  characters: number;
  /** Whether the lines that are printed so far settle the matter. */
  isEnough: ((lines: string) => boolean) | undefined;
  signal: Signal | undefined;
}

const KEPT_ERRORS = 8000;
/** Only the start of an output is watched as it grows, and only that is kept of an endless one. */
const WATCHED = 2 ** 18;
const WATCH_MS = 10;
/** A program that has printed this much, and 100 times its input, and is still at it when time is up, is a flood. */
const FLOOD = 2 ** 13;

export async function runWithin(program: Program, input: string, limits: Limits): Promise<Outcome> {
  let start = performance.now();
  const controller = new AbortController();
  const elapsed = () => performance.now() - start;
  let [stdout, stderr] = ["", ""];
  let [characters, watched, lastOutputMs] = [0, 0, 0];
  let firstOutputMs: number | undefined;
  let stopped: Outcome["end"] | undefined;
  const stop = (end: Outcome["end"]) => {
    stopped ??= end;
    controller.abort();
  };
  const count = (text: string) => {
    characters += text.length;
    lastOutputMs = elapsed();
    if (characters > limits.characters) stop("flood");
  };
  const terminal: Terminal = {
    signal: controller.signal,
    startClock() {
      start = performance.now();
    },
    exceedMemory: () => stop("hang"),
    warnUnflushed() {},
    print(text) {
      firstOutputMs ??= elapsed();
      stdout += text;
      count(text);
    },
    printError(text) {
      stderr = (stderr + text).slice(-KEPT_ERRORS);
      count(text);
    },
  };

  const cancel = () => stop("enough");
  limits.signal?.addEventListener("abort", cancel);
  const watch = setInterval(() => {
    const hasGrown = stdout.length > watched && watched < WATCHED;
    watched = stdout.length;
    if (hasGrown && limits.isEnough?.(wholeLines(stdout))) stop("enough");
    if (elapsed() < limits.milliseconds) return;
    const isPrinting = lastOutputMs > limits.milliseconds / 2 && characters > FLOOD + 100 * input.length;
    stop(isPrinting ? "flood" : "hang");
  }, WATCH_MS);
  try {
    const crash = await program(input, terminal);
    const end = stopped ?? (crash === undefined ? "exit" : "crash");
    if (end === "flood") stdout = wholeLines(stdout) || stdout.slice(0, WATCHED);
    return { end, crash: stopped ? undefined : crash, stdout, stderr, milliseconds: elapsed(), firstOutputMs };
  } finally {
    clearInterval(watch);
    limits.signal?.removeEventListener("abort", cancel);
  }
}

function wholeLines(text: string): string {
  return text.slice(0, text.lastIndexOf("\n", WATCHED) + 1);
}

/** A solution in JavaScript. What it returns counts as printed, and what it throws as a crash. */
export function fromFunction(solve: (input: string) => unknown): Program {
  if (typeof solve !== "function") throw new TypeError(`solve must be a function, not ${show(solve)}.`);
  return async (input, { print, printError, signal }) => {
    const stopped = new Promise<void>((resolve) => signal.addEventListener("abort", () => resolve()));
    try {
      print(toText(await Promise.race([solve(input), stopped])));
      return undefined;
    } catch (error) {
      printError(error instanceof Error ? `${error.name}: ${error.message}` : show(error));
      return "an exception";
    }
  };
}

/** An array is a line for each item, and an object a line for each field: "part1: 110". */
function toText(result: unknown): string {
  if (typeof result !== "object" || result === null) return String(result ?? "");
  const lines = Array.isArray(result)
    ? result.map((item) => (Array.isArray(item) ? item.join("") : item))
    : Object.entries(result).map(([name, value]) => `${name}: ${value}`);
  return `${lines.join("\n")}\n`;
}
