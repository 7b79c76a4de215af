export interface Line {
  /** Without its line end. */
  text: string;
  /** Where it starts in the whole text, and where the next line does. */
  start: number;
  next: number;
}

/** The line that starts at an offset, unless the text ends there. Lines end in LF or CRLF. */
export function lineAt(text: string, start: number): Line | undefined {
  if (start >= text.length) return undefined;
  const feed = text.indexOf("\n", start);
  if (feed < 0) return { text: text.slice(start), start, next: text.length };
  return { text: text.slice(start, text.charCodeAt(feed - 1) === 13 ? feed - 1 : feed), start, next: feed + 1 };
}

export function* linesOf(text: string, start = 0, end = text.length): Generator<Line> {
  for (let line = lineAt(text, start); line && line.start < end; line = lineAt(text, line.next)) yield line;
}

export function isBlank(text: string): boolean {
  return skipForward(text, " \t") === text.length;
}

/** Whether a line is blank, or a sheet's row with nothing in it. */
export function isEmpty(text: string): boolean {
  return skipForward(text, " \t,;") === text.length;
}

/** The first index, from `start` on, of a character that is not in `skipped`. */
export function skipForward(text: string, skipped: string, start = 0, end = text.length): number {
  let at = start;
  while (at < end && skipped.includes(text[at])) at++;
  return at;
}

/** The index after the last character, before `end`, that is not in `skipped`. */
export function skipBack(text: string, skipped: string, start = 0, end = text.length): number {
  let at = end;
  while (at > start && skipped.includes(text[at - 1])) at--;
  return at;
}

/** As `replace` with a global pattern, which holds all its matches at once, and ends the process if they are too many. */
export function replaceEach(text: string, pattern: RegExp, replace: (match: RegExpExecArray) => string): string {
  let [done, pieces, end]: [string, string[], number] = ["", [], 0];
  for (const match of text.matchAll(pattern)) {
    if (pieces.push(text.slice(end, match.index), replace(match)) > 2 ** 12)
      [done, pieces] = [done + pieces.join(""), []];
    end = match.index + match[0].length;
  }
  return done + pieces.join("") + text.slice(end);
}

export function countOccurrences(text: string, part: string): number {
  let count = 0;
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + 1)) count++;
  return count;
}

/** In code points. */
export function lengthOf(text: string): number {
  let length = 0;
  for (const _ of text) length++;
  return length;
}
