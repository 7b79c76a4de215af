// Short pieces of what a program printed, safe for a terminal.

import ansiRegex from "ansi-regex";
import { escapeInvisible } from "../../text/input-errors.js";

const LONGEST_LINE = 200;
const ERROR_LINES = 12;
/** A line that names an error, and is not a frame of its stack trace. */
const MESSAGE = /^(?!\s+(?:at |File "|from |\d+: |#\d)).*(?:error|exception|panic|fatal|assert)/i;

/** The first lines, or for a negative count the last, indented. */
export function excerpt(text: string, count = Number.POSITIVE_INFINITY): string {
  const lines = text.replace(ansiRegex(), "").trimEnd().split("\n");
  const shown = count < 0 ? lines.slice(count) : [...lines.slice(0, count), ...(lines.length > count ? ["…"] : [])];
  const clip = (line: string) => (line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line);
  return shown.map((line) => `  ${escapeInvisible(clip(line.replaceAll("\t", "    ")))}`.trimEnd()).join("\n");
}

export function excerptError(stderr: string): string {
  return excerpt(keepMessage(stderr, ERROR_LINES));
}

/**
 * The last lines of standard error. A long stack trace pushes its message out of those, so the first and the last
 * message above them are kept too. One that ends in a colon, as in Rust, goes on in the next line.
 */
export function keepMessage(stderr: string, lastLines: number): string {
  const lines = stderr.split("\n");
  const above = lines.slice(0, -lastLines - 1);
  const messages = above.flatMap((line, index) => (MESSAGE.test(line.slice(0, LONGEST_LINE)) ? [index] : []));
  const withWords = (index: number) => (lines[index].trimEnd().endsWith(":") ? [index, index + 1] : index);
  const kept = new Set([messages[0] ?? 0, messages.at(-1) ?? 0].flatMap(withWords));
  const isKept = (index: number) => index >= above.length || kept.has(index);
  return lines.flatMap((line, index) => (isKept(index) ? [line] : isKept(index + 1) ? ["…"] : [])).join("\n");
}
