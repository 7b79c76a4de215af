// The package's errors in the page's words. Its messages name options and flags, where the page has boxes.

import type { Problem } from "../work/problem.js";

const boxOf = (option: string) => option[0].toUpperCase() + option.slice(1);

/** `alphabet` is a sentence on which characters the text may hold. */
export function tellProblem({ message, line, column, fault, options }: Problem, alphabet = ""): string {
  if (options?.length === 2) return `The ${options.map(boxOf).join(" and ")} boxes must differ.`;
  if (options) return `The ${boxOf(options[0])} box must hold one character, which stands for nothing else.`;
  if (fault?.code === "zeros-and-ones") return "For a board of 0 and 1, put 1 in the Mine box and 0 in the Empty box.";
  if (fault?.code === "character") {
    return `Line ${line}, column ${column}: unexpected ${nameOf(fault.character)}. ${alphabet}`.trim();
  }
  // After its first line, an input's error only quotes the text.
  return line === undefined ? message : message.split("\n")[0];
}

export function nameOf(character: string): string {
  return character === " " ? "blank" : `“${spellOut(character)}”`;
}

/** Names each character that cannot be seen. */
export function spellOut(text: string): string {
  const codeOf = (character: string) => character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
  return text.replace(/(?! )[\p{C}\p{Z}]/gu, (character) => (character === "\t" ? "⇥" : `‹U+${codeOf(character)}›`));
}
