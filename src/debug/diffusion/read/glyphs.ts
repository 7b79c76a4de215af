// Guesses which glyphs a dump's pictures are drawn with, from how often they occur and beside which others.

import { addTo, commonest, type Tally } from "./tally.js";

/** Each is a string of one or more glyphs, any of which may be used. A glyph is one code point. */
export interface Glyphs {
  elves: string;
  ground: string;
}

const PLAIN: Glyphs = { elves: "#", ground: "." };
/** What may stand between cells, unless it is a glyph itself. */
export const GAPS = " \t,;|\"'";

const BRACKETS = "[]()";

/** How many of the commonest glyphs are tried as ground. Quotes, commas and spaces may outnumber it. */
const GROUNDS = 5;

/** A pattern for any one of some glyphs or, with `^`, for any other. It needs the `u` flag. */
export function anyOf(glyphs: string, not: "^" | "" = ""): string {
  return `[${not}${glyphs.replace(/[\\\]^[-]/g, "\\$&")}]`;
}

/** `lines` are those that might be rows, and `count` is the number of elves in the input. Likeliest first. */
export function guessGlyphs(lines: readonly string[], count: number): Glyphs[] {
  const tallies = lines.map(tallyOf);
  const total = sum(tallies);
  const text = lines.join("\n");
  const guesses = [PLAIN, { elves: "#", ground: " " }, { elves: "#", ground: ". " }];
  const majors: string[] = [];

  for (const glyph of commonest(total, count / 4).slice(0, GROUNDS)) {
    const beside = sum(tallies.filter((tally) => tally.has(glyph)));
    const partners = commonest(beside, count / 2).filter((other) => other !== glyph && !GAPS.includes(other));
    // A letter or a digit for each elf.
    for (const others of glyph === "." ? [/\P{L}/gu, /\D/g] : []) {
      guesses.push({ elves: [...beside.keys()].join("").replace(others, ""), ground: glyph });
    }
    if (partners.length === 0) continue;
    if (!GAPS.includes(glyph) && Number(beside.get(glyph)) > Number(beside.get(partners[0]))) majors.push(glyph);
    const likeliest = partners.filter((partner) => !BRACKETS.includes(partner)).slice(0, 2);
    for (const partner of likeliest) guesses.push({ elves: partner, ground: glyph });

    // Either glyph may change from frame to frame, or from elf to elf.
    const inner = between(glyph, text);
    const [first] = partners;
    guesses.push(
      { elves: inner, ground: glyph },
      { elves: glyph, ground: inner },
      { elves: first, ground: glyph + inner.replace(first, "") },
    );
  }
  if (majors.length > 1) guesses.push({ elves: between(majors.join(""), text), ground: majors.join("") });

  const usable = guesses.filter(({ elves, ground }) => ground !== "" && /\S/.test(elves) && !ground.includes(elves));
  const used = usable.filter((glyphs) => glyphs === PLAIN || glyphs.elves !== "#" || total.has("#"));
  return [...new Map(used.map((glyphs) => [`${glyphs.elves}\n${glyphs.ground}`, glyphs])).values()];
}

/** The glyphs that stand, up to three together, between two of `outer`. Margins do not. */
function between(outer: string, text: string): string {
  const gap = `${anyOf(GAPS)}{0,4}`;
  const pattern = `${anyOf(outer)}${gap}(${anyOf(`${outer}${GAPS}\n`, "^")}{1,3})(?=${gap}${anyOf(outer)})`;
  const found = new Set<string>();
  for (const [, glyphs] of text.matchAll(new RegExp(pattern, "gu"))) found.add(glyphs);
  return [...new Set([...found].join(""))].join("");
}

function tallyOf(line: string): Tally {
  const tally: Tally = new Map();
  for (const glyph of line) addTo(tally, glyph);
  return tally;
}

function sum(tallies: Tally[]): Tally {
  const total: Tally = new Map();
  for (const tally of tallies) for (const [glyph, count] of tally) addTo(total, glyph, count);
  return total;
}
