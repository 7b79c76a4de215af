/** Text that is not a grid. `line` and `column` count from 1, in the text as given. */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly line: number;
  readonly column: number;

  constructor(message: string, line: number, column: number) {
    super(message);
    this.line = line;
    this.column = column;
  }
}

/** A job too large for one of the documented limits, or for the memory at hand. */
export class LimitError extends Error {
  override readonly name = "LimitError";
}
