// The game's clock. It measures the time for which a game in play has been in sight.

import { effect, signal } from "@preact/signals";
import { state } from "../../state/state.js";

const REFRESH_MS = 200;

/** While the clock runs: the moment up to which the state's `seconds` count. */
let countedUntil: number | undefined;
/** The whole seconds to show. */
export const shownSeconds = signal(0);

/** The game's time now. A move stores it. */
export function readClock(): number {
  const running = countedUntil === undefined ? 0 : performance.now() - countedUntil;
  return Math.round(1000 * state.game.present.seconds + running) / 1000;
}

/** Runs the clock whenever `isPlaying()` holds and the page is in sight. Returns what stops it. */
export function runClock(isPlaying: () => boolean): () => void {
  const show = () => (shownSeconds.value = Math.floor(readClock()));
  const { text } = state.game;
  const seconds = state.game.part("seconds");
  function restart(): void {
    countedUntil = isPlaying() && !document.hidden ? performance.now() : undefined;
  }
  function store(): void {
    if (countedUntil !== undefined) state.game.amendQuietly({ seconds: readClock() });
    restart();
  }

  const stopFollowing = effect(() => {
    // Whatever changes these has counted the time up to now.
    void [text.value, seconds.value];
    restart();
    show();
  });
  const timer = setInterval(show, REFRESH_MS);
  // Captured, so that it comes before the state is saved.
  const listening = new AbortController();
  for (const type of ["visibilitychange", "pagehide"]) {
    addEventListener(type, store, { capture: true, signal: listening.signal });
  }
  return () => {
    store();
    stopFollowing();
    clearInterval(timer);
    listening.abort();
    countedUntil = undefined;
  };
}
