// The first step in reading a dump: its lines, one at a time, each parted from its heading.

import type { InputError } from "../../../core/errors.js";
import { lineAt } from "../../../text/lines.js";
import { pagesOf } from "../../../text/pages.js";
import type { Source } from "../../../text/source.js";
import { findHeading, type Heading } from "./headings.js";

export interface DumpLine {
  /** What follows the heading, if the line has one. */
  text: string;
  heading: Heading | undefined;
  /** Whether the line above has a heading for the same round. */
  repeatsHeading: boolean;
  /** Its page, and where it starts there. */
  source: Source;
  start: number;
}

/** A sample has at least this many lines, and keeps no more than a few in a row that are of no use. */
const SAMPLE_LINES = 2000;
const SPARE_LINES = 8;
/** Long lines end it sooner, at about this many characters. */
const MAX_SAMPLE_SIZE = 4_000_000;
/** The order of the directions, as offsets. They would pass for elves, for moves or for rows of bits. */
const OFFSETS = /(?<=(?:dirs|directions|order)\W{0,3}(?:deque)?)[[({][-01, ()[\]{}]{22,200}/gi;

/** `tidy` may move a page's line breaks, but no offset. `respell` may change a line in any way. */
export function* dumpLines(
  dump: string | Uint8Array,
  tidy: (page: string) => string,
  respell: (line: string) => string,
): Generator<DumpLine> {
  let above: Heading | undefined;
  for (const source of pagesOf(dump)) {
    const page = withoutEscapes(tidy(withoutOffsets(source.text)));
    for (let line = lineAt(page, 0); line; line = lineAt(page, line.next)) {
      const { heading, rest } = findHeading(line.text);
      const repeatsHeading = above?.isSure === true && above.round === heading?.round;
      yield { text: respell(rest), heading, repeatsHeading, source, start: line.start };
      above = heading;
    }
  }
}

/** Words of the same length take their place, since spaces could be ground. */
function withoutOffsets(page: string): string {
  return /[[({]/.test(page) ? page.replace(OFFSETS, ({ length }) => "".padEnd(length, " offsets")) : page;
}

/** A string that is printed with its `\n` escapes gets its lines back, and its first row starts one of them. */
function withoutEscapes(page: string): string {
  if (!page.includes("\\n")) return page;
  return page
    .replace(/["'](?=[^"'\n\\]*\\[nrt])/g, "\n")
    .replace(/(?:\\r)?\\n/g, ({ length }) => "\r\n".padStart(length))
    .replaceAll("\\t", " \t");
}

export interface Sample {
  lines: DumpLine[];
  /** Whether it reaches the end of the dump. If not, its last frame may be cut short. */
  isWhole: boolean;
}

/** The start of a dump, with room for some frames of an input that has so many `cells`. */
export function sampleOf(all: Iterable<DumpLine>, isUseful: (text: string) => boolean, cells: number): Sample {
  const lines: DumpLine[] = [];
  let size = 0;
  let spare = 0;
  for (const line of all) {
    spare = line.heading?.isSure || isUseful(line.text) ? 0 : spare + 1;
    if (spare > SPARE_LINES) continue;
    lines.push(line);
    size += line.text.length + 16;
    const isEnough = lines.length > SAMPLE_LINES ? size > 100 * cells : size > MAX_SAMPLE_SIZE + 100 * cells;
    if (isEnough) return { lines, isWhole: false };
  }
  return { lines, isWhole: true };
}

export function lineNumber({ source, start }: DumpLine): number {
  return source.lineAt(start);
}

export function errorAtLine({ source, start }: DumpLine, problem: string): InputError {
  return source.errorAt(start, problem);
}
