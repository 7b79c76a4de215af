import type { AnnotateOptions } from "../mines/symbols.js";

/** For a command that takes either problem: a file is a board of mines if it has a "*", or the flags say so. */
export function isBoard(input: Uint8Array, { mine, empty }: AnnotateOptions): boolean {
  return mine !== undefined || empty !== undefined || input.includes("*".charCodeAt(0));
}
