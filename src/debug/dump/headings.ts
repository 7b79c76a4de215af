// What the text round a dump's frame says of its round.

export interface Heading {
  round: number;
  /** A plain "round" may stand above that round's start or its end. A "start" is never renumbered. */
  kind: "start" | "round" | "end of round";
}

const WORDS = "round|step|turn|iteration|iter|generation|gen|tick|frame|time|[itr]";
const NUMBERED = new RegExp(
  String.raw`\b(?:${WORDS})[\s:=#_-]*(\d+)|\b(\d+)(?:st|nd|rd|th)? (?:round|step|turn|iteration)s?`,
  "i",
);
const BARE_NUMBER = /^[^a-z\d]*(\d+)[^a-z\d]*$/i;
const INITIAL = /\binitial\b|^\W*start(?:ing \w+)?\W*$/i;
const BEFORE = /\b(?:start of|before)\s+[a-z]+\W*\d/i;
const AFTER = /\b(?:end of|after)\b/i;

/** The heading among some lines. The nearest numbered one wins; `lines` starts with the nearest. */
export function findHeading(lines: string[], takesBareNumbers: boolean): Heading | undefined {
  for (const text of lines) {
    const match = NUMBERED.exec(text) ?? (takesBareNumbers ? BARE_NUMBER.exec(text) : null);
    // "Time: 3 ms" is no heading.
    if (match && !/^[.,]\d|^\s*[mµn]?s\b/.test(text.slice(match.index + match[0].length))) {
      const round = Math.min(Number(match[1] ?? match[2]), 2 ** 52);
      if (BEFORE.test(text)) return { round: Math.max(0, round - 1), kind: "start" };
      return { round, kind: AFTER.test(text) ? "end of round" : "round" };
    }
    if (INITIAL.test(text)) return { round: 0, kind: "start" };
  }
  return undefined;
}
