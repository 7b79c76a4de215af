// Day 23 as the judge sees it. One object serves one program, and holds what has been learnt of it.

import { seededRandom } from "../../core/random.js";
import { PART_1_ROUNDS } from "../../diffusion/answers.js";
import { Diffusion } from "../../diffusion/diffusion.js";
import { countMarks, type Grids, type InputGrid, toText } from "../judge/grid.js";
import type { Patience } from "../judge/pace.js";
import { isComplete, type RunOutcome, type Streams } from "../judge/program.js";
import type { Assessment, Given, Inputs, Observe, Puzzle, Sample, Task, TestRun } from "../judge/puzzle.js";
import { type compare, comparePrinted } from "./compare/compare.js";
import { type DiffusionInput, type Evidence, readPuzzle } from "./evidence.js";
import { diffusionMistakes } from "./mistakes/index.js";
import { AnswerReader, type AnswerSettings } from "./running/answer-reader.js";
import { CAUTIOUS, findHabits, toSquare } from "./running/habits.js";
import { diffusionInputs, EXAMPLE, PADDED_EXAMPLE } from "./running/inputs.js";
import type { Part } from "./running/numbers.js";
import { PARTS, type PartAnswers } from "./running/places.js";

/** Both right answers, and the empty ground once the elves have settled. */
export type Solved = Required<PartAnswers> & { lastGround: number };

/** The rounds of a puzzle input times its elves. */
const PUZZLE_WORK = 1000 * 2700;
/** How many inputs besides the example show where the answers are, if the program finishes on them. */
const LESSONS = 4;
/** The printed rounds of a larger task are not read for evidence. */
const MOST_SIZE_FOR_FRAMES = 0.05;

export class DiffusionPuzzle implements Puzzle<Solved, DiffusionInput, Evidence> {
  readonly inputs: Inputs;
  readonly reader: AnswerReader;
  habits = CAUTIOUS;
  readonly #frames = new WeakMap<RunOutcome, ReturnType<typeof compare> | undefined>();
  #hasLearnt = false;

  constructor(settings: AnswerSettings & { seed: number }) {
    this.inputs = diffusionInputs(seededRandom(settings.seed));
    this.reader = new AnswerReader(settings);
  }

  solve([grid]: Grids): Task<Solved> | undefined {
    if (countMarks(grid) === 0) return undefined;
    const text = toText(this.habits.needsSquare ? toSquare(grid) : grid);
    const elves = Diffusion.from(text);
    const expected = {
      1: elves.step(PART_1_ROUNDS).emptyGround,
      2: elves.settle() ?? Number.POSITIVE_INFINITY,
      lastGround: elves.emptyGround,
    };
    // A program may go through its elves, or through the cells of a grid that is as large as the input or fixed.
    const round = Math.max(elves.count, text.length / 4) + 100;
    const size = (Math.max(PART_1_ROUNDS, expected[2]) * round) / PUZZLE_WORK;
    return { text, expected, size, isExempt: this.partsFor(expected).length === 0 };
  }

  read(outcome: RunOutcome, task: Task<Solved>, patience: Patience): Assessment | undefined {
    const { end } = outcome;
    const toGiven = (part: Part, value: number | undefined): Given => ({
      name: `part ${part}`,
      value,
      isRight: value === task.expected[part],
    });
    const answers = this.#answersIn({ task, outcome });
    // Whether part 2 came before the program was stopped is chance, so it is never used.
    if (answers[1] !== undefined && this.isEnough(outcome, task, patience)) {
      const part1 = toGiven(1, answers[1]);
      if (!part1.isRight || !this.partsFor(task.expected).includes(2)) {
        return { failure: part1.isRight ? null : "wrong", given: [part1] };
      }
    }
    if (end === "enough") return undefined;

    const isEndless = end === "hang" || end === "flood";
    if (isEndless && patience !== "quick" && !outcome.mayBeUnflushed) answers[2] ??= Number.POSITIVE_INFINITY;
    // A part that is missing counts against a program only if it has finished, and is known to print that part.
    const isDue = (part: Part) => answers[part] !== undefined || (end === "exit" && this.reader.places !== undefined);
    const parts = this.reader.hasOnlyRounds ? [] : task.isExempt ? this.reader.parts : this.partsFor(task.expected);
    const given = parts.filter(isDue).map((part) => toGiven(part, answers[part]));
    if (end !== "exit") return { failure: end, given };
    if (answers[2] === Number.POSITIVE_INFINITY) return { failure: "hang", given };

    const frames = this.reader.hasOnlyRounds && this.framesIn({ task, outcome })?.comparison;
    if (frames) {
      const value = JSON.stringify([frames.firstWrongRound, frames.dump?.wrongFrame?.extra]);
      given.push({ name: "the dump", value, isRight: frames.ok });
    }
    return given.length > 0 ? { failure: given.every(({ isRight }) => isRight) ? null : "wrong", given } : undefined;
  }

