// The paragraphs of a report that are the same for every puzzle.

import { formatTime } from "../../core/format.js";
import { counted } from "../../core/words.js";
import { excerpt, excerptError } from "./excerpt.js";
import type { Failure } from "./puzzle.js";
import { wrap } from "./search/report.js";
import type { Verdict } from "./verdict.js";

/** Those that are empty or false are left out. */
type Paragraphs = (string | false)[];

const HEADLINES: Record<Failure, string> = {
  wrong: "gives a wrong answer",
  crash: "crashes",
  hang: "does not finish",
  flood: "prints without end",
  memory: "takes too much memory",
  unsteady: "gives different answers from run to run",
};
/** Enough for the largest input. */
export const MOST_INPUT_LINES = 110;
/** Of an output that is too long to show whole. */
export const OUTPUT_LINES = 12;

/** `scope` says what was tested, if not all: ", in part 1 only". */
export function tellPass(verdict: Verdict<unknown>, scope = ""): string {
  const { passed, leftOut, seed } = verdict;
  const total = passed.reduce((sum, { inputs }) => sum + inputs, 0);
  const which = leftOut.length > 0 ? `the ${total} inputs that there was time for` : `all ${total} inputs`;
  return joinReport(verdict, [`The program is right on ${which}${scope} (seed ${seed}):\n${list(passed)}`]);
}

/**
 * The failing input, the puzzle's paragraphs on its `results`, how the run ended, and the puzzle's `findings`. `isMute`
 * is for a program in whose output no answer was found.
 */
export function tellFailure(verdict: Verdict<unknown>, isMute: boolean, results: Paragraphs, findings: Paragraphs) {
  const { failure, passed, input } = verdict;
  const start =
    passed.length > 0 && failure !== "unsteady" ? "The program is right on the example, but it" : "The program";
  const does = failure === "wrong" && isMute ? "gives no answer" : HEADLINES[failure ?? "wrong"];
  const shown = [`${start} ${does} on this input:`, excerpt((input ?? "").replaceAll("\r", ""), MOST_INPUT_LINES)];
  return joinReport(verdict, [...shown, ...results, ...tellEnd(verdict, isMute), ...findings]);
}

/** Standard error is shown only where it may say why there is a crash, or no answer. */
function tellEnd({ failure, run }: Verdict<unknown>, isMute: boolean): string[] {
  if (!run) return [];
  const stopped = `It was stopped after ${formatTime(run.milliseconds)}.`;
  const isLate = (failure === "hang" || failure === "flood") && run.milliseconds >= 1;
  return [
    run.crash ? `It ended with ${run.crash}.` : "",
    isLate ? `${stopped} If it is only slow, raise --timeout.` : "",
    failure === "memory" ? `${stopped} If it really needs more memory, raise --memory.` : "",
    (run.crash || isMute) && run.stderr.trim() ? `The end of its standard error:\n${excerptError(run.stderr)}` : "",
  ];
}

/** Such as "Part 1 was wrong on 3 of 20 inputs, and part 2 was right on 18 of 18 inputs." */
export function tellCounts({ counts }: Verdict<unknown>): string {
  const clauses = counts.map(
    ({ name, inputs, wrong }) =>
      `${name} was ${wrong === 0 ? `right on ${inputs}` : `wrong on ${wrong}`} of ${counted(inputs, "input")}`,
  );
  return clauses.length > 0 ? `${clauses.join(", and ").replace(/^./, (first) => first.toUpperCase())}.` : "";
}

/** The puzzle's own paragraphs, then when it fails, what was left out and the notes. */
function joinReport(verdict: Verdict<unknown>, paragraphs: Paragraphs): string {
  const notes = verdict.notes.map((note) => wrap(note));
  return [...paragraphs, wrap(verdict.onlyWhen ?? ""), tellLeftOut(verdict), ...notes].filter(Boolean).join("\n\n");
}

function tellLeftOut({ leftOut, time }: Verdict<unknown>): string {
  if (leftOut.length === 0) return "";
  // Predictions are rough, and a slow program tends to slow down further.
  const seconds = leftOut.reduce((sum, { seconds }) => sum + 2 * seconds, time);
  const kinds = leftOut.map(({ name, inputs, stopped }) => ({
    name: stopped > 0 ? `${name} (${stopped} started, and not finished in time)` : name,
    inputs,
  }));
  return `Left out for lack of time:\n${list(kinds)}\nTo include them, give --time ${10 * Math.ceil(seconds / 10)}.`;
}

function list(kinds: Verdict<unknown>["passed"]): string {
  return kinds.map(({ name, inputs }) => `${String(inputs).padStart(4)}  ${name}`).join("\n");
}
