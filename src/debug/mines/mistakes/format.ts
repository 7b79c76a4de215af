// The faults of format that fail the kata's judges. Each is undone in turn, and only if that leaves an output with
// the right form is one named: the first in the output. A fault that merely looks like one of these gets no name.

import ansiRegex from "ansi-regex";
import { show } from "../../../core/arguments.js";
import { escapeInvisible } from "../../../text/input-errors.js";
import type { Mistake } from "../../judge/search/catalogue.js";
import type { Kata } from "../kata.js";

const EXACT_HEADING = /^Field #\d+:$/gm;
/** Such as "Case 1", "#1" or "1:". */
const LOOSE_HEADING = /^[^\w\n]*(?:[a-z]+[^\w\n]{0,9}(\d+)|# *(\d+)|(\d+):)[^\w\n*]*$/gim;

/** By id: the advice, in which LINE stands for the line with the fault, and how to undo it. */
const FAULTS: Record<string, [advice: string, undo: (text: string, kata: Kata) => string]> = {
  "invisible-characters": [
    "The line LINE holds a character that a screen does not show. Print no colour code or string end, and each count as a digit.",
    (text, { expected }) =>
      text.length === expected.length
        ? text.replace(/./g, (char) => (char < "\t" ? String(char.charCodeAt(0)) : char))
        : text.replace(ansiRegex(), "").replace(/(?![\t\r\n])[\p{Cc}\p{Cf}]/gu, ""),
  ],
  "carriage-returns": [
    'Lines end in "\\r\\n", and a judge expects "\\n". If Windows added that when it saved the output, it does no harm.',
    (text) => text.replace(/\r\n?/g, "\n"),
  ],
  "trailing-spaces": [
    "A line ends in a space or a tab. Print nothing after its last cell.",
    (text, kata) => text.replace(/.+/g, (line) => (hasSpaceCells(kata) || isExtra(line, kata) ? line : line.trimEnd())),
  ],
  "heading-misspelt": [
    'The heading LINE must have exactly the form "Field #1:", on a line of its own.',
    (text) =>
      text.match(EXACT_HEADING)
        ? text
        : text.replace(LOOSE_HEADING, "Field #$1$2$3:").replace(/^(Field #\d+:) ?(?=[\d*])/gm, "$1\n"),
  ],
  "heading-missing": [
    'A field has no heading. Print "Field #1:", "Field #2:" and so on, each on a line of its own.',
    (text, { boards }) => {
      const above = boards.flatMap(({ height }, at) => [`Field #${at + 1}:\n`, ...Array(height - 1).fill("")]);
      let row = 0;
      return text.includes("Field #") ? text : text.replace(/.+/g, (line) => (above[row++] ?? "") + line);
    },
  ],
  "extra-text": [
    "The line LINE holds text that is no part of the answer. Print that to standard error, if at all.",
    // A prompt with no line end stands before the heading.
    (text, kata) => text.replace(/^.+?(Field #\d+:)$/gm, "$1").replace(/.+\n?/g, (it) => (isExtra(it, kata) ? "" : it)),
  ],
  "spaces-between-cells": [
    "Spaces stand between the cells. Print them with none.",
    (text, kata) =>
      hasSpaceCells(kata) ? text : text.replace(/^ *\S(?:[ \t]+\S)+$/gm, (row) => row.replace(/\s/g, "")),
  ],
  "fields-misnumbered": [
    "The heading LINE has the wrong number. Number the fields 1, 2, 3 and so on.",
    (text) => {
      let number = 0;
      return text.replace(EXACT_HEADING, () => `Field #${++number}:`);
    },
  ],
  "rows-joined": [
    "A field's rows stand on one line. Print a line end after each row.",
    (text, { boards }) =>
      text.replace(/(?<=^Field #(\d+):\n).+/gm, (line, number) => {
        const { width = 0, height = 0 } = boards[number - 1] ?? {};
        return line.length === width * height ? line.replace(RegExp(`.{${width}}(?=.)`, "g"), "$&\n") : line;
      }),
  ],
  "extra-field": [
    'A heading follows the last field. The header "0 0" is no field: stop before you print for it.',
    (text, { boards }) => text.replace(RegExp(`(?<!\\n)\\n+Field #${boards.length + 1}:\\n*$`), "\n"),
  ],
  "blank-line-at-start": [
    "A blank line stands before the first field. Print one only between fields.",
    (text) => text.replace(/^\n+/, ""),
  ],
  "blank-line-in-field": [
    "A blank line stands inside a field. Print its rows straight under its heading, with one line end each.",
    (text) => text.replace(/(?<!\n)\n\n+(?!Field|\n|$)/g, "\n"),
  ],
  "no-blank-line-between": [
    "No blank line stands between two fields. Print one before each field but the first.",
    (text) => text.replace(/(?<=.)\nField/g, "\n\nField"),
  ],
  "blank-lines-between": [
    "Two fields stand more than one blank line apart. Print exactly one.",
    (text) => text.replace(/(?<!\n)\n{3,}Field/g, "\n\nField"),
  ],
  "blank-line-at-end": [
    "A blank line follows the last field. Print one before each field but the first, not after each.",
    (text) => text.replace(/(?<!\n)\n{2,}$/, "\n"),
  ],
  "no-final-newline": [
    "The last row has no line end. End it as you do the others.",
    (text) => text.replace(/.$/, "$&\n"),
  ],
  "fields-missing": [
    'The output ends before the last field. Read on until the header "0 0".',
    (text, { expected, boards }) => {
      // A program that stops at the first size of two digits may have misread that header.
      const mayBeMisread =
        boards.findIndex((it) => it.width > 9 || it.height > 9) === text.match(EXACT_HEADING)?.length;
      return expected.startsWith(`${text}\nField`) && !mayBeMisread ? expected : text;
    },
  ],
};

/** The output in the right form, with its first fault, or as it is, with none. Its cells may still be wrong. */
export function undoFormatFaults(printed: string, kata: Kata): { mended: string; faults: Mistake[] } {
  const unchanged = (faults: Mistake[]) => ({ mended: printed, faults });
  const proven = (id: string, advice: string): Mistake[] => [{ ids: [id], advice, certainty: "proven" }];
  if (printed === "")
    return unchanged(proven("no-output", "The output is empty. The counts belong on standard output."));
  const formOf = (text: string) => text.replace(/^(?!Field #).+/gm, (row) => row.replace(/[^\p{Cc}]/gu, "?"));
  if (!kata.hasHeadings || printed === kata.expected) return unchanged([]);
  const rightForm = formOf(kata.expected);
  if (formOf(printed) === rightForm) return unchanged([]);

  let first = { at: Infinity, fault: [] as Mistake[] };
  let text = printed;
  for (const [id, [advice, undo]] of Object.entries(FAULTS)) {
    const undone = undo(text, kata);
    if (undone === text) continue;
    let at = 0;
    while (text[at] === undone[at]) at++;
    const line = text.slice(text.lastIndexOf("\n", at - 1) + 1).split("\n", 1)[0];
    if (at < first.at)
      first = {
        at,
        fault: proven(
          id,
          advice.replace("LINE", () => escapeInvisible(show(line))),
        ),
      };
    text = undone;
    if (formOf(text) === rightForm) return { mended: text, faults: first.fault };
  }
  return unchanged([]);
}

function hasSpaceCells({ symbols }: Kata): boolean {
  return symbols.zero === " ";
}

/** Whether a line is neither a heading nor a row of cells. */
function isExtra(line: string, { symbols }: Kata): boolean {
  const isCell = (char: string) => /[\d\s]/.test(char) || Object.values(symbols).includes(char);
  return !/^Field #\d+:\s*$/.test(line) && ![...line].every(isCell);
}

export function isFormatFault(id: string): boolean {
  return id in FAULTS;
}
