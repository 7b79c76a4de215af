/** The facts of the commonest faults, for a program that words them itself. */
export type Fault =
  | { code: "character"; character: string }
  | { code: "zeros-and-ones" }
  | { code: "row-length"; length: number; expected: number };

/** Text that is not a grid. `line` and `column` count from 1, in the text as given. */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly line: number;
  readonly column: number;
  readonly fault: Fault | undefined;

  constructor(message: string, line: number, column: number, fault?: Fault) {
    super(message);
    this.line = line;
    this.column = column;
    this.fault = fault;
  }
}

/** A job too large for one of the documented limits, or for the memory at hand. */
export class LimitError extends Error {
  override readonly name = "LimitError";
}
