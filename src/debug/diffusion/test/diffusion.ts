// Judges a program for day 23: try inputs → learn its habits → shrink the failure → find the cause.

import { seededRandom } from "../../../core/random.js";
import { type Grid, toInput } from "../../judge/grid.js";
import { diffusionInputs } from "../../judge/inputs.js";
import { isConstant, isNamed, noteConstant, noteSize } from "../../judge/notes.js";
import type { Patience } from "../../judge/pace.js";
import type { Program } from "../../judge/program.js";
import { Session, type SessionOptions, type Trial } from "../../judge/session.js";
import { shrinkFailure } from "../../judge/shrink-failure.js";
import { describeFailure, PASS, tryGroups, type Verdict } from "../../judge/verdict.js";
import type { Check } from "../check.js";
import type { Comparison } from "../compare/compare.js";
import { observe } from "../compare/observe.js";
import { AnswerReader, type AnswerSettings } from "./answer-reader.js";
import { type Answers, PARTS, type Part } from "./answers.js";
import { findCause } from "./cause.js";
import { compareFrames, type DiffusionFinding, prepareDiffusion } from "./diffusion-task.js";
import { CAUTIOUS, findHabits } from "./habits.js";
import { shortcutsFor, withRoom } from "./room.js";

export interface DiffusionSettings extends SessionOptions, AnswerSettings {
  seed: number;
}

/** A part is null if it was not tested or not printed. A part 2 that never came is `Infinity`. */
export interface DiffusionVerdict extends Verdict<{ part1: number | null; part2: number | null }> {
  /** How the rounds that the program printed for `input` compare with the right ones, if it printed any. */
  difference: (Comparison & Pick<Check, "observations">) | null;
}

const ONLY_ROUNDS =
  "No answers were found, so only the printed rounds were tested. --answer1 and --answer2 point to answers.";
const KEPT_SQUARE = "The program seems to need a square input, so the input was kept square.";
const NEEDS_ROOM =
  "The program is right on the same elves with empty ground added around them. So look at what it does at the input's edges, and beyond them.";

export async function judgeDiffusion(program: Program, settings: DiffusionSettings): Promise<DiffusionVerdict> {
  const { seed } = settings;
  const random = seededRandom(seed);
  const reader = new AnswerReader(settings);
  let habits = CAUTIOUS;
  const prepare = (grid: Grid, patience: Patience) => prepareDiffusion(grid, patience, reader, habits);
  const session = new Session(program, ([grid], patience) => prepare(grid, patience), settings);

  const { passed, failed, unlike } = await tryGroups(session, diffusionInputs(random));
  const notes = PARTS.filter((part) => !settings.part && !reader.parts.includes(part)).map(
    (part) => `The program prints no answer to part ${part}, so that part was not tested.`,
  );
  if (reader.hasOnlyRounds) notes.push(ONLY_ROUNDS);
  if (!failed) return { ...PASS, runs: session.runs, seed, passed, mistakes: [], notes, difference: null };
  if (unlike) notes.push(`The failure needs an input unlike a real one: ${unlike}. It was right at puzzle size.`);

  habits = await findHabits(session, reader, failed);
  if (habits.needsSquare) notes.push(KEPT_SQUARE);
  const shrunk = await shrinkFailure(session, failed, shortcutsFor(failed.grids[0], random));
  const { smallest } = shrunk;

  // A program that reads some other input always gives the same answer, which would only suggest false causes.
  const firstAnswer = ({ answers }: DiffusionFinding) => answers[1] ?? answers[2] ?? Number.POSITIVE_INFINITY;
  const neverVaries = !reader.hasOnlyRounds && isConstant(session.trials, firstAnswer);
  const ignoresInput = neverVaries && smallest.failure === "wrong";
  const isUsable = (grid: Grid) => prepare(grid, "fair")?.input === toInput(grid);
  const mistakes = ignoresInput ? [] : await findCause({ session, habits, isUsable, seed }, [failed, smallest]);
  if (!isNamed(mistakes)) {
    if (neverVaries) notes.push(noteConstant(smallest));
    else if (shrunk.isMinimal && (await isCuredByRoom(session, smallest.grids[0]))) notes.push(NEEDS_ROOM);
  }
  notes.push(...noteSize(shrunk, mistakes));

  const { right, answers } = smallest.finding;
  const parts = reader.hasOnlyRounds ? [] : smallest.finding.parts;
  const results = {
    expected: toResult(right, parts),
    got: toResult(answers, parts),
    difference: differenceIn(smallest),
  };
  return { ...describeFailure(shrunk), ...results, runs: session.runs, seed, passed, mistakes, notes };
}

async function isCuredByRoom(session: Session<DiffusionFinding>, grid: Grid): Promise<boolean> {
  return (await session.attempt([withRoom(grid)], "fair"))?.failure === null;
}

function toResult(answers: Answers, tested: Part[]): DiffusionVerdict["got"] {
  const [part1, part2] = PARTS.map((part) => (tested.includes(part) ? (answers[part] ?? null) : null));
  return { part1, part2 };
}

function differenceIn({ input, outcome }: Trial<unknown>): DiffusionVerdict["difference"] {
  const frames = compareFrames(input, outcome.stdout);
  return frames ? { ...frames.comparison, observations: observe(frames.evidence.puzzle, frames.comparison) } : null;
}
