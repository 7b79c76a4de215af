import { LimitError } from "./errors.js";

export const MAX_INPUT_BYTES = 256 * 2 ** 20;
/** For an engine's grid. It also keeps wasm addresses positive as 32-bit integers. */
export const MAX_JOB_BYTES = 2 ** 31;
/** Just under the longest string that V8 can hold. */
const MAX_TEXT_LENGTH = 500 * 2 ** 20;

export function checkInputSize(bytes: number): void {
  if (bytes > MAX_INPUT_BYTES) throw new LimitError("The input is larger than the limit of 256 MiB.");
}

export function checkTextLength(length: number): void {
  if (length > MAX_TEXT_LENGTH) throw new LimitError("The text would be longer than the limit of 500 MiB.");
}

export function outOfMemory(bytes: number, cause?: unknown): LimitError {
  const limit = bytes > MAX_JOB_BYTES ? ", past the limit of 2 GiB" : "";
  return new LimitError(`Out of memory: the job needs ${Math.ceil(bytes / 2 ** 20)} MiB${limit}.`, { cause });
}

export interface TypedArrayType<Typed> {
  new (length: number): Typed;
  BYTES_PER_ELEMENT: number;
}

/** A typed array whose length the input decides. */
export function allocate<Typed>(type: TypedArrayType<Typed>, length: number): Typed {
  try {
    return new type(length);
  } catch (cause) {
    throw outOfMemory(length * type.BYTES_PER_ELEMENT, cause);
  }
}
