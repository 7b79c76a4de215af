// Makes sure that a failure is the program's own, and does not come from the way in which it is run.

import { excerpt, excerptError } from "./excerpt.js";
import type { Grids } from "./grid.js";
import { isComplete, type RunOutcome } from "./program.js";
import { type Assessment, NoVerdict, type TestRun } from "./puzzle.js";
import { type LineEnds, type Session, UNIX } from "./session.js";

const OTHER_LINE_ENDS: LineEnds[] = [
  { between: "\n", last: "" },
  { between: "\r\n", last: "" },
  { between: "\r\n", last: "\r\n" },
];
const NO_FILE = /no such file|ENOENT|FileNotFound|NoSuchFile|cannot find the (?:file|path)|not find (?:a part|file)/i;
const NO_ARGUMENT = /\barg[sv]?\b|argument|usage|out of (?:bounds|range)|unwrap/i;
export const HOW_TO_GIVE_INPUT =
  "If it opens a file of a fixed name, give that name with --as. If it takes the name as an argument, put {} there.";

/** Throws if the example never reached the program, or nothing came back. */
export function checkReached({ end, stdout, stderr }: RunOutcome): void {
  if (end === "crash" && NO_FILE.test(stderr)) {
    throw new NoVerdict(`The program did not find a file:\n\n${excerptError(stderr)}\n\n${HOW_TO_GIVE_INPUT}`);
  }
  if (end === "exit" && stdout.trim() === "" && !/\d/.test(stderr)) {
    const said = stderr.trim() && `Its standard error ends:\n${excerpt(stderr, -4)}\n`;
    throw new NoVerdict(
      `The program printed no output for the example, so there is nothing to test.\n${said}` +
        "If it writes to a file, give that name with --output. A function needs a line that calls it and prints the result.",
    );
  }
}

/** The first line ends, the usual ones before the others, with which a run on these grids `isGood`. */
export async function findLineEnds<Result>(
  session: Session<Result>,
  grids: Grids,
  isGood: (assessment: Assessment) => boolean,
) {
  session.activity = "Trying other line ends";
  try {
    for (const lineEnds of [UNIX, ...OTHER_LINE_ENDS]) {
      session.lineEnds = lineEnds;
      const { task, outcome } = await session.observe(grids, lineEnds === UNIX ? "fair" : "quick");
      const assessment = session.puzzle.read(outcome, task, "quick");
      if (assessment && isGood(assessment)) return lineEnds;
    }
    return UNIX;
  } finally {
    session.lineEnds = UNIX;
  }
}

export function noteLineEnds({ between, last }: LineEnds): string[] {
  const needs = [...(between === "\n" ? [] : ["Windows line ends (CRLF)"]), ...(last ? [] : ["no final newline"])];
  if (needs.length === 0) return [];
  return [`The program failed on inputs with usual line ends, so it was given them with ${needs.join(" and ")}.`];
}

/** A note if the program does the same on every input, even on an empty one.  */
export async function noteSameness<Result>(session: Session<Result>, shown: TestRun<Result>): Promise<string[]> {
  const { runs, puzzle, settings } = session;
  // A quick run may have been stopped after its first answer, so only that is compared, if there is one.
  const gist = (outcome: RunOutcome, { given }: Assessment) =>
    outcome.end === "crash" ? crashGist(outcome) : String(given[0]?.value ?? "") || outcome.stderr;
  const isSame = (outcome: RunOutcome, assessment: Assessment) =>
    gist(outcome, assessment) === gist(shown.outcome, shown);

  if (!isComplete(shown.outcome) || runs.length < 3 || !runs.every((run) => isSame(run.outcome, run))) return [];
  const empty = await session.observeNothing();
  const assessment = puzzle.read(empty, shown.task, "fair");
  if (!assessment || (empty.end !== "exit" && empty.end !== shown.outcome.end) || !isSame(empty, assessment)) return [];
  const inputs = new Set(runs.map(({ task }) => task.text)).size;
  const fact = `The program did the same on every input: on all ${inputs} that were tried, and on an empty one.`;
  const saysWhy = empty.end === "crash" && empty.stderr !== "" && !NO_ARGUMENT.test(empty.stderr);
  return [settings.isFunction || saysWhy ? fact : `${fact} ${HOW_TO_GIVE_INPUT}`];
}

/** The same for two crashes of one kind. The numbers and paths in an error may differ. */
export function crashGist({ crash, stderr }: RunOutcome): string {
  return crash + stderr.slice(-1000).replace(/\S+/g, (word) => (/[\d/\\]/.test(word) ? "" : word));
}
