// Turns cells that are written as words, as in `[Elf, Empty]`, or in brackets, as in `[#][ ]`, into glyphs.

import { pagesOf } from "../../../text/pages.js";
import { isProse } from "../../../text/prose.js";
import { addTo, commonest, type Tally } from "./tally.js";

/** A name, less any type before it and value after it: `Elf`, `Tile::Elf`, `Some(7)`, `<Tile.ELF: 1>`. */
const WORD = /<?\b(?:\w{1,20}(?:::|\.))?([a-z]{2,12})\b(?:\(\w{0,12}\)|: \S{1,3}>)?/gi;
/** One of several glyphs that each have their own brackets. */
const BOXED = /\[(.)\](?:(?=[ ,|]{0,3}\[.\])|(?<=\[.\][ ,|]{0,3}\[.\]))/gu;
const GAP = /^[\s,;|"']+$/;
/** How much of a dump's start is searched. */
const REACH = 2 ** 20;

/** The glyph for each word. They are for private use, so no dump has them. */
const GLYPHS = "\ue000\ue001";
/** A mark that takes no room. It makes up a word's length, so that no offset changes. */
const FILLER = "\ufe0f";

/** The word that most often follows itself, and the other that most often follows it. The input has `count` elves. */
export function guessWords(dump: string | Uint8Array, count: number): string[] {
  const repeats: Tally = new Map();
  const pairs: Tally = new Map();
  for (const { text } of pagesOf(dump.slice(0, REACH))) {
    let last = { word: "", end: 0 };
    for (const { 0: whole, 1: word, index } of text.matchAll(WORD)) {
      const isNext = GAP.test(text.slice(last.end, index));
      if (isNext && word !== last.word) addTo(pairs, `${last.word} ${word}`);
      else if (isNext && isProse(word, [])) addTo(repeats, word);
      last = { word, end: index + whole.length };
    }
  }
  const [first] = commonest(repeats, count / 4);
  if (first === undefined) return [];
  const pair = commonest(pairs, count / 8).find((words) => words.startsWith(`${first} `));
  return pair?.split(" ") ?? [first];
}

export function cellsToGlyphs(page: string, words: readonly string[]): string {
  const unboxed = page.replace(BOXED, (whole, glyph) => (glyph === " " ? "." : glyph).padEnd(whole.length, FILLER));
  if (words.length === 0) return unboxed;
  return unboxed.replace(WORD, (whole, word) => GLYPHS[words.indexOf(word)]?.padEnd(whole.length, FILLER) ?? whole);
}

/** What the dump has for a glyph. */
export function asPrinted(glyph: string, words: readonly string[]): string {
  return words[GLYPHS.indexOf(glyph)] ?? glyph;
}
