// Notices a part 2 that is the same number whenever it is wrong, as when a loop gives up.

import { counted } from "../../../core/words.js";
import type { TestRun } from "../../judge/puzzle.js";
import { answersOf } from "./examiner.js";
import type { Solved } from "./task.js";

export function noteSameNumber(runs: TestRun<Solved>[]): string[] {
  const answers = runs.flatMap((run) => {
    const given = answersOf(run)[2];
    return given === undefined ? [] : { text: run.task.text, given, right: run.task.expected[2] };
  });
  const byInput = [...new Map(answers.map((answer) => [answer.text, answer])).values()];
  const wrong = byInput.filter(({ given, right }) => given !== right);
  const number = wrong[0]?.given;
  if (!Number.isFinite(number) || wrong.some(({ given }) => given !== number)) return [];

  const [shown, rights] = [number.toLocaleString("en"), byInput.length - wrong.length];
  if (rights > 0 && byInput.every(({ given, right }) => given === Math.min(right, number))) {
    const more = `${counted(wrong.length, "input")} that needed more rounds`;
    return [`Part 2 was never above ${shown}. It was ${shown} on ${more}, and right on the other ${rights}.`];
  }
  const isOneCase = wrong.every(({ right }) => right === wrong[0].right);
  return isOneCase ? [] : [`Part 2 was always ${shown} when it was wrong, on ${wrong.length} inputs.`];
}
