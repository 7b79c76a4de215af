import { checkOptions } from "../../core/arguments.js";
import { showPoint } from "../../core/geometry.js";
import { formatExplanation } from "../../diffusion/explain/report.js";
import { tellMistakes, wrap } from "../judge/search/report.js";
import type { Answer, Check, Comparison } from "./compare/compare.js";

const MOST_LISTED = 5;

/**
 * A check as plain text.
 * @param check What `check` returned.
 */
export function formatCheck(check: Check): string {
  if (!Array.isArray(checkOptions(check, "check").mistakes)) throw new TypeError("check must be a result of check().");
  const observations = check.observations.map((sentence) => wrap(sentence));
  return [tellAnswers(check).join("\n"), ...tellDump(check), observations.join("\n"), ...tellCauses(check)]
    .filter(Boolean)
    .join("\n\n");
}

export function tellAnswers({ part1, part2 }: Comparison): string[] {
  return [...tellAnswer(1, part1), ...tellAnswer(2, part2)];
}

function tellAnswer(part: number, answer: Answer | null): string[] {
  if (!answer) return [];
  const { given, expected } = answer;
  if (given === expected) return [`Part ${part}: ${given} is right.`];
  const verdict = given === Infinity ? "your program does not finish" : `${given} is wrong`;
  return [`Part ${part}: ${verdict}. ${expected === null ? "The elves do not settle." : `The answer is ${expected}.`}`];
}

/** The verdict on a dump, with a picture of its first wrong frame, as paragraphs. */
export function tellDump({ dump, firstWrongRound: round }: Comparison): string[] {
  if (!dump) return [];
  const { frames, rightRounds, wrongFrame } = dump;
  const notes = dump.notes.map((note) => wrap(note));
  if (!wrongFrame || round === null) {
    return [
      [`The dump is right: ${count(frames, "frame")} compared, for ${listRounds(rightRounds)}.`, ...notes].join("\n"),
    ];
  }

  const { line, hasHeading, showsRound, missing, extra, mayBeCutOff, view, astray } = wrongFrame;
  const lastRight = rightRounds.at(-1) ?? 0;
  if (rightRounds.length > 0) notes.push(`The frames before it are right: ${listRounds(rightRounds)}.`);
  if (!hasHeading) notes.push("That frame has no heading, so its number is a guess.");
  if (showsRound !== null) notes.push(`It is a right picture of round ${showsRound}, so check how you count rounds.`);
  if (round > lastRight + 1)
    notes.push(`The fault may lie in any round from ${lastRight + 1} on. Print them all to find it.`);
  if (mayBeCutOff)
    notes.push("The missing elves all lie outside the frame. If your printout cuts them off, print more.");
  const verdict =
    round === 0 ? "The initial state is wrong, so check your parsing" : `The first wrong round is ${round}`;

  const column = Math.max(view.width, "expected".length) + 3;
  const picture = [
    `${"expected".padEnd(column)}actual`,
    ...view.expected.map((row, index) => row.padEnd(column) + view.actual[index]),
  ];
  const legend = `${count(missing.length, "elf", "elves")} missing (-), ${extra.length} extra (X). The top left cell is ${showPoint(view)}.`;
  return [
    [`${verdict} (line ${line} of the dump).`, ...notes].join("\n"),
    picture.map((row) => `  ${row}`).join("\n"),
    legend,
    astray ? `The first elf that went astray:\n${formatExplanation(astray)}` : "",
  ];
}

function tellCauses({ ok, mistakes, cutShort, dump }: Check): string[] {
  if (ok) return [];
  const paragraphs = tellMistakes(mistakes, nextStep(dump));
  if (mistakes.length > 0 || cutShort.length === 0) return paragraphs;
  const more = cutShort.length > MOST_LISTED ? `, and ${cutShort.length - MOST_LISTED} more` : "";
  const listed = cutShort.slice(0, MOST_LISTED).join(", ");
  return [wrap(`Some replays were stopped before they could be compared: ${listed}${more}.`), ...paragraphs];
}

function nextStep(dump: Check["dump"]): string {
  const command = "\n  moorefield test diffusion -- YOUR COMMAND";
  if (!dump) return `To settle it, let moorefield run your program, which takes no dump:${command}`;
  const right = dump.wrongFrame
    ? ""
    : "The dump is right as far as it goes, so the fault is in later rounds or in counting. ";
  return `${right}To settle it, let moorefield run your program on other inputs:${command}`;
}

function count(number: number, one: string, many = `${one}s`): string {
  return `${number} ${number === 1 ? one : many}`;
}

function listRounds(rounds: number[]): string {
  const spans: number[][] = [];
  for (const round of rounds) {
    const span = spans.at(-1);
    if (span?.[1] === round - 1) span[1] = round;
    else spans.push([round, round]);
  }
  const names = spans.map(([first, last]) => (first === last ? `${first}` : `${first} to ${last}`));
  const shown = names.length > 8 ? [...names.slice(0, 6), "…", names[names.length - 1]] : names;
  return `${rounds.length === 1 ? "round" : "rounds"} ${shown.join(", ")}`;
}
