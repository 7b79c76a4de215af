// The check of a person's own answers and dump.

import { computed } from "@preact/signals";
import { outputOf } from "../parts/texts.js";
import { state } from "../state/state.js";
import { derive } from "../work/jobs.js";
import { attempt } from "../work/problem.js";
import { answers, text } from "./puzzle.js";
import { scene } from "./scene.js";

export const dump = outputOf(state.puzzle, "dump");
export const given = {
  part1: state.puzzle.part("part1"),
  part2: state.puzzle.part("part2"),
  elf: state.puzzle.part("elf"),
  ground: state.puzzle.part("ground"),
};

const isInvalid = computed(() => text.value.trim() === "" || answers.value.problem !== undefined);

function readAnswer(part: number, typed: string): number | undefined {
  const answer = typed.trim();
  if (answer === "") return undefined;
  if (part === 2 && answer.toLowerCase() === "never") return Number.POSITIVE_INFINITY;
  if (/^-?\d{1,15}$/.test(answer)) return Number(answer);
  throw new Error(`Your part ${part} must be a whole number, in digits alone${part === 2 ? ", or “never”" : ""}.`);
}

export const diagnosis = derive(() => {
  const typed = [given.part1.value, given.part2.value, dump.typed.value];
  if (typed.every((one) => one.trim() === "")) return undefined;
  const [elf, ground] = [given.elf.value || "#", given.ground.value || "."];
  const input = isInvalid.value ? undefined : text.value;
  return async (jobs) => {
    if (input === undefined) throw new Error("There is no valid puzzle input to check against.");
    if (elf === ground) throw new Error("The Elf and Ground boxes must differ.");
    const printed = typed[2].trim() === "" ? undefined : typed[2];
    return jobs.check(input, {
      part1: readAnswer(1, typed[0]),
      part2: readAnswer(2, typed[1]),
      dump: printed,
      elf,
      ground,
    });
  };
});

/** What is known while the check runs. An answer is judged at once, but a cause may take seconds to find. */
export const checkSoFar = computed(() => {
  const { part1, part2 } = answers.value.value ?? {};
  const verdicts = [given.part1, given.part2].flatMap((typed, index) => {
    const [own, right] = [attempt(() => readAnswer(index + 1, typed.value)).value, [part1, part2][index]];
    return own === undefined || typeof right !== "number" ? [] : { part: index + 1, isRight: own === right };
  });
  let step = verdicts.some(({ isRight }) => !isRight) ? "Looking for the cause" : "Checking";
  if (dump.typed.value !== "") step = "Comparing your dump with each round, and seeking the cause of any fault";
  return [...verdicts.map(({ part, isRight }) => `Part ${part} is ${isRight ? "right" : "wrong"}.`), step].join(" ");
});

/** The dump's first wrong round, with its stray elves. */
export const wrongRound = computed(() => {
  const { firstWrongRound = null, dump: read } = diagnosis.value.value ?? {};
  return firstWrongRound !== null && read?.wrongFrame ? { ...read.wrongFrame, round: firstWrongRound } : undefined;
});

/** The stray elves, while their round is on the canvas. */
export const strays = computed(() => (wrongRound.value?.round === scene.value?.round ? wrongRound.value : undefined));
