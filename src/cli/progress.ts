import type { OnProgress } from "../diffusion/answers.js";
import { showStatus } from "./terminal.js";

/** A run that ends sooner than this shows nothing. */
const QUIET_MS = 100;

/** Shows a long run's round on a terminal, and clears the line afterwards. */
export async function withProgressLine<Result>(run: (onProgress: OnProgress) => Result): Promise<Awaited<Result>> {
  const start = Date.now();
  let isShown = false;
  try {
    return await run(({ round, count }) => {
      const ms = Date.now() - start;
      if (ms < QUIET_MS) return;
      showStatus(`Round ${round}, ${count} elves, ${(ms / 1000).toFixed(1)} s`);
      isShown = true;
    });
  } finally {
    if (isShown) showStatus("");
  }
}
