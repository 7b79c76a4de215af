import { type Fault, InputError } from "../../../core/errors.js";
import type { Point } from "../../../core/geometry.js";

/** An `InputError` that says what to point at on the board. Its name is "InputError" too. */
export class PositionError extends InputError {
  /** If no board fits, every clue of the clash, in reading order. There are none if only the total is at fault. */
  readonly clues: Point[];
  /** The character, or the number in a matrix, that stands for no cell. */
  readonly character: string | undefined;

  constructor({ message, line, column, fault }: InputError, clues: Point[]) {
    super(message, line, column, fault);
    this.clues = clues;
    this.character = fault?.code === "character" ? fault.character : undefined;
  }
}

/** A position's cells, as in a `VisibleBoard`, and errors that point at where they were read. */
export interface ReadCells {
  width: number;
  height: number;
  cells: Uint8Array;
  /** The total of mines, if the position states it. */
  stated: number | undefined;
  errorAt(x: number, y: number, problem: string, fault?: Fault): InputError;
  errorAtHeader(problem: string): InputError;
}
