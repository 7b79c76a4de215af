import type { Program } from "../../debug/judge/program.js";
import { withCommand as withChild } from "../child.js";

export interface CommandOptions {
  as?: string | undefined;
  output?: string | undefined;
  memory?: number | undefined;
  jobs?: number | undefined;
}

export function withCommand<Result>(
  words: string[],
  { as }: CommandOptions,
  use: (program: Program) => Promise<Result>,
): Promise<Result> {
  return withChild(words, as, use);
}
