import { InputError } from "../../core/errors.js";

/** Code to paste into a program, so that it prints what can be read. */
export interface Printer {
  language: string;
  /** A sentence on what the code expects. */
  use: string;
  code: string;
}

export function tellPrinter({ use, code }: Printer): string {
  return `${use}\n${code.replace(/^/gm, "  ")}`;
}

type Doubt = Pick<CannotTell, "line" | "printers"> & { advice?: string | undefined };

/** A program's output that was seen to be neither right nor wrong. The message puts the other fields into words. */
export class CannotTell extends InputError {
  readonly code: string;
  /** What was seen. */
  readonly sentences: readonly string[];
  /** What to do, for the message alone. It may name flags. */
  readonly advice: string | undefined;
  readonly printers: readonly Printer[];

  constructor(code: string, sentences: readonly string[], { line, advice, printers }: Doubt) {
    super([...sentences, advice, ...printers.map(tellPrinter)].filter(Boolean).join("\n"), line, 1);
    this.code = code;
    this.sentences = sentences;
    this.advice = advice;
    this.printers = printers;
  }
}
