// What the text around a dump's frame says of its round.

export interface Heading {
  round: number;
  /** "Round 3" may stand above that round's start or its end. "Before round 3" is the "start" after round 2. */
  kind: "start" | "round" | "end of round";
  /** False if the number might count something else, as in "19" or "Moved this round: 19". */
  isSure: boolean;
}

const ROUND_NAMES = "round|step|turn|iteration|iter|generation|gen|tick|frame";
const NUMBERED = new RegExp(
  String.raw`\b(?:${ROUND_NAMES})[\s:=#_-]{0,9}(\d+)(?:(?:/| of )\d+)?|\b(\d{1,16})(?:st|nd|rd|th)? (?:round|step|turn|iteration)(?:s\b|\b(?![\s:=#]*\d))`,
  "i",
);
/** A figure about a round, as in "Moved this round: 19" or "7 steps". */
const FIGURE = new RegExp(
  String.raw`\b(?!after|before|of|current)[a-z]+ (?:${ROUND_NAMES}) ?[:=] *\d+$|\d steps?$`,
  "i",
);
const UNIT = /^\.\d|^ ?[mµn]?s\b/;
const ONE_NUMBER = /^\D*(\d+)\D*$/;
const INITIAL = /\binitial\b|^\W*start(?:ing \w+)?\W*$/i;
const BEFORE = /\b(?:start of|before)\s+[a-z]+\W*\d/i;
const AFTER = /\b(?:end of|after)\b/i;
/** A heading stands within this many characters of its line's start. */
const HEADING_LENGTH = 100;

/** The heading that a line starts with, and the rest of the line, which may be the first of a frame. */
export function findHeading(line: string): { heading: Heading | undefined; rest: string } {
  const text = line.slice(0, HEADING_LENGTH);
  const hasWords = /[a-z]{3}/i.test(text);
  const match = hasWords && NUMBERED.exec(text);
  if (match) {
    const end = match.index + match[0].length;
    const isSure = !FIGURE.test(text.slice(0, end)) && !UNIT.test(text.slice(end));
    return { heading: headingOf(text, match[1] ?? match[2], isSure), rest: undecorated(line, end) };
  }
  if (hasWords && INITIAL.test(text)) return { heading: { round: 0, kind: "start", isSure: true }, rest: line };
  const number = ONE_NUMBER.exec(text)?.[1];
  return { heading: number === undefined ? undefined : headingOf(text, number, false), rest: line };
}

/** What follows the heading and its colon, less what only closes it, as in "### Round 1 ###". */
function undecorated(line: string, end: number): string {
  const rest = line.slice(end);
  const closing = rest.trim();
  if (closing !== "" && line.trimStart().startsWith(closing)) return "";
  const opening = /^\W+ /.exec(line.slice(0, end))?.[0] ?? "";
  return rest.replace(/^:?[ \t]?/, "").slice(rest.startsWith(` ${opening}`) && /\S/.test(opening) ? opening.length : 0);
}

function headingOf(text: string, number: string, isSure: boolean): Heading {
  const round = Math.min(Number(number), 2 ** 52);
  if (BEFORE.test(text)) return { round: Math.max(0, round - 1), kind: "start", isSure };
  return { round, kind: AFTER.test(text) ? "end of round" : "round", isSure };
}
