import type { AnnotateOptions } from "../mines/symbols.js";
import { decode } from "../text/bytes.js";

const FIELD_HEADER = /^\s*\d+[ \t,;]+\d+[ \t,;]*\r?\n/;

/** For a command that takes either problem: a file is the kata's if it has a "*" or a header, or the flags say so. */
export function isBoard(input: Uint8Array, { mine, empty }: AnnotateOptions): boolean {
  const has = (cell: string) => input.includes(cell.charCodeAt(0));
  if (mine !== undefined || empty !== undefined || has("*")) return true;
  return !has("#") && FIELD_HEADER.test(decode(input.subarray(0, 64)));
}
