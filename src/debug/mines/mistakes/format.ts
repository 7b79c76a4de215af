// The first line at which the output for a multi-field file leaves the kata's format, and what is wrong with it.
// Wrong cells are no fault of format, so a row counts as right here if it holds nothing but its cells.

import { show } from "../../../core/arguments.js";
import { escapeInvisible } from "../../../text/input-errors.js";
import type { Mistake } from "../../judge/search/catalogue.js";
import type { Kata } from "../kata.js";
import { HEADING } from "../read/fields.js";
import { GAP, type Line } from "../read/lines.js";
import type { PrintedField } from "../read/rows.js";

/** LINE stands for the line with the fault. */
const ADVICE = {
  "no-output": "The output is empty. The counts belong on standard output.",
  "invisible-characters":
    "The line LINE holds a character that a screen does not show. Print no colour code or string end, and each count as a digit.",
  "carriage-returns":
    'Lines end in "\\r\\n", and a judge expects "\\n". If Windows added that when it saved the output, it does no harm.',
  "trailing-spaces": "A line ends in a space or a tab. Print nothing after its last cell.",
  "no-final-newline": "The last row has no line end. End it as you do the others.",
  "heading-misspelt": 'The heading LINE must have exactly the form "Field #1:", on a line of its own.',
  "heading-missing": 'A field has no heading. Print "Field #1:", "Field #2:" and so on, each on a line of its own.',
  "fields-misnumbered": "The heading LINE has the wrong number. Number the fields 1, 2, 3 and so on.",
  "extra-text": "The line LINE holds text that is no part of the answer. Print that to standard error, if at all.",
  "extra-characters": "The brackets, marks or margin in LINE are extra. Print only the cells of each row.",
  "spaces-between-cells": "Spaces stand between the cells. Print them with none.",
  "rows-joined": "A field's rows stand on one line. Print a line end after each row.",
  "extra-field": 'A heading follows the last field. The header "0 0" is no field: stop before you print for it.',
  "fields-missing": 'The output ends before the last field. Read until the header "0 0", and each size in full.',
  "blank-line-at-start": "A blank line stands before the first field. Print one only between fields.",
  "blank-line-in-field":
    "A blank line stands inside a field. Print its rows straight under its heading, with one line end each.",
  "no-blank-line-between": "No blank line stands between two fields. Print one before each field but the first.",
  "blank-lines-between": "Two fields stand more than one blank line apart. Print exactly one.",
  "blank-line-at-end": "A blank line follows the last field. Print one between fields, and not after each.",
};

/** A line of the right output. A row has the field that the program printed for it, and its place in that. */
interface Wanted {
  text: string;
  kind: "heading" | "blank" | "row";
  field?: PrintedField | undefined;
  y?: number;
}

const INVISIBLE = /(?![\t\r])[\p{Cc}\p{Cf}]/u;

export const isFault = (id: string) => id in ADVICE;

export function toFault(id: keyof typeof ADVICE, line = ""): Mistake {
  return { ids: [id], advice: ADVICE[id].replace("LINE", () => escapeInvisible(show(line))), certainty: "proven" };
}

export function findWrongLine(kata: Kata, output: string, lines: Line[], fields: PrintedField[]) {
  const wanted = wantedLines(kata, fields);
  const ended = output.endsWith("\n") ? lines.length : lines.length - 1;
  let at = 0;
  while (at < ended && at < wanted.length && fits(lines[at], wanted[at])) at++;
  const [want, got] = [wanted.at(at), lines.at(at)];
  if (!want && !got) return undefined;

  const next = lines.slice(at).find(({ kind }) => kind !== "blank");
  const id = output === "" ? "no-output" : nameFault(want, got, next, lines);
  const printed = got ? got.printed + (at < ended ? "\n" : "") : null;
  const line = { line: at + 1, expected: want ? `${want.text}\n` : null, got: printed, fault: id ?? null };
  return { line, fault: id && toFault(id, (id === "extra-text" ? next : got)?.printed) };
}

/** The right output, but with as many rows in each field as the program gave it. */
function wantedLines({ expected }: Kata, fields: PrintedField[]): Wanted[] {
  const wanted: Wanted[] = [];
  for (const [at, part] of expected.split(/\n\n(?=Field)/).entries()) {
    const [heading, ...right] = part.replace(/\n$/, "").split("\n");
    const [field, rows] = [fields.at(at), fields.at(at)?.rows ?? right];
    wanted.push({ text: "", kind: "blank" }, { text: heading, kind: "heading" });
    for (const [y, own] of rows.entries()) wanted.push({ text: right[y] ?? own, kind: "row", field, y });
  }
  return wanted.slice(1);
}

function fits(line: Line, { text, field, y = 0 }: Wanted): boolean {
  if (line.printed === text) return true;
  if (!field?.rows || field.lines[y] !== line || INVISIBLE.test(line.printed)) return false;
  // An input whose cells are spaced has an output that is.
  const [gaps, rightGaps] = [line.printed, text].map((row) => row.match(GAP)?.join(""));
  const isSpacedAlike = gaps !== undefined && gaps === rightGaps && line.body === line.text;
  return line.printed === field.rows[y] || isSpacedAlike;
}

/** `next` is the first line from `got` on that is not blank. */
function nameFault(want: Wanted | undefined, got: Line | undefined, next: Line | undefined, lines: Line[]) {
  if (!got) return want?.kind === "row" ? undefined : "fields-missing";
  if (INVISIBLE.test(got.printed)) return "invisible-characters";
  if (got.printed.includes("\r")) return "carriage-returns";
  if (want && fits(got, want)) return "no-final-newline";
  if (want && [want.text, want.field?.rows?.[want.y ?? 0]].includes(got.text.trimEnd())) return "trailing-spaces";
  if (!want) return !next ? "blank-line-at-end" : next.kind === "heading" ? "extra-field" : "extra-text";
  if (!next) return want.kind === "row" ? undefined : "fields-missing";
  if (want.kind === "row") return got === next ? nameRowFault(want, got) : "blank-line-in-field";
  if (want.kind === "blank") return got.text.search(HEADING) === 0 ? "no-blank-line-between" : "extra-text";
  if (got !== next) return got.number === 1 ? "blank-line-at-start" : "blank-lines-between";
  if (got.text.endsWith(want.text)) return "extra-text";
  if (got.text.replace(HEADING, "") === "") return "fields-misnumbered";
  if (got.kind === "heading") return "heading-misspelt";
  return lines.some(({ kind }) => kind === "heading") ? "extra-text" : "heading-missing";
}

function nameRowFault({ field }: Wanted, got: Line) {
  if (!field?.rows) return undefined;
  if (!field.lines.includes(got)) return got.kind === "frame" ? "extra-characters" : "extra-text";
  if (field.lines.length === 1 && field.rows.length > 1 && !/[[({]/.test(got.text)) return "rows-joined";
  const isSpaced = /\s/.test(got.text.trim()) && got.text.replace(/\s/g, "") === got.cells;
  return isSpaced ? "spaces-between-cells" : "extra-characters";
}
