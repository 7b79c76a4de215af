// Words what the judge found out about a program.

import ansiRegex from "ansi-regex";
import { formatTime } from "../../core/format.js";
import { escapeInvisible } from "../../text/input-errors.js";
import { tellDump } from "../diffusion/report.js";
import type { DiffusionVerdict } from "../diffusion/test/diffusion.js";
import { drawRounds } from "../diffusion/test/rounds.js";
import { tellMinesDifference, tellMinesMistakes } from "../mines/report.js";
import type { MinesVerdict } from "../mines/test/mines.js";
import { tellMistakes, wrap } from "./search/report.js";
import type { Verdict } from "./verdict.js";

const HEADLINES = {
  wrong: "gives a wrong answer",
  crash: "crashes",
  hang: "does not finish",
  flood: "prints without end",
};
const MOST = { lines: 12, inputLines: 110, characters: 120 };
const ERROR_LINE = /(?:error|exception)\b.*:|^Exception in|panic(?:ked at|:)|^SUMMARY:/im;

export function formatDiffusionVerdict(verdict: DiffusionVerdict): string {
  const { failure, input, expected, got, run, mistakes, difference } = verdict;
  if (input === null || !expected || !got || !run) return tellPass(verdict);
  const answers = ([1, 2] as const).flatMap((part) => {
    const [right, given] = [expected[`part${part}`], got[`part${part}`]];
    if (right === null) return [];
    const result = given === null || given === Number.POSITIVE_INFINITY ? "no answer" : given;
    return [
      given === right ? `Part ${part}: ${right} is right.` : `Part ${part}: expected ${right}, but got ${result}.`,
    ];
  });
  const isMute = failure === "flood" || (got.part1 === null && got.part2 === null && !difference);
  const nextStep = difference
    ? "Follow the first elf that went astray through your code."
    : "Print your grid after each round, and test again.";
  return join([
    ...tellFailure(verdict, input, isMute),
    answers.join("\n"),
    isMute && run.stdout.trim() && `The end of what it printed:\n${excerpt(run.stdout, -MOST.lines)}`,
    ...tellRun(verdict),
    ...drawRounds(input),
    ...(difference ? [...tellDump(difference), ...difference.observations.map((it) => wrap(it))] : []),
    ...(mistakes.length > 0 || !(isMute || failure === "crash") ? tellMistakes(mistakes, nextStep) : []),
    ...verdict.notes.map((note) => wrap(note)),
  ]);
}

export function formatMinesVerdict(verdict: MinesVerdict): string {
  const { failure, input, expected, got, mistakes, difference } = verdict;
  if (input === null || expected === null || got === null || !difference) return tellPass(verdict);
  const isWrong = failure === "wrong";
  const nextStep = "Follow the first wrong cell through your code.";
  return join([
    ...tellFailure(verdict, input, got === ""),
    `The right output:\n${excerpt(expected, MOST.inputLines)}`,
    got === "" ? "It printed nothing." : `Its output:\n${excerpt(got, isWrong ? MOST.inputLines : MOST.lines)}`,
    ...tellRun(verdict),
    ...(isWrong && got !== "" ? tellMinesDifference(difference) : []),
    ...(isWrong || mistakes.length > 0 ? tellMinesMistakes({ ...difference, mistakes }, nextStep) : []),
    ...verdict.notes.map((note) => wrap(note)),
  ]);
}

function tellPass({ passed, seed, notes }: Verdict<unknown>): string {
  const total = passed.reduce((sum, { inputs }) => sum + inputs, 0);
  const tried = passed.map(({ name, inputs }) => `${String(inputs).padStart(4)}  ${name}`);
  return join([
    `The program is right on all ${total} inputs (seed ${seed}):\n${tried.join("\n")}`,
    ...notes.map((note) => wrap(note)),
  ]);
}

function tellFailure({ failure, passed }: Verdict<unknown>, input: string, isMute: boolean): string[] {
  const start = passed.length > 0 ? "The program is right on the example, but it" : "The program";
  const does = failure === "wrong" && isMute ? "gives no answer" : HEADLINES[failure ?? "wrong"];
  return [`${start} ${does} on this input:`, excerpt(input, MOST.inputLines)];
}

function tellRun({ failure, run }: Verdict<unknown>): string[] {
  if (!run) return [];
  const wasStopped = (failure === "hang" || failure === "flood") && run.milliseconds >= 1;
  return [
    run.crash ? `It ended with ${run.crash}.` : "",
    wasStopped ? `It was stopped after ${formatTime(run.milliseconds)}. If it is only slow, raise --timeout.` : "",
    run.stderr.trim() ? `The end of its standard error:\n${excerptError(run.stderr)}` : "",
  ];
}

/** A long stack trace may push the error itself out of the last lines, so its line is put before them. */
function excerptError(stderr: string): string {
  const lines = stderr.trimEnd().split("\n");
  const ending = excerpt(stderr, -MOST.lines);
  const named = ERROR_LINE.test(ending) ? undefined : lines.reverse().find((line) => ERROR_LINE.test(line));
  return named ? `${excerpt(named, 1)}\n  …\n${ending}` : ending;
}

/** The first lines, or for a negative count the last, indented and safe for a terminal. */
function excerpt(text: string, count: number): string {
  const lines = text.replace(ansiRegex(), "").trimEnd().split("\n");
  const shown = count < 0 ? lines.slice(count) : [...lines.slice(0, count), ...(lines.length > count ? ["…"] : [])];
  const clip = (line: string) => (line.length > MOST.characters ? `${line.slice(0, MOST.characters)}…` : line);
  return shown.map((line) => `  ${escapeInvisible(clip(line.replaceAll("\t", "    ")))}`.trimEnd()).join("\n");
}

function join(paragraphs: (string | false)[]): string {
  return paragraphs.filter(Boolean).join("\n\n");
}
