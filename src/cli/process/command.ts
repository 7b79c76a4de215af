// A person's command as a program to run many times, with no process or file left behind.

import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Terminal } from "../../debug/judge/program.js";
import { escapeInvisible } from "../../text/input-errors.js";
import { attempt } from "../destination.js";
import { nameOf, UsageError } from "../failure.js";
import { describeRefusal, type Need, permits } from "../permissions.js";
import { outsideCause, startError } from "./blame.js";
import { plainEnvironment, unbufferedEnvironment } from "./environment.js";
import { type FixedPaths, planPlaces } from "./place.js";
import { attend, prepare, start, writtenOutput } from "./run.js";
import { type CommandLine, wordsOf } from "./words.js";
import { withWorkspace } from "./workspace.js";

export interface CommandOptions extends FixedPaths {
  /** The megabytes that a run may hold, with its descendants. */
  memory?: number | undefined;
  /** How many runs may go on at once. Each has a place of its own, made before the first run. */
  jobs?: number | undefined;
  /** Leave the program's output buffered, as is quickest. */
  isTimed?: boolean | undefined;
}

/** The judge's `Program`, which also takes bytes. */
export type CommandProgram = (input: string | Uint8Array, terminal: Terminal) => Promise<string | undefined>;

const SHOWN_GAPS = 3;
const SHOWN_ERROR_LINES = 10;

export async function withCommand<Result>(
  command: CommandLine,
  options: CommandOptions,
  use: (program: CommandProgram) => Promise<Result>,
): Promise<Result> {
  const needs: Need[] = [["child"], ["fs.read", tmpdir()], ["fs.write", tmpdir()]];
  const refused = needs.filter((need) => !permits(...need));
  if (refused.length > 0) throw new UsageError(`Cannot run a program: ${describeRefusal(refused)}.`);
  const words = wordsOf(command);
  if (!words[0]) throw new UsageError("The command is empty.");
  return withWorkspace(async (root, children) => {
    const env = options.isTimed ? plainEnvironment() : unbufferedEnvironment(root);
    const { gaps, make } = planPlaces(words, options, root);
    const newPlace = () => make(attempt("write", root, () => mkdtempSync(join(root, "run-"))));
    const free = Array.from({ length: options.jobs ?? 1 }, newPlace);
    let [hasSucceeded, hasWritten] = [false, false];
    let lastCrash: string | undefined;

    const program: CommandProgram = async (input, terminal) => {
      const place = free.pop() ?? newPlace();
      let errors = "";
      const printError = (text: string) => {
        errors = (errors + text).slice(-2000);
        terminal.printError(text);
      };
      try {
        prepare(place, input);
        terminal.startClock();
        const child = start(command, place, env);
        children.add(child.on("close", () => children.delete(child)));
        if (!env._STDBUF_O || options.output !== undefined) terminal.warnUnflushed();
        const crash = await attend(child, place, { ...terminal, printError }, options.memory);
        hasWritten ||= writtenOutput(place) !== undefined;
        hasSucceeded ||= crash === undefined;
        if (crash !== undefined && !terminal.signal.aborted) {
          lastCrash = describeCrash(crash, errors);
          const cause = outsideCause(child, errors, root);
          if (cause) throw new UsageError(`Cannot run ${escapeInvisible(words[0])}: ${cause}. It ${lastCrash}`);
        }
        return crash;
      } catch (error) {
        throw startError(words[0], error);
      } finally {
        free.push(place);
      }
    };

    // Whatever was concluded, a program that has never worked here may not be to blame.
    return use(program).finally(() => {
      if (!hasSucceeded && lastCrash && gaps.length > 0) throw incompleteCopy(gaps, lastCrash);
      if (hasSucceeded && !hasWritten && options.output !== undefined) {
        throw new UsageError(
          `The program never wrote ${nameOf(options.output)}. Give --output the path that it opens.`,
        );
      }
    });
  });
}

/** "ended with exit code 1.", and the end of standard error. */
export function describeCrash(crash: string, stderr: string): string {
  const lines = stderr.split(/\r?\n/).filter(Boolean).slice(-SHOWN_ERROR_LINES);
  return [`ended with ${crash}.`, ...lines].map(escapeInvisible).join("\n");
}

function incompleteCopy(gaps: string[], crash: string): UsageError {
  const rest = gaps.length > SHOWN_GAPS ? [`and ${gaps.length - SHOWN_GAPS} more`] : [];
  const list = [...gaps.slice(0, SHOWN_GAPS), ...rest].map((gap) => `  ${gap}\n`).join("");
  return new UsageError(
    `Cannot tell whether the program works: the copy that it runs in is incomplete. It lacks\n${list}` +
      `No run succeeded there. The last ${crash}`,
  );
}
