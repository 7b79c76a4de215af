// A dump's lines, one at a time, each parted from its heading.

import { linesOf } from "../../../text/lines.js";
import { undoEscapes } from "../../../text/lists.js";
import { plainText } from "../../../text/source.js";
import { findHeading, type Heading } from "./headings.js";

export interface DumpLine {
  /** What follows the heading, if the line has one. */
  text: string;
  heading: Heading | undefined;
  /** Whether the line above has a heading for the same round, as in a log that gives the round on every row. */
  repeatsHeading: boolean;
  /** Where it starts in the dump. */
  start: number;
}

/** What `plainText` or `undoEscapes` might change. */
const NOT_PLAIN = /[^\t\n\r -~]|\r(?!\n)|\\n/;

const SAMPLE = { linesSearched: 50_000, lineLength: 3000, length: 100_000 };

export function* dumpLines(dump: string): Generator<DumpLine> {
  let above: Heading | undefined;
  function parted(text: string, start: number): DumpLine {
    const { heading, rest } = findHeading(text);
    const repeatsHeading = above?.isSure === true && above.round === heading?.round;
    above = heading;
    return { text: rest, heading, repeatsHeading, start };
  }

  for (const line of linesOf(dump)) {
    const { start } = line;
    if (!NOT_PLAIN.test(line.text)) yield parted(line.text, start);
    else for (const { text } of linesOf(`${undoEscapes(plainText(line.text, []))}\n`)) yield parted(text, start);
  }
}

/** The first different lines. Of those that differ only in their numbers, as in a long log, it takes a few hundred. */
export function sampleOf(dump: string): string[] {
  const sample = new Set<string>();
  const forms = new Map<string, number>();
  let length = 0;
  let lines = 0;
  for (const line of dumpLines(dump)) {
    if (++lines > SAMPLE.linesSearched || length > SAMPLE.length) break;
    const text = line.text.slice(0, SAMPLE.lineLength);
    const form = text.replace(/-?\d+/g, "");
    const seen = forms.get(form) ?? 0;
    forms.set(form, seen + 1);
    if (seen < 200 && sample.size < sample.add(text).size) length += text.length;
  }
  return [...sample];
}
