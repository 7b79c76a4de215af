// A command is a list of words, or one line for the shell. Either may name files, and have "{}" for the input's.

import { IS_WINDOWS } from "./tree.js";

export type CommandLine = string[] | string;

/** A whole argument, or an option's value. Elsewhere, "{}" is likely to be code. */
const PLACEHOLDER = /(?<=^|^-[\w-]+=)\{\}$/;
const QUOTED = IS_WINDOWS ? /"[^"]*"/g : /"(?:\\.|[^"\\])*"|'[^']*'/gs;
const SHELL_WORD = new RegExp(`(?:${QUOTED.source}|[^\\s;|&<>()])+`, "gs");

export function wordsOf(command: CommandLine): string[] {
  return typeof command === "string" ? (command.match(SHELL_WORD) ?? []).map(unquote) : command;
}

/** The command's name and arguments, with `words` in place of its own and `input` in place of "{}". */
export function fillIn(command: CommandLine, words: string[], input: string): string[] {
  const filled = words.map((word) => word.replace(PLACEHOLDER, () => input));
  if (typeof command !== "string") return filled;
  // The rest of the line stays exactly as it was typed.
  let index = 0;
  return [
    command.replace(SHELL_WORD, (typed) => {
      const word = filled[index++];
      return word === unquote(typed) ? typed : quote(word);
    }),
  ];
}

function unquote(word: string): string {
  return word.replace(QUOTED, (quoted) => quoted.slice(1, -1));
}

function quote(word: string): string {
  return IS_WINDOWS ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}
