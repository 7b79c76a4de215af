import { showPoint } from "../../core/geometry.js";
import type { Check } from "../check.js";
import type { Answer } from "../compare/compare.js";
import { formatExplanation } from "../explain/explain.js";

/** A check as plain text. */
export function formatCheck(check: Check): string {
  const answers = [...tellAnswer(1, check.part1), ...tellAnswer(2, check.part2)];
  return [answers.join("\n"), ...tellDump(check), ...tellMistakes(check)].filter(Boolean).join("\n\n");
}

function tellAnswer(part: number, answer: Answer | null): string[] {
  if (!answer) return [];
  const { given, expected } = answer;
  if (given === expected) return [`Part ${part}: ${given} is right.`];
  return [
    `Part ${part}: ${given} is wrong. ${expected === null ? "The elves do not settle." : `The answer is ${expected}.`}`,
  ];
}

function tellDump({ dump, firstWrongRound: round }: Check): string[] {
  if (!dump) return [];
  const { frames, rightRounds, headingOffset, wrongFrame } = dump;
  const notes: string[] = [];
  if (headingOffset > 0) notes.push("The headings seem to count rounds from 0. Rounds here count from 1.");
  if (headingOffset < 0) notes.push("The headings seem to stand above each round's starting grid.");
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

function tellMistakes({ ok, mistakes, cutShort, dump }: Check): string[] {
  if (ok) return [];
  if (mistakes.length > 0)
    return mistakes.map(({ ids, advice }) => `Possible cause: ${ids.join(" + ")}\n${wrap(advice)}`);
  const lines = ["No known mistake gives exactly this."];
  if (cutShort.length > 0)
    lines.push(wrap(`These replays were stopped before they could be compared: ${cutShort.join(", ")}.`));
  if (!dump) lines.push("Print your grid after each round, and check that dump to find the first wrong round.");
  else if (!dump.wrongFrame)
    lines.push("The dump is right as far as it goes: look at your counting, or dump later rounds.");
  return [lines.join("\n")];
}

function wrap(text: string): string {
  return text.replace(/(.{1,76})(?: |$)/g, "  $1\n").trimEnd();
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
