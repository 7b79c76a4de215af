import { checkInputSize, DEFAULT_MAX_ROUNDS } from "./limits.js";

/** A bad value as an error message shows it. */
export function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  return Object(value) === value ? Object.prototype.toString.call(value) : String(value);
}

export function checkInteger(name: string, value: unknown, least = 0, most = Number.MAX_SAFE_INTEGER): number {
  if (typeof value !== "number") throw new TypeError(`${name} must be a number, not ${show(value)}.`);
  if (!Number.isInteger(value) || value < least || value > most) {
    throw new RangeError(`${name} must be a whole number from ${least} to ${most}, not ${value}.`);
  }
  return value;
}

export function checkMaxRounds(maxRounds: number = DEFAULT_MAX_ROUNDS): number {
  return maxRounds === Number.POSITIVE_INFINITY ? maxRounds : checkInteger("maxRounds", maxRounds);
}

/** Unlike `instanceof`, this knows arrays from another realm, such as a test runner's sandbox. */
export function isBytes(value: unknown): value is Uint8Array {
  return ArrayBuffer.isView(value) && (value as Uint8Array)[Symbol.toStringTag] === "Uint8Array";
}

/** Checks rows of `width` bytes, as `countMines` takes them. */
export function checkBoard(mines: Uint8Array, width: number): void {
  if (!isBytes(mines)) throw new TypeError(`mines must be a Uint8Array, not ${show(mines)}.`);
  checkInputSize(mines.length);
  checkInteger("width", width, mines.length === 0 ? 0 : 1);
  if (mines.length > 0 && mines.length % width !== 0) {
    throw new RangeError(`width must divide the length of mines, but they are ${width} and ${mines.length}.`);
  }
}
