// The styles that draw pictures. They differ only in how they find the symbols for an elf and for ground.

import { JOINED } from "../../../../text/lists.js";
import { isProse } from "../../../../text/prose.js";
import type { Cells } from "./picture.js";
import { pictureReadings } from "./pictures.js";
import { commonest, type Style } from "./style.js";

/** A cell such as `Elf`, `Tile::Elf`, `<Tile.ELF: 1>`, `[#]` or `1.0`. Of `Some(7)`, it takes `Some(`. */
const WORD = /\[.\]|\b[01]\.0?(?!\d)|<?\b(?:\w{1,20}(?:::|\.))?[a-z]{2,12}\b(?:\(|: \S{1,3}>)?/giu;
const GLYPH = new RegExp(`.(?:${JOINED.source})*`, "gu");
/** A line with words may still be a row if it has one glyph three times over, or is capitals among dots. */
const LIKE_A_ROW = /(\S)(?:[\s,;|"']{0,4}\1){2}|^[A-Z]*\.[A-Z.]*$/u;
/** What stands between or around cells, and so is no elf. */
const PUNCTUATION = " \t,;|\"'()";
/** Where each elf has a letter or a digit, some may not turn up in the sample. */
const SERIES = ["0123456789", "abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
/** How many of the commonest glyphs are tried as ground. Quotes, commas and spaces may outnumber it. */
const GROUNDS = 5;

export const plainPictures: Style = (sample, input) => pictureReadings({ elves: ["#"], ground: ["."] }, sample, input);

export const wordPictures: Style = function* (sample, input) {
  const repeats = (words: string[]) => words.some((word, at) => word === words[at + 1]);
  const lines = sample.map((line) => [...(line.match(WORD) ?? [])]).filter(repeats);
  const [first, ...others] = commonest(lines.flat()).slice(0, 3);
  for (const other of others) {
    yield* pictureReadings({ elves: [other], ground: [first] }, sample, input);
    yield* pictureReadings({ elves: [first], ground: [other] }, sample, input);
  }
};

export const glyphPictures: Style = function* (sample, input) {
  const rows = sample.filter((line) => !isProse(line, []) || LIKE_A_ROW.test(line));
  const tried = new Set([JSON.stringify({ elves: ["#"], ground: ["."] })]);
  for (const cells of guessCells(rows)) {
    const isNew = tried.size < tried.add(JSON.stringify(cells)).size;
    if (isNew && cells.elves.length > 0 && cells.ground.length > 0) yield* pictureReadings(cells, rows, input);
  }
};

function* guessCells(rows: string[]): Generator<Cells> {
  const lines = rows.map((row) => [...(row.match(GLYPH) ?? [])]);
  const grounds = commonest(lines.flat()).slice(0, GROUNDS);
  /** The grounds that outnumber their elves. There are several if both change from frame to frame. */
  const majorities: string[] = [];
  for (const ground of grounds) {
    const beside = commonest(lines.filter((line) => line.includes(ground)).flat());
    const elves = beside.filter((glyph) => glyph !== ground && !PUNCTUATION.includes(glyph)).slice(0, 2);
    if (beside[0] === ground && !PUNCTUATION.includes(ground)) majorities.push(ground);
    for (const elf of elves) yield* widthsOf(elf, ground, rows);
    if (elves.length === 2) yield { elves: [elves.join(""), elves[1] + elves[0]], ground: [ground + ground] };
    if (PUNCTUATION.includes(ground)) continue;

    // The glyph for an elf may change, or the one for ground may.
    const inner = between([ground], lines);
    const series = SERIES.filter((all) => inner.filter((glyph) => all.includes(glyph)).length > 1).join("");
    yield { elves: [...new Set([...inner, ...series])].filter((glyph) => glyph !== ground), ground: [ground] };
    const signs = beside.filter((glyph) => glyph !== ground && /^[-.~_+*:=]$/.test(glyph));
    yield { elves: [ground], ground: [...new Set([...inner, ...signs])] };
    yield { elves: inner.slice(0, 1), ground: [ground, ...inner.slice(1)] };
  }
  yield { elves: between(majorities, lines), ground: majorities };
}

/** Cells of one glyph, and wider ones such as `##--`, `# ` on two spaces, an emoji on two dots, or `#,` in a sheet. */
function* widthsOf(elf: string, glyph: string, rows: string[]): Generator<Cells> {
  for (const width of [1, 2, 3, 4]) {
    const ground = glyph.repeat(width);
    const forms = [elf.repeat(width)];
    if (width === 2 && elf > "~") forms.push(elf);
    if (PUNCTUATION.includes(glyph)) forms.push(elf + glyph.repeat(width - 1), elf + ground);
    for (const form of new Set(forms)) {
      const isSeen = [form, ground].every((cell) => rows.some((row) => row.includes(cell)));
      // What pads the last cell of a row may have been left off.
      if (isSeen) yield { elves: form.endsWith(glyph) ? [form, elf] : [form], ground: [ground] };
    }
  }
}

/** The glyphs that stand between two of `outer`, up to three together, commonest first. Margins do not. */
function between(outer: string[], lines: string[][]): string[] {
  const found: string[] = [];
  for (const line of lines) {
    let inner: string[] | undefined;
    for (const glyph of line) {
      if (outer.includes(glyph)) {
        if (inner && inner.length <= 3) found.push(...inner);
        inner = [];
      } else if (!PUNCTUATION.includes(glyph)) inner?.push(glyph);
    }
  }
  return commonest(found).slice(0, 100);
}
