// The Minesweeper kata as the judge sees it.

import { seededRandom } from "../../core/random.js";
import { type AnnotateOptions, chooseSymbols } from "../../mines/symbols.js";
import { toText } from "../judge/grid.js";
import { NoVerdict, type Puzzle, type TestRun } from "../judge/puzzle.js";
import type { JudgeSettings } from "../judge/session.js";
import { compareMines, type MinesEvidence } from "./compare.js";
import { type Kata, readKata } from "./kata.js";
import { minesMistakes } from "./mistakes/index.js";
import { minesInputs } from "./running/inputs.js";

export interface MinesSettings extends JudgeSettings, AnnotateOptions {
  /** The program takes one bare board, and not the multi-field file. */
  board?: boolean | undefined;
}

/** The characters of input in a task of size 1. */
const SIZE_1_CHARACTERS = 300_000;

function faultsIn({ task, outcome }: TestRun<Kata>): boolean[] {
  const { wrongCells, firstWrongLine } = compareMines(task.expected, outcome.stdout).comparison;
  return outcome.end === "exit" ? [wrongCells > 0, firstWrongLine !== null] : [];
}

export function minesPuzzle(settings: MinesSettings): Puzzle<Kata, MinesEvidence> {
  const { seed, board = false } = settings;
  const { mine, empty, zero } = chooseSymbols(settings);
  let hasFailed = false;
  return {
    ...minesInputs(seededRandom(seed), board),

    solve(grids) {
      const lines = grids.flatMap((rows) => [
        ...(board ? [] : [`${rows.length} ${rows[0].length}`]),
        ...rows.map((row) => row.replace(/./g, (cell) => (cell === "." ? empty : mine))),
      ]);
      const text = toText(board ? lines : [...lines, "0 0"]);
      return { text, expected: readKata(text, { mine, empty, zero }), size: text.length / SIZE_1_CHARACTERS };
    },

    read({ end, stdout }, { expected }) {
      if (end === "enough") return undefined;
      hasFailed ||= end !== "exit";
      if (end !== "exit") return { failure: end, given: [] };
      const { comparison, question } = compareMines(expected, stdout);
      // An output that cannot be read forbids a pass, but takes nothing from a failure that has been shown.
      if (question && !hasFailed) throw new NoVerdict(question.message);
      if (question) return undefined;
      const { ok } = comparison;
      hasFailed ||= !ok;
      // A line with words may hold a timing, which differs from run to run.
      const value = stdout.replace(/^.*[a-z]{2}.*\n?/gim, "");
      return { failure: ok ? null : "wrong", given: [{ name: "the output", value, isRight: ok }] };
    },

    // On a tiny board the counts may be right, or the format, and the report is to tell of both.
    keeps: (smaller, before) => faultsIn(before).every((has, at) => !has || faultsIn(smaller)[at]),

    catalogue: minesMistakes,
    rightEvidence: ({ expected }) => compareMines(expected, expected.expected).evidence,
    toEvidence: ({ task, outcome }) =>
      outcome.end === "exit" ? compareMines(task.expected, outcome.stdout).evidence : undefined,
  };
}
