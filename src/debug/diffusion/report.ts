// Lays the result of a check out for a terminal.

import { checkOptions } from "../../core/arguments.js";
import { showPoint } from "../../core/geometry.js";
import { counted } from "../../core/words.js";
import { formatExplanation } from "../../diffusion/explain/report.js";
import { tellMistakes, tellProof, wrap } from "../judge/search/report.js";
import type { Check } from "./check.js";
import type { Comparison } from "./compare/compare.js";

const MOST_LISTED = 5;

/**
 * A check as plain text.
 * @param check What `check` returned.
 */
export function formatCheck(check: Check): string {
  if (!Array.isArray(checkOptions(check, "check").mistakes)) throw new TypeError("check must be a result of check().");
  return [...tellDump(check), ...tellCauses(check)].join("\n\n");
}

/** The verdict, with the first wrong picture beside its round, as paragraphs. */
export function tellDump({ summary, dump, observations }: Comparison): string[] {
  const lines = (sentences: string[]) => sentences.map((sentence) => wrap(sentence)).join("\n");
  const verdict = lines([...summary, ...(dump?.notes ?? [])]);
  if (!dump?.wrongFrame) return [verdict];

  const { missing, extra, view, astray } = dump.wrongFrame;
  const column = Math.max(view.width, "expected".length) + 3;
  const pairs = [["expected", "actual"], ...view.expected.map((row, y) => [row, view.actual[y]])];
  return [
    verdict,
    pairs.map(([left, right]) => `  ${left.padEnd(column)}${right}`).join("\n"),
    `${counted(missing.length, "elf", "elves")} missing (-), ${extra.length} extra (X). The top left cell is ${showPoint(view)}.`,
    astray ? `The right move of the first elf that differs:\n${formatExplanation(astray)}` : "",
    lines(observations),
  ].filter(Boolean);
}

function tellCauses({ ok, part1, part2, mistakes, cutShort, dump }: Check): string[] {
  if (ok) return [];
  const given = dump?.wrongFrame ? "your pictures" : part1 && part2 ? "your numbers" : "your number";
  const paragraphs = [...tellMistakes(mistakes, nextStep(dump), given), ...tellProof(mistakes[0], given)];
  if (mistakes.length > 0 || cutShort.length === 0) return paragraphs;
  const more = cutShort.length > MOST_LISTED ? `, and ${cutShort.length - MOST_LISTED} more` : "";
  const listed = cutShort.slice(0, MOST_LISTED).join(", ");
  return [wrap(`Some replays were stopped before they could be compared: ${listed}${more}.`), ...paragraphs];
}

function nextStep(dump: Check["dump"]): string {
  const command = "\n  moorefield test diffusion -- YOUR COMMAND";
  if (!dump) return `To settle it, let moorefield run your program, which takes no dump:${command}`;
  const right = dump.wrongFrame ? "" : "The pictures are right, so look at the rounds not drawn, or at the counting. ";
  return `${right}To settle it, let moorefield run your program on other inputs:${command}`;
}
