// Reads frames that are drawn as rows of cells.

import type { Bounds } from "../../../core/geometry.js";
import type { Diffusion } from "../../../diffusion/diffusion.js";
import { isBlank } from "../../../text/lines.js";
import { JOINED, joinItems, splitItems } from "../../../text/lists.js";
import { isProse } from "../../../text/prose.js";
import { Assembler } from "./assembler.js";
import type { Block, Notation } from "./frames.js";
import { anyOf, type Glyphs, guessGlyphs } from "./glyphs.js";
import type { Heading } from "./headings.js";
import { type DumpLine, dumpLines, sampleOf } from "./lines.js";
import { ALPHANUMERIC, RowReader, SMUDGED, type Style } from "./row.js";
import { addTo, commonest, type Tally } from "./tally.js";
import { asPrinted, cellsToGlyphs, guessWords } from "./words.js";

/** The ways in which the dump's pictures might be drawn, likeliest first. */
export function pictureNotations(dump: string | Uint8Array, start: Diffusion): Notation[] {
  const { width, height } = start.bounds;
  const words = guessWords(dump, start.count);
  const tidy = (page: string) => splitItems(joinItems(cellsToGlyphs(page, words)));
  const lines = () => withRowsApart(dumpLines(dump, tidy, respell), start.bounds);
  const sample = sampleOf(lines(), mayBeRow, width * height);
  const shortest = Math.min(width, height) / 2;
  const rows = sample.lines.map(({ text }) => text).filter(mayBeRow);
  const longRows = rows.filter(({ length }) => length >= shortest);
  return guessGlyphs(longRows, start.count)
    .flatMap((glyphs) => stylesOf(glyphs, rows))
    .map((style) => ({
      name: nameOf(style, words),
      isOdd: /[.,;|]/.test(style.elves),
      sample,
      lines,
      read: (all) => readPictures(all, style, start),
    }));
}

/** Makes each glyph one code point, and writes floats as 0 and 1. */
function respell(line: string): string {
  if (!/[01]\.|[^\t-~]/.test(line)) return line;
  return line.replace(JOINED, "").replace(/(?<=[[ ][01])\.0?(?=[\], ])/g, "");
}

/** Parts rows that share a line, as in `[..#, #.., .#.]` or `..#/#../.#.`. `box` is the input's. */
function* withRowsApart(lines: Iterable<DumpLine>, box: Bounds): Generator<DumpLine> {
  const least = Math.max(2, Math.min(box.width, box.height) - 2);
  for (const line of lines) {
    const rows = line.text.length > box.width * box.height ? rowsIn(line.text, least) : undefined;
    if (!rows) {
      yield line;
      continue;
    }
    for (const [y, text] of rows.entries()) yield { ...line, text, heading: y === 0 ? line.heading : undefined };
    // Any word ends a frame.
    yield { ...line, text: "end", heading: undefined };
  }
}

/** Words of one length that make up most of a line, have two glyphs in all, and are not just wide cells. */
function rowsIn(text: string, least: number): string[] | undefined {
  const pieces = text.split(/[\s,;|/[\]]+/).filter((piece) => piece.length >= least);
  const lengths: Tally = new Map();
  for (const piece of pieces) addTo(lengths, String([...piece].length));
  const [width] = commonest(lengths, Math.max(3, least));
  const rows = pieces.filter((piece) => String([...piece].length) === width);
  return new Set(rows.join("")).size === 2 && new Set(rows).size > 2 ? rows : undefined;
}

/** Anything but words, unless they have one glyph three times over or are capitals among dots. */
function mayBeRow(text: string): boolean {
  return !isBlank(text) && (!isProse(text, []) || /(\S)(?:[\s,;|"']{0,4}\1){2}|^[A-Z]*\.[A-Z.]*$/u.test(text));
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
  const numberings: Style["numbers"][] = ["none"];
  const numbersLookLikeCells = /[\d -]/.test(elves + ground);
  if (numbersLookLikeCells && has(String.raw`^\s*\[?-?\d+\D`)) numberings.push("left");
  if (numbersLookLikeCells && has(String.raw`\s-?\d*[2-9]$`)) numberings.push("right");
  const ruleLengths = has(String.raw`^\W?${elf}${anyOf(`${elves} ,`)}*\W?$`) ? [5, Number.POSITIVE_INFINITY, 1] : [5];
  return widths.flatMap((width) =>
    numberings.flatMap((numbers) => ruleLengths.map((ruleLength) => ({ ...glyphs, ...width, numbers, ruleLength }))),
  );
}

function nameOf({ elves, ground, pitch }: Style, words: readonly string[]): string | undefined {
  if (elves === "#" && (ground.includes(".") || ground === " ") && pitch === 1) return undefined;
  const shown = [...elves].slice(0, 4).map((glyph) => JSON.stringify(asPrinted(glyph, words)));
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
