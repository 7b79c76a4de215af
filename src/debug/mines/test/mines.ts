// Judges a program for the Minesweeper kata: try inputs → shrink the failure → find the cause.

import { seededRandom } from "../../../core/random.js";
import type { AnnotateOptions } from "../../../mines/symbols.js";
import { type Grid, toInput } from "../../judge/grid.js";
import { minesInputs, randomFields } from "../../judge/inputs.js";
import { isConstant, noteConstant, noteSize } from "../../judge/notes.js";
import type { Program } from "../../judge/program.js";
import { Session, type SessionOptions, type Task } from "../../judge/session.js";
import { shrinkFailure } from "../../judge/shrink-failure.js";
import { describeFailure, PASS, tryGroups, type Verdict } from "../../judge/verdict.js";
import { compareMines, type MinesComparison, readKata } from "../compare.js";
import { diagnoseMines, predict } from "../mistakes/diagnose.js";
import { RIGHT } from "../mistakes/rule.js";

export interface MinesSettings extends SessionOptions, AnnotateOptions {
  seed: number;
  /** The program takes one bare board, and not the multi-field file. */
  board?: boolean | undefined;
}

export interface MinesVerdict extends Verdict<string> {
  /** Where the program's output for `input` differs from the right one. */
  difference: MinesComparison | null;
}

/** To prove a cause: how many more files are run at most, and from how many each is chosen. */
const FURTHER = { runs: 6, candidates: 12, rivals: 20 };
/** The cells that are as much work as day 23's puzzle input, for a slow program. */
const PUZZLE_CELLS = 300_000;

const MAYBE_BARE = "If the program takes one bare board, with no header, test it with --board.";

export async function judgeMines(program: Program, settings: MinesSettings): Promise<MinesVerdict> {
  const { seed, board } = settings;
  const random = seededRandom(seed);
  const session = new Session(program, (grids) => prepare(grids, settings), settings);
  const groups = minesInputs(random).map((group) =>
    board ? { ...group, inputs: group.inputs.flat().map((grid) => [grid]) } : group,
  );
  const { passed, failed } = await tryGroups(session, groups);
  if (!failed) return { ...PASS, runs: session.runs, seed, passed, mistakes: [], notes: [], difference: null };

  const shrunk = await shrinkFailure(session, failed);
  session.stage = "Looking for the cause";
  const diagnose = () =>
    diagnoseMines(session.trials.flatMap(({ outcome, finding }) => (outcome.end === "exit" ? [finding.evidence] : [])));
  let diagnosis = diagnose();
  for (let run = 0; run < FURTHER.runs && diagnosis.rivals.length > 0; run++) {
    // The file on which the rivals, and the right rule, disagree the most.
    const rules = [RIGHT, ...diagnosis.rivals.slice(0, FURTHER.rivals)];
    const [best] = Array.from({ length: FURTHER.candidates }, () => {
      const grids = randomFields(random, board ? 1 : 5, 12);
      const kata = readKata(writeInput(grids, settings), settings);
      return { grids, outputs: new Set(rules.map((rule) => predict(rule, kata))).size };
    }).sort((a, b) => b.outputs - a.outputs);
    await session.attempt(best.grids, "quick");
    diagnosis = diagnose();
  }

  const { comparison, evidence } = shrunk.smallest.finding;
  const [expected, got] = [evidence.kata.expected, evidence.text];
  const { mistakes } = diagnosis;
  const notes = noteSize(shrunk, mistakes);
  if (isConstant(session.trials, ({ evidence }) => evidence.text)) notes.push(noteConstant(failed));
  if (!board && session.trials.every(({ finding }) => !/field/i.test(finding.evidence.text))) notes.push(MAYBE_BARE);
  const results = { expected, got, difference: comparison };
  return { ...describeFailure(shrunk), ...results, runs: session.runs, seed, passed, mistakes, notes };
}

function prepare(grids: readonly Grid[], settings: MinesSettings): Task<ReturnType<typeof compareMines>> {
  const input = writeInput(grids, settings);
  return {
    input,
    size: input.length / PUZZLE_CELLS,
    judge({ end, stdout }) {
      const finding = compareMines(readKata(input, settings), stdout);
      return { finding, failure: end === "exit" || end === "enough" ? (finding.comparison.ok ? null : "wrong") : end };
    },
  };
}

function writeInput(grids: readonly Grid[], { board, mine = "*", empty = "." }: MinesSettings): string {
  const lines = grids.flatMap((rows) => [
    ...(board ? [] : [`${rows.length} ${rows[0].length}`]),
    ...rows.map((row) => row.replace(/./g, (cell) => (cell === "." ? empty : mine))),
  ]);
  return toInput(board ? lines : [...lines, "0 0"]);
}
