// The check of a person's own answers and dump.

import { computed } from "@preact/signals";
import { state } from "../state/state.js";
import { derive } from "../work/jobs.js";
import { answers, text } from "./puzzle.js";
import { scene } from "./scene.js";

const isInvalid = computed(() => text.value.trim() === "" || answers.value.problem !== undefined);

function readAnswer(part: number, typed: string): number | undefined {
  const answer = typed.trim();
  if (answer === "") return undefined;
  if (part === 2 && answer.toLowerCase() === "never") return Number.POSITIVE_INFINITY;
  if (/^-?\d{1,15}$/.test(answer)) return Number(answer);
  throw new Error(`Your part ${part} must be a whole number, in digits alone${part === 2 ? ", or “never”" : ""}.`);
}

export const diagnosis = derive(() => {
  const typed = [state.ownPart1.value, state.ownPart2.value, state.dump.text.value];
  if (typed.every((one) => one.trim() === "")) return undefined;
  const input = isInvalid.value ? undefined : text.value;
  return async (jobs) => {
    if (input === undefined) throw new Error("There is no valid puzzle input to check against.");
    const dump = typed[2].trim() === "" ? undefined : typed[2];
    return jobs.check(input, { part1: readAnswer(1, typed[0]), part2: readAnswer(2, typed[1]), dump });
  };
});

/** The dump's first wrong round, with its stray elves. */
export const wrongRound = computed(() => {
  const { firstWrongRound = null, dump } = diagnosis.value.value ?? {};
  return firstWrongRound !== null && dump?.wrongFrame ? { ...dump.wrongFrame, round: firstWrongRound } : undefined;
});

/** The stray elves, while their round is on the canvas. */
export const strays = computed(() => (wrongRound.value?.round === scene.value?.round ? wrongRound.value : undefined));
