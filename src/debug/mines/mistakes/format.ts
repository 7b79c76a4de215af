// The faults of format that fail the kata's judges. Each is there to be seen in the output, so each is proven.

import { show } from "../../../core/arguments.js";
import { escapeInvisible } from "../../../text/input-errors.js";
import type { Mistake } from "../../judge/search/certainty.js";
import type { MinesEvidence } from "../compare.js";
import { INVISIBLE } from "../read/fields.js";

/** By id, the advice if a run shows the fault. */
const FAULTS: Record<string, (run: MinesEvidence) => string | false | undefined> = {
  "fields-missing": ({ fields, kata: { boards } }) =>
    fields.length < boards.length &&
    `The output ends after ${fields.length} of the ${boards.length} fields. Read on until the header "0 0".`,
  "extra-field": ({ fields, kata: { boards } }) =>
    fields.length > boards.length &&
    'There are more fields in the output than in the input. The header "0 0" is no field: stop before you print for it.',
  "extra-text": ({ strays }) =>
    strays.length > 0 &&
    `The line ${quote(strays[0])} is no part of the answer. Print it to standard error, if at all.`,
  "heading-missing": ({ fields, kata }) =>
    fields.slice(0, kata.boards.length).some(({ heading }) => heading === undefined) &&
    'A field has no heading. Print "Field #1:", "Field #2:" and so on, each on a line of its own.',
  "heading-misspelt": ({ fields }) => {
    const heading = fields.find(({ heading }) => heading && !/^Field #\d+:\s*$/.test(heading))?.heading;
    return heading && `The heading ${quote(heading)} must have exactly the form "Field #1:", on a line of its own.`;
  },
  "fields-misnumbered": ({ fields, kata }) => {
    const numbers = fields.slice(0, kata.boards.length).map(({ heading }) => /#\s*(\d+)/.exec(heading ?? "")?.[1]);
    const index = numbers.findIndex((number, index) => number !== undefined && Number(number) !== index + 1);
    return (
      index >= 0 && `Field ${index + 1} is numbered ${Number(numbers[index])}. Number the fields 1, 2, 3 and so on.`
    );
  },
  "rows-joined": (run) => joinsRows(run) && "A field's rows stand on one line. Print a line end after each row.",
  "blank-line-at-start": ({ fields }) =>
    fields[0]?.gap > 0 && "A blank line stands before the first field. Print one only between fields.",
  "no-blank-line-between": ({ fields, kata }) =>
    fields.slice(1, kata.boards.length).some(({ gap }) => gap === 0) &&
    "No blank line stands between two fields. Print one before each field but the first.",
  "blank-lines-between": ({ fields }) =>
    fields.slice(1).some(({ gap }) => gap > 1) && "Two fields stand more than one blank line apart. Print exactly one.",
  "blank-line-in-field": ({ text }) =>
    /\n\r?\n[^\r\n\p{L}]+(?:\r?\n|$)/u.test(text.trimEnd()) &&
    /^Field/m.test(text) &&
    "A blank line stands inside a field. Print its rows straight under its heading, with one line end each.",
  "blank-line-at-end": ({ text }) =>
    /\n\r?\n/.test(text.slice(text.trimEnd().length)) &&
    "A blank line follows the last field. Print one before each field but the first, not after each.",
  "no-final-newline": ({ text }) =>
    text !== "" && !text.endsWith("\n") && "The last row has no line end. End it as you do the others.",
  "spaces-between-cells": ({ isSpaced }) => isSpaced && "Spaces stand between the cells. Print them with none.",
  "trailing-spaces": ({ text, wrong }) =>
    wrong.length === 0 &&
    /[ \t]\r?$/m.test(text) &&
    "A line ends in a space or a tab. Print nothing after its last cell.",
  "invisible-characters": ({ text }) => {
    const [first] = text.match(INVISIBLE) ?? [];
    return (
      first &&
      `The output holds ${quote(first)}, which a screen does not show. Print no colour code or string end, and each count as a digit.`
    );
  },
  "carriage-returns": ({ text }) =>
    text.includes("\r") &&
    'Lines end in "\\r\\n", and a judge expects "\\n". If Windows added that when it saved the output, it does no harm.',
};

const NO_OUTPUT: Mistake = {
  ids: ["no-output"],
  advice: "The output is empty. Print the counts to standard output.",
  certainty: "proven",
};

/** Each fault that any run shows, in the words of the first that does. */
export function findFormatFaults(runs: readonly MinesEvidence[]): Mistake[] {
  if (runs.length > 0 && runs.every(({ text }) => text === "")) return [NO_OUTPUT];
  const judged = runs.filter(({ kata }) => kata.hasHeadings);
  // Where cells are wrong too, these faults leave it in doubt where the fields begin and end.
  const isLegible = ({ text, fields, wrong }: MinesEvidence) =>
    wrong.length === 0 || (fields.some(({ heading }) => heading) && !text.match(INVISIBLE));
  const legible = judged.some(joinsRows) ? [] : judged.filter(isLegible);
  return Object.entries(FAULTS).flatMap(([id, find]) => {
    const advice = (["heading-missing", "invisible-characters", "rows-joined"].includes(id) ? judged : legible)
      .map(find)
      .find(Boolean);
    return advice ? [{ ids: [id], advice, certainty: "proven" as const }] : [];
  });
}

function joinsRows({ fields, kata }: MinesEvidence): boolean {
  return kata.boards.some(
    ({ width, height }, index) =>
      height > 1 && fields[index]?.rows[0]?.length === width * height && fields[index].rows.length === 1,
  );
}

function quote(line: string): string {
  return escapeInvisible(show(line));
}

export function isFormatFault(id: string): boolean {
  return id in FAULTS;
}
