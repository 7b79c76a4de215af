// Words the verdict on a day 23 program.

import { PART_1_ROUNDS } from "../../../diffusion/answers.js";
import { Diffusion } from "../../../diffusion/diffusion.js";
import { excerpt } from "../../judge/excerpt.js";
import { MOST_INPUT_LINES, OUTPUT_LINES, tellCounts, tellFailure, tellPass } from "../../judge/report.js";
import { tellMistakes, wrap } from "../../judge/search/report.js";
import { PRINTER_ADVICE } from "../printer.js";
import { tellDump } from "../report.js";
import { PARTS } from "./numbers.js";
import { drawRounds } from "./rounds.js";
import type { DiffusionVerdict } from "./verdict.js";

const STAGES = {
  part1: "So the moves are right. Look at the box, or at how many rounds are played before it is measured.",
  part2: "So look at what part 2 starts from, its later rounds, or how it ends.",
  rounds: "Both are wrong, so look at the rounds.",
};

export function formatDiffusionVerdict(verdict: DiffusionVerdict): string {
  const { failure, input, expected, got, run, stage, mistakes, difference } = verdict;
  if (input === null || !expected || !got || !run) return tellPass(verdict, tellScope(verdict));
  const answers = PARTS.flatMap((part) => {
    const [right, given] = [expected[`part${part}`], got[`part${part}`]];
    if (right === null || (given === null && failure === "crash")) return [];
    const result = given === null || given === Number.POSITIVE_INFINITY ? "no answer" : given;
    return given === right ? `Part ${part}: ${right} is right.` : `Part ${part}: expected ${right}, but got ${result}.`;
  });
  const isMute = failure === "flood" || (got.part1 === null && !Number.isFinite(got.part2) && !difference);
  const hasCause = mistakes.length > 0 || (failure !== "unsteady" && failure !== "crash" && !isMute);
  const printed = isMute && run.stdout.trim() && `The end of what it printed:\n${excerpt(run.stdout, -OUTPUT_LINES)}`;
  const findings = [
    ...drawRounds(input),
    ...(difference ? tellDump(difference) : []),
    failure !== "unsteady" && wrap(`${tellCounts(verdict)} ${stage ? STAGES[stage] : ""}`.trim()),
    ...(stage === "part1" ? drawBox(input) : []),
    stage === "rounds" &&
      !difference &&
      `To see the first wrong one, test again with the rounds printed.\n${PRINTER_ADVICE}`,
    ...(hasCause ? tellMistakes(mistakes, "Follow this input through your code.", "what your program gave") : []),
  ];
  return tellFailure(verdict, isMute, [answers.join("\n"), printed], findings);
}

function tellScope({ counts }: DiffusionVerdict): string {
  const [tested, ...others] = PARTS.filter((part) => counts.some(({ name }) => name === `part ${part}`));
  if (!tested) return ", in its printed rounds only";
  return others.length > 0 ? "" : `, but only part ${tested} was tested`;
}

function drawBox(input: string): string[] {
  const elves = Diffusion.from(input).step(PART_1_ROUNDS);
  const { width, height } = elves.bounds;
  const sum = `${width} × ${height} - ${elves.count} = ${elves.emptyGround}`;
  return [
    `The right box after round ${PART_1_ROUNDS}, with width × height - elves = ${sum}:`,
    excerpt(String(elves), MOST_INPUT_LINES),
  ];
}
