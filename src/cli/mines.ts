import { annotateBytes } from "../mines/annotate.js";
import { annotateFieldBytes, startsWithHeader } from "../mines/fields.js";
import type { AnnotateOptions } from "../mines/symbols.js";
import { encode, LF } from "../text/bytes.js";
import { inFile } from "./failure.js";
import { readInput } from "./input.js";
import { print } from "./output.js";

export async function mines(file: string | undefined, flags: AnnotateOptions): Promise<void> {
  const input = await readInput(file);
  const output = inFile(file, () => annotateFile(input, flags));
  if (output.length === 0) return;
  print(output);
  if (output.at(-1) !== LF) print("\n");
}

/** A board or a multi-field file, whichever its first line shows it to be. */
export function annotateFile(input: Uint8Array, options: AnnotateOptions): Uint8Array {
  if (startsWithHeader(input, options)) return encode(annotateFieldBytes(input, options) ?? "");
  return annotateBytes(input, options) ?? new Uint8Array(0);
}
