import { show } from "../../core/arguments.js";
import { blocking } from "./clock.js";
import type { Program } from "./program.js";

/** A solution in JavaScript. What it returns counts as printed, and what it throws as a crash. */
export function fromFunction(solve: (input: string) => unknown): Program {
  return async (input, { startClock, print, printError, signal }) => {
    startClock();
    const stopped = new Promise<void>((resolve) => signal.addEventListener("abort", () => resolve()));
    try {
      print(toOutput(await Promise.race([blocking(() => solve(input)), stopped])));
      return undefined;
    } catch (error) {
      printError(error instanceof Error ? `${error.name}: ${error.message}` : show(error));
      return "an exception";
    }
  };
}

/** An array is a line for each item, and an object a line for each field: "part1: 110". */
function toOutput(result: unknown): string {
  if (typeof result !== "object" || result === null) return String(result ?? "");
  const lines = Array.isArray(result)
    ? result.map((item) => (Array.isArray(item) ? item.join("") : item))
    : Object.entries(result).map(([name, value]) => `${name}: ${value}`);
  return `${lines.join("\n")}\n`;
}
