// `moorefield mines`, apart from its options, so that the usual call can run without the argument parser.

import { annotateSeries } from "../mines/file.js";
import type { AnnotateOptions } from "../mines/symbols.js";
import { LF } from "../text/bytes.js";
import { inFile } from "./failure.js";
import { readInput } from "./input.js";
import { print } from "./output.js";

export async function mines(file: string | undefined, flags: AnnotateOptions): Promise<void> {
  const input = await readInput(file);
  const output = inFile(file, () => annotateSeries(input, flags));
  if (output.length === 0) return;
  print(output);
  if (output.at(-1) !== LF) print("\n");
}
