// Reads frames that are drawn as rows of cells.

import type { Diffusion } from "../../diffusion/diffusion.js";
import { isBlank } from "../../text/lines.js";
import { joinItems, splitItems } from "../../text/lists.js";
import { isProse } from "../../text/prose.js";
import { Assembler } from "./assembler.js";
import type { Block, Notation } from "./frames.js";
import { anyOf, type Glyphs, guessGlyphs } from "./glyphs.js";
import type { Heading } from "./headings.js";
import { type DumpLine, dumpLines, sampleOf } from "./lines.js";
import { ALPHANUMERIC, RowReader, SMUDGED, type Style } from "./row.js";

/** What makes one emoji of several code points.  */
const JOINED = /\p{M}|\p{Emoji_Modifier}|\u200d./gu;

/** The ways in which the dump's pictures might be drawn, likeliest first. */
export function pictureNotations(dump: string | Uint8Array, start: Diffusion): Notation[] {
  const { width, height } = start.bounds;
  const lines = () => dumpLines(dump, (page) => splitItems(joinItems(page)), respell);
  const sample = sampleOf(lines(), mayBeRow, width * height);
  const shortest = Math.min(width, height) / 2;
  const rows = sample.lines.map(({ text }) => text).filter(mayBeRow);
  const longRows = rows.filter(({ length }) => length >= shortest);
  return guessGlyphs(longRows, start.count)
    .flatMap((glyphs) => stylesOf(glyphs, rows))
    .map((style) => ({
      name: nameOf(style),
      isOdd: /[.,;|]/.test(style.elves),
      sample,
      lines,
      read: (all) => readPictures(all, style, start),
    }));
}

/** Makes each glyph one code point, and writes booleans and floats as 0 and 1. */
function respell(line: string): string {
  if (!/e|[01]\.|[^\t-~]/i.test(line)) return line;
  return line
    .replace(JOINED, "")
    .replace(/(?<=[[ ][01])\.0?(?=[\], ])/g, "")
    .replace(/\b(?:(true)|false)\b/gi, (_, isTrue) => (isTrue ? "1" : "0"));
}

/** Anything but words, unless they have one glyph three times over or are capitals among dots. */
function mayBeRow(text: string): boolean {
  return !isBlank(text) && (!isProse(text, []) || /(\S)(?:[ ,"']{0,4}\1){2}|^[A-Z]*\.[A-Z.]*$/u.test(text));
}

/** The styles that some glyphs allow, less those for which the rows give no reason. */
function stylesOf(glyphs: Glyphs, rows: readonly string[]): Style[] {
  const { elves, ground } = glyphs;
  const has = (pattern: string) => rows.some(RegExp.prototype.test, new RegExp(pattern, "u"));
  const [elf, floor] = [anyOf(elves), anyOf(ground)];
  // Two elves with one column between them show that a cell is no wider.
  const pitches = [1, 2, 3, 4].filter(
    (pitch) => pitch === 1 || (has(`${floor}{${pitch}}`) && (ground !== "." || !has(`${elf}${floor}${elf}`))),
  );
  const widths = pitches.map((pitch) => ({ pitch, elfWidth: 1 }));
  if (/[^ -~]/.test(elves)) widths.push({ pitch: 2, elfWidth: 2 });
  // In a sheet with blank cells, only the separators count.
  if (/^[,;|\t]$/.test(ground)) widths.push({ pitch: 1, elfWidth: 0 });
  const numberings = /[\d -]/.test(elves + ground) && has(String.raw`^\s*-?\d+\D`) ? [false, true] : [false];
  const ruleLengths = has(String.raw`^\W?(?:${elf}[ ,]*)+\W?$`) ? [5, Number.POSITIVE_INFINITY, 1] : [5];
  return widths.flatMap((width) =>
    numberings.flatMap((isNumbered) =>
      ruleLengths.map((ruleLength) => ({ ...glyphs, ...width, isNumbered, ruleLength })),
    ),
  );
}

function nameOf({ elves, ground, pitch }: Style): string | undefined {
  if (elves === "#" && (ground.includes(".") || ground === " ") && pitch === 1) return undefined;
  const shown = [...elves].slice(0, 4).map((glyph) => JSON.stringify(glyph));
  return `a picture with ${shown.join(", ")}${[...elves].length > 4 ? " and others" : ""} for an elf`;
}

function* readPictures(lines: Iterable<DumpLine>, style: Style, start: Diffusion): Generator<Block | Heading> {
  const side = Math.min(start.bounds.width, start.bounds.height);
  const reader = new RowReader(style, side);
  const assembler = new Assembler(start.count, side, style.ground === " ");
  let round = 0;
  for (const line of lines) {
    const { text, heading } = line;
    // Where cells are digits, "10" is still a heading if the last one was "9".
    const countsOn = heading !== undefined && round > 1 && text.trim() === String(round + 1);
    const row = text === "" || countsOn || (heading?.isSure && isBlank(text)) ? undefined : reader.read(text);
    // A number beside a row is no heading, and a log may repeat the round on every row.
    const isHeading = heading && (!row || (heading.isSure && !line.repeatsHeading));
    const ended = isHeading || (!row && ALPHANUMERIC.test(text)) ? assembler.end() : !row && assembler.skipLine();
    if (ended) yield ended;
    if (isHeading) {
      round = heading.round;
      yield heading;
    }
    const before = row === SMUDGED ? assembler.smudge(line) : row && assembler.add(row, line);
    if (before) yield before;
  }
  const last = assembler.end();
  if (last) yield last;
}
