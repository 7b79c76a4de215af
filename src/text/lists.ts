// Gives each item of a printed list a line of its own. No character changes its offset.

/** Brackets with no others inside. */
const INNERMOST = /[[({][^[\](){}]*[\])}]/g;
/** The same, over several lines. */
const SPREAD = /[[({][^[\](){}\n]*\n[^[\](){}]*[\])}]/g;
/** What stands before an inner list: the outer one's bracket or the item before, and perhaps the name of a type. */
const BEFORE_INNER = /[[\](){}][\s,]*(?:\w+ ?)?$/;
/** A string, and the comma or space that parts it from the next. */
const STRING = /("[^"\n]*"|'[^'\n]*')([, ]?)/g;
/** What makes one emoji of several code points. */
export const JOINED = /\p{M}|\p{Emoji_Modifier}|\u200d./gu;
/** What parts two lists, unless the first only labels its line, as do `[12]`, `[DEBUG]` and `[10:15:00]`. */
const BETWEEN_LISTS =
  /(?<=[\])}])[, ](?= *[[({])(?<!^(?:[^\n[]{0,40}\[(?:-?\w{1,12}|[\w .-]{1,16}:[\w:.+ ]{1,30})\]){1,3} )/gm;
/** How far to look for a neighbouring list. */
const NEARBY = 60;

/** A text in which each row of a printed list or string has a line of its own. */
export function itemsOnLines(text: string): string {
  return splitItems(undoEscapes(joinItems(text)));
}

/** Undoes `\n` in a string that was printed with its escapes. At the string's end, as in '..#\n', it is dropped. */
export function undoEscapes(text: string): string {
  if (!text.includes("\\n")) return text;
  return text
    .replace(/((?:\\r)?\\n)(["'],?)/g, (_, end, quote) => quote + " ".repeat(end.length))
    .replace(/\\r\\n|\\n/g, ({ length }) => "\r\n".padStart(length))
    .replaceAll("\\t", " \t");
}

/**
 * Joins the lines of each list that a pretty printer has spread over many. Those are the inner lists or, where a grid's
 * rows may share a line, all that are `indented`.
 */
export function joinItems(text: string, indented = false): string {
  return text.replace(SPREAD, (list, at: number) => {
    const isInner = () => BEFORE_INNER.test(text.slice(Math.max(0, at - NEARBY), at)) && !hasLongString(list);
    return (indented ? /^.\r?\n[ \t]/.test(list) : isInner()) ? list.replace(/[\r\n]/g, " ") : list;
  });
}

/** Breaks the line between inner lists, and between the strings of a list of rows. */
function splitItems(text: string): string {
  if (!/[[({]/.test(text)) return text;
  const split = text.replace(INNERMOST, (list, at: number) => {
    if (!/^.\s*["']/.test(list)) return list;
    // Strings of one character are cells if there are more such lists. Otherwise they are the rows of a column.
    const before = text.slice(Math.max(0, at - NEARBY), at);
    const after = text.slice(at + list.length, at + list.length + NEARBY);
    const isAlone = !/[[({]\s*$|["']\s*[\])}]/.test(before) && !/[[({]\s*["']/.test(after);
    if (!hasLongString(list) && !isAlone) return list;
    return list.replace(STRING, (whole, string: string, gap: string, start: number) => {
      const endsLine = /^ *[\r\n\])}]/.test(list.slice(start + whole.length, start + whole.length + NEARBY));
      return gap === "" ? whole : string + (endsLine ? " " : "\n");
    });
  });
  return split.replace(BETWEEN_LISTS, "\n");
}

function hasLongString(list: string): boolean {
  for (const [, string] of list.matchAll(STRING))
    if (string.length > 3 && [...string.replace(JOINED, "").slice(0, 5)].length > 3) return true;
  return false;
}
