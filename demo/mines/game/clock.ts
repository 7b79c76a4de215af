// The game's clock. It measures the time for which a game in play has been in sight.

import { effect } from "@preact/signals";
import { state } from "../../state/state.js";

const TICK_MS = 200;

/** While the clock runs: the moment up to which the game's `seconds` count. */
let countedUntil: number | undefined;

/** Brings the game's `seconds` up to now. */
export function tick(): void {
  if (countedUntil === undefined) return;
  const passed = performance.now() - countedUntil;
  countedUntil += passed;
  state.game.amendQuietly({ seconds: state.game.present.seconds + passed / 1000 });
}

/** Runs the clock whenever `isPlaying()` holds and the page is in sight. Returns what stops it. */
export function runClock(isPlaying: () => boolean): () => void {
  function restart(): void {
    countedUntil = isPlaying() && !document.hidden ? performance.now() : undefined;
  }
  function followPage(): void {
    tick();
    restart();
  }

  const stopFollowing = effect(() => {
    void state.game.opened.value;
    restart();
  });
  const timer = setInterval(tick, TICK_MS);
  // Captured, so that it comes before the game is saved.
  const listening = new AbortController();
  for (const type of ["visibilitychange", "pagehide"]) {
    addEventListener(type, followPage, { capture: true, signal: listening.signal });
  }
  return () => {
    tick();
    stopFollowing();
    clearInterval(timer);
    listening.abort();
    countedUntil = undefined;
  };
}
