import { expose } from "comlink";
import { toProblem } from "./problem.js";

/** In a worker: offers functions to the page. Their errors arrive there as `Problem`s. */
export function offer(api: Record<string, (...values: never[]) => unknown>): void {
  const guarded = Object.entries(api).map(([name, run]) => [
    name,
    async (...values: never[]) => {
      try {
        return await run(...values);
      } catch (error) {
        throw toProblem(error);
      }
    },
  ]);
  expose(Object.fromEntries(guarded));
}
