// Gives each row of a printed list or string a line of its own. No character changes its offset.

import { replaceEach } from "./lines.js";

/** A list with no others inside. */
const INNERMOST = /[[({][^[\](){}]*[\])}]/g;
/** What stands before an inner list: the outer one's bracket or the item before, and perhaps the name of a type. */
const BEFORE_INNER = /[[\](){}][\s,]*(?:\w+ ?)?$/;
/** A string, and the comma or space that parts it from the next. */
const STRING = /("[^"\n]*"|'[^'\n]*')([, ]?)/g;
/** What makes one emoji of several code points. */
const JOINED = /\p{M}|\p{Emoji_Modifier}|\u200d./gu;
/** Brackets that only label a line, as do `[12]`, `[DEBUG]` and `[10:15:00]`. */
const LABELS = /^(?:[^\n[]{0,40}\[(?:-?\w{1,12}|[\w .-]{1,16}:[\w:.+ ]{1,30})\]){1,3} /;
/** Either those, or the end of a list that another follows. */
const BETWEEN_LISTS = /* @__PURE__ */ new RegExp(String.raw`${LABELS.source}|([\])}])[, ](?= *[[({])`, "gm");
/** How far to look for a neighbouring list. */
const NEARBY = 60;

export function itemsOnLines(original: string): string {
  if (!/[[({]/.test(original)) return undoEscapes(original);
  const joined = undoEscapes(replaceEach(original, INNERMOST, joinCells));
  return replaceEach(replaceEach(joined, INNERMOST, splitRows), BETWEEN_LISTS, ([all, end]) =>
    end ? `${end}\n` : all,
  );
}

/** A pretty printer may have given each cell of an inner list a line. */
function joinCells({ 0: list, index, input }: RegExpExecArray): string {
  const isSpread = list.includes("\n") && BEFORE_INNER.test(input.slice(Math.max(0, index - NEARBY), index));
  return isSpread && !hasLongString(list) ? replaceEach(list, /[\r\n]/g, () => " ") : list;
}

/** Undoes `\n` in a string that was printed with its escapes. At the string's end, as in '..#\n', it is dropped. */
function undoEscapes(text: string): string {
  if (!text.includes("\\n")) return text;
  return replaceEach(text, /\\t|(?:\\r)?\\n(["'],?)?/g, ([all, quote]) =>
    quote ? quote.padEnd(all.length) : (all === "\\t" ? "\t" : "\r\n").padStart(all.length),
  );
}

/** Breaks the line between the strings of a list of rows. */
function splitRows({ 0: list, index, input }: RegExpExecArray): string {
  if (!/^.\s*["']/.test(list)) return list;
  // Strings of one character are cells if there are more such lists. Otherwise they are the rows of a column.
  const before = input.slice(Math.max(0, index - NEARBY), index);
  const after = input.slice(index + list.length, index + list.length + NEARBY);
  const isAlone = !/[[({]\s*$|["']\s*[\])}]/.test(before) && !/[[({]\s*["']/.test(after);
  if (!isAlone && !hasLongString(list)) return list;
  return replaceEach(list, STRING, ({ 0: all, 1: string, 2: gap, index: start }) => {
    const endsLine = /^ *[\r\n\])}]/.test(list.slice(start + all.length, start + all.length + NEARBY));
    return gap === "" ? all : string + (endsLine ? " " : "\n");
  });
}

/** Whether a string in a list has more than one character between its quotes. */
function hasLongString(list: string): boolean {
  for (const [, string] of list.matchAll(STRING)) {
    if (string.length > 3 && [...string.slice(0, NEARBY).replace(JOINED, "")].length > 3) return true;
  }
  return false;
}
