// The kinds of option that commands share.

import { InvalidArgumentError, Option } from "commander";
import { checkInteger } from "../core/arguments.js";
import { checkEngine } from "../core/engine.js";
import type { Point } from "../core/geometry.js";
import { checkSymbol } from "../mines/symbols.js";

export const FILE = "the input; none or - for standard input";

export function engineOption(): Option {
  const parse = (name: string) => asArgument(() => checkEngine(name));
  return new Option("--engine <NAME>", '"wasm" or "ts" (default: wasm where it can run)').argParser(parse);
}

export function fileName(text: string): string {
  if (text === "" || text.startsWith("-")) throw new InvalidArgumentError("It must be a file name.");
  return text;
}

export function character(text: string): string | undefined {
  return asArgument(() => checkSymbol("It", text));
}

/** Has commander report what the library says of a value. */
export function asArgument<Value>(check: () => Value): Value {
  try {
    return check();
  } catch (error) {
    throw new InvalidArgumentError((error as Error).message);
  }
}

export function integerFrom(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    if (!/^\s*[-+]?\d+\s*$/.test(text)) throw new InvalidArgumentError("It must be a whole number.");
    return asArgument(() => checkInteger("It", Number(text), least, most));
  };
}

export function seconds(text: string): number {
  const value = Number(text.replace(/s$/, ""));
  if (!(value > 0 && Number.isFinite(value))) throw new InvalidArgumentError("It must be a number of seconds above 0.");
  return value;
}

export function roundLimit(text: string): number {
  return text === "Infinity" ? Number.POSITIVE_INFINITY : integerFrom(0)(text);
}

export function point(text: string): Point {
  const match = /^\(?([^,]+),([^,)]+)\)?$/.exec(text);
  if (!match) throw new InvalidArgumentError("It must be two whole numbers, such as 3,-1.");
  const [x, y] = match.slice(1).map(integerFrom(-(2 ** 31), 2 ** 31 - 1));
  return { x, y };
}
