// Day 23 as the judge sees it, put together from running/, events.ts and mistakes/.

import { seededRandom } from "../../core/random.js";
import { PART_1_ROUNDS } from "../../diffusion/answers.js";
import { countMarks, type Grids } from "../judge/grid.js";
import { isComplete } from "../judge/program.js";
import type { Observe, Puzzle, Sample, Task, TestRun } from "../judge/puzzle.js";
import { diffusionEvents } from "./events.js";
import { type Evidence, readPuzzle } from "./evidence.js";
import { diffusionMistakes } from "./mistakes/index.js";
import { pictureOf } from "./picture.js";
import { answersOf, type Examiner } from "./running/examiner.js";
import { findHabits, toSuit } from "./running/habits.js";
import { diffusionInputs, PADDED_EXAMPLE } from "./running/inputs.js";
import { type Solved, toTask } from "./running/task.js";

/** How many inputs besides the example show where the answers are, if the program finishes on them. */
const LESSONS = 4;
/** The printed rounds of a larger task are not read for evidence. */
const MOST_SIZE_FOR_PICTURES = 0.05;

/** `examiner` serves one program, and is left with what has been learnt of it. */
export function diffusionPuzzle(examiner: Examiner, seed: number): Puzzle<Solved, Evidence> {
  const random = seededRandom(seed);
  const inputs = diffusionInputs(random, () => examiner.reader.hasOnlyRounds);

  function solve([grid]: Grids) {
    if (countMarks(grid) === 0) return undefined;
    const task = toTask(toSuit(examiner.habits, grid));
    return { ...task, isExempt: examiner.partsFor(task.expected).length === 0 };
  }

  async function learnOutput(observe: Observe<Solved>, example: Sample<Solved>) {
    const samples = [example];
    for (const grids of inputs.groups[1].inputs.filter((grids) => !solve(grids)?.isExempt).slice(0, LESSONS)) {
      // Each run that hangs is a long wait.
      if (samples.filter(({ outcome }) => !isComplete(outcome)).length > 1) break;
      samples.push(await observe(grids));
    }
    const hasRounds = (sample: Sample<Solved>) => examiner.roundsIn(sample) !== undefined;
    await examiner.reader.learn(
      samples.map(({ task, outcome }) => ({ ...outcome, right: task.expected })),
      async () => samples.some(hasRounds) || hasRounds(await observe([PADDED_EXAMPLE])),
    );
  }

  function toEvidence(run: TestRun<Solved>): Evidence | undefined {
    if (run.failure === "crash" || run.failure === "memory") return undefined;
    const { 1: part1, 2: part2 } = answersOf(run);
    // Beside right answers, a wrong picture may be the printer's fault.
    const readsPictures = (run.failure || examiner.reader.hasOnlyRounds) && run.task.size < MOST_SIZE_FOR_PICTURES;
    const pictures = (readsPictures && examiner.roundsIn(run)?.pictures) || [];
    if (part1 === undefined && part2 === undefined && pictures.length === 0) return undefined;
    return { puzzle: readPuzzle(run.task.text), part1, part2, pictures };
  }

  function rightEvidence({ text, expected }: Task<Solved>): Evidence {
    const puzzle = readPuzzle(text);
    if (examiner.reader.hasOnlyRounds) {
      return { puzzle, pictures: [pictureOf(puzzle.start.clone().step(PART_1_ROUNDS).positions())] };
    }
    const answers = examiner.partsFor(expected).map((part) => [`part${part}`, expected[part]]);
    return { puzzle, ...Object.fromEntries(answers), pictures: [] };
  }

  const rightPictures = (run: Sample<Solved>) => examiner.roundsIn(run)?.comparison.dump?.rightRounds.length ?? 0;
  return {
    inputs,
    solve,
    learnOutput,
    read: (outcome, task, patience) => examiner.assess({ task, outcome }, patience),
    isEnough: (printed, task, patience) => examiner.isEnough(printed, task, patience),
    // In a tiny input, a wrong picture may look like another round, and only a later one be seen to be wrong.
    keeps: (smaller, before) => !examiner.reader.hasOnlyRounds || rightPictures(smaller) <= rightPictures(before),
    async learnHabits(observe, failed) {
      const answered = (sample: Sample<Solved>) => ({
        outcome: sample.outcome,
        answers: examiner.answersIn(sample),
        hasWrongPicture: examiner.reader.hasOnlyRounds && examiner.roundsIn(sample)?.comparison.ok === false,
      });
      const run = async (grid: Grids[0]) => answered(await observe([grid]));
      examiner.habits = await findHabits(run, failed.grids[0], answered(failed));
    },
    events: diffusionEvents(random),
    catalogue: diffusionMistakes,
    toEvidence,
    rightEvidence,
  };
}
