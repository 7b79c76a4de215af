// Judges a program for any puzzle: try inputs → shrink the failure → find when and why it fails → give the verdict.

import { findCauses } from "./cause.js";
import { checkReached, findLineEnds, noteLineEnds, noteSameness } from "./harness.js";
import { findEvent, tellEvent } from "./only-when.js";
import type { Program } from "./program.js";
import { NoVerdict, type Puzzle, type TestRun } from "./puzzle.js";
import { type JudgeSettings, type LineEnds, Session, UNIX } from "./session.js";
import { shrinkFailure } from "./shrink-failure.js";
import { type Tried, tryInputs } from "./try-inputs.js";
import { findOtherResult, unsteady } from "./unsteady.js";
import { type Finding, toVerdict } from "./verdict.js";

/** A failing run that took longer is not repeated with other line ends. */
const QUICK_MS = 2000;

/**
 * The verdict, to which the puzzle adds `expected` and `got` in its own terms, the failing run that is `shown` in it,
 * and all the runs. Throws a `NoVerdict` if the person must say more.
 */
export async function judge<Result, Evidence>(
  program: Program,
  puzzle: Puzzle<Result, Evidence>,
  settings: JudgeSettings,
) {
  const session = new Session(program, puzzle, settings);
  const { failed, other, ...tried } = await findFailure(session);
  const finding = failed && (await examine(session, failed, other));
  const verdict = toVerdict(session, tried, finding);
  verdict.notes.push(...noteLineEnds(session.lineEnds));
  return { verdict, shown: finding?.smallest, runs: session.runs };
}

/** Tries the inputs with usual line ends, and again with others if the program does better with those. */
async function findFailure<Result>(session: Session<Result>): Promise<Tried<Result>> {
  const { groups, simplest } = session.puzzle.inputs;
  const usual = await tryWith(session, UNIX).catch(keepNoVerdict);
  const failed = usual instanceof NoVerdict ? undefined : usual.failed;
  if (!(usual instanceof NoVerdict) && (!failed || usual.other)) return usual;

  const needed = await findLineEnds(session, simplest, ({ given }) => given.some(({ isRight }) => isRight));
  if (needed !== UNIX) return tryWith(session, needed);
  // Other line ends may hide a mistake on one input by chance. So they count only if the program then passes, or
  // gets some way where it had failed at once.
  const isQuick = !failed || failed.outcome.milliseconds < QUICK_MS;
  const helpful = isQuick
    ? await findLineEnds(session, failed?.grids ?? groups[0].inputs[0], ({ failure }) => !failure)
    : UNIX;
  if (helpful !== UNIX) {
    const again = await tryWith(session, helpful);
    const hadFailedAtOnce = usual instanceof NoVerdict || usual.passed.length === 0;
    return !again.failed || (hadFailedAtOnce && again.passed.length > 1) ? again : tryWith(session, UNIX);
  }
  if (usual instanceof NoVerdict) throw usual;
  return usual;
}

async function tryWith<Result>(session: Session<Result>, lineEnds: LineEnds): Promise<Tried<Result>> {
  const { puzzle, settings } = session;
  Object.assign(session, { lineEnds, runs: [], activity: "Trying the example" });
  // The first input runs alone, since the program may have to be compiled for it.
  const example = await session.observe(puzzle.inputs.groups[0].inputs[0], "full");
  if (!settings.isFunction) checkReached(example.outcome);
  await puzzle.learnOutput?.(session.observe, example);
  const tried = await tryInputs(session);
  return { ...tried, other: tried.failed && (await findOtherResult(session, tried.failed)) };
}

function keepNoVerdict(error: unknown): NoVerdict {
  if (error instanceof NoVerdict) return error;
  throw error;
}

async function examine<Result>(
  session: Session<Result>,
  failed: TestRun<Result>,
  other?: TestRun<Result>,
): Promise<Finding<Result>> {
  const { puzzle } = session;
  session.activity = "Learning what the program takes for granted";
  await puzzle.learnHabits?.(session.observe, failed);
  // What was learnt may have changed how that input is given.
  const isChanged = puzzle.solve(failed.grids)?.text !== failed.task.text;
  const again = isChanged ? await session.attempt(failed.grids, "fair") : undefined;
  const shrunk = await shrinkFailure(session, again?.failure ? again : failed);
  const otherOfSmallest = await findOtherResult(session, shrunk.smallest);
  if (otherOfSmallest) return unsteady(shrunk, otherOfSmallest);
  if (other) return unsteady({ smallest: failed, isMinimal: true }, other);
  // A program that does not read its input would only suggest false causes.
  const notes = await noteSameness(session, shrunk.smallest);
  if (notes.length > 0 || failed.failure === "memory") return { ...shrunk, notes };

  await session.judgeObserved();
  const event = await findEvent(session);
  const mistakes = await findCauses(session, shrunk.smallest);
  return { ...shrunk, mistakes, onlyWhen: event ? tellEvent(event, session) : null, notes };
}