  readonly mistakes = {
    catalogue: diffusionMistakes,
    toInput: ({ text }: Task<Solved>) => readPuzzle(text),
    toEvidence: (run: TestRun<Solved>): Evidence | undefined => {
      if (run.failure === "crash" || run.failure === "memory") return undefined;
      const answers = answersOf(run);
      // A mistake may make the program's own elves settle early, and then its habits spoil its answers.
      const isEarly = answers[2] !== undefined && answers[2] <= PART_1_ROUNDS + 1;
      const [part1, part2] = PARTS.map((it) =>
        isEarly && !this.habits.earlyParts.includes(it) ? undefined : answers[it],
      );
      const printed = run.failure && run.task.size < MOST_SIZE_FOR_FRAMES ? this.framesIn(run) : undefined;
      const frames = printed ? wholeFrames(printed) : [];
      if (part1 === undefined && part2 === undefined && frames.length === 0) return undefined;
      return {
        puzzle: readPuzzle(run.task.text),
        part1,
        part2,
        pictures: frames,
        frames: printed?.evidence.frames.slice(0, frames.length) ?? [],
      };
    },
  };

  async learnOutput(observe: Observe<Solved>, example: Sample<Solved>): Promise<void> {
    const samples = [example];
    const others = this.inputs.groups[1].inputs.filter((grids) => !this.solve(grids)?.isExempt);
    for (const grids of others.slice(0, LESSONS)) {
      // Each run that hangs is a long wait.
      if (samples.filter(({ outcome }) => !isComplete(outcome)).length > 1) break;
      samples.push(await observe(grids));
    }
    const lessons = samples.map(({ task: { expected }, outcome }) => ({
      ...outcome,
      right: expected,
      lastGround: expected.lastGround,
      hasFinished: outcome.end === "exit",
    }));
    const hasFrames = (sample: Sample<Solved>) => this.framesIn(sample) !== undefined;
    await this.reader.learn(lessons, async () => samples.some(hasFrames) || hasFrames(await observe([PADDED_EXAMPLE])));
    this.#hasLearnt = true;
  }

  async learnHabits(observe: Observe<Solved>, failed: TestRun<Solved>): Promise<void> {
    const answered = (sample: Sample<Solved>) => ({ outcome: sample.outcome, answers: this.#answersIn(sample) });
    this.habits = await findHabits(
      async (grid: InputGrid) => answered(await observe([grid])),
      failed.grids[0],
      answered(failed),
    );
  }

  /** Most programs that never settle print a wrong part 1 first, and then there is no need to wait for them. */
  isEnough(printed: Streams, { text, expected }: Task<Solved>, patience: Patience): boolean {
    const parts = this.partsFor(expected);
    // Until its output is known, a part 1 may be for an example that the program solves first.
    if (!parts.includes(1) || (!this.#hasLearnt && text !== toText(EXAMPLE))) return false;
    const part1 = this.reader.readEarly(printed[this.reader.stream]);
    return part1 !== undefined && (parts.includes(2) ? part1 !== expected[1] && patience !== "fair" : this.#hasLearnt);
  }

  /** The parts that the program is held to on an input with these answers. */
  partsFor(expected: Solved): Part[] {
    return this.reader.parts.filter((part) => expected[2] > PART_1_ROUNDS || this.habits.earlyParts.includes(part));
  }

  /** Undefined if it printed no rounds, if they may only be cut off, or if no elf moves, which is easily misread. */
  framesIn({ task, outcome }: Sample<Solved>): ReturnType<typeof compare> | undefined {
    if (!this.#frames.has(outcome)) {
      const frames =
        task.expected[2] > 1 ? comparePrinted(readPuzzle(task.text), outcome[this.reader.stream]) : undefined;
      const mayBeWindow = frames?.comparison.dump?.wrongFrame?.mayBeCutOff || frames?.doubt;
      this.#frames.set(outcome, mayBeWindow ? undefined : frames);
    }
    return this.#frames.get(outcome);
  }

  #answersIn({ task, outcome }: Sample<Solved>): PartAnswers {
    return this.reader.read(outcome[this.reader.stream], task.expected, outcome.end === "exit");
  }
}

/**
 * The frames before the first that lacks elves, which a fixed window may have cut off. That one counts too if it is
 * wrong in nothing else, since they were then lost from inside it. There are none if the wrong frame is not among them.
 */
function wholeFrames({
  comparison: { dump },
  evidence: { puzzle, pictures: frames },
}: ReturnType<typeof compare>): Evidence["pictures"] {
  const lacking = frames.findIndex(({ count }) => count < puzzle.start.count);
  if (lacking < 0) return frames;
  if (lacking > (dump?.rightRounds.length ?? 0)) return frames.slice(0, lacking);
  return dump?.wrongFrame?.extra.length === 0 ? frames.slice(0, lacking + 1) : [];
}

export function answersOf({ given }: Assessment): PartAnswers {
  const answers: PartAnswers = {};
  for (const part of PARTS) {
    const value = given.find(({ name }) => name === `part ${part}`)?.value;
    if (typeof value === "number") answers[part] = value;
  }
  return answers;
}
