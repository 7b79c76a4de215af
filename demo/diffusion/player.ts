// Moves the state's round, by hand or by the clock.

import { batch, computed, effect, signal } from "@preact/signals";
import { clamp } from "../canvas/viewport.js";
import { state } from "../state/state.js";
import { lastRound, round, text } from "./puzzle.js";
import { isBehind, scene } from "./scene.js";
import { MAX_ROUND } from "./share.js";

/** Time lost to a hidden tab is not made up for, and a slow worker does not fall ever further behind. */
const MAX_TICK_SECONDS = 0.1;
const LEAST_SECONDS = 4;

export const isPlaying = signal(false);
/** In rounds a second. */
export const chosenSpeed = signal<number | undefined>(undefined);
state.puzzle.opened.subscribe(() => (chosenSpeed.value = undefined));

/** Until the person chooses, it is the fastest at which the run lasts a few seconds. */
export const speed = computed(() => {
  const speeds = matchMedia("(prefers-reduced-motion: reduce)").matches ? [2] : [60, 10, 2];
  return chosenSpeed.value ?? speeds.find((one) => (lastRound.value ?? MAX_ROUND) / one >= LEAST_SECONDS) ?? 1;
});

export function pause(): void {
  isPlaying.value = false;
}

export function seek(to: number): void {
  batch(() => {
    pause();
    state.puzzle.amendQuietly({ round: clamp(to, 0, MAX_ROUND) });
  });
}

/** Plays from the start again, if the elves have settled. */
export function playOrPause(): void {
  if (isPlaying.value) pause();
  else {
    if (round.value >= endOfRun()) seek(0);
    isPlaying.value = true;
  }
}

function endOfRun(): number {
  return lastRound.value ?? scene.value?.settledAt ?? MAX_ROUND;
}

// Other elves start paused.
text.subscribe(pause);

effect(() => {
  if (!isPlaying.value) return;
  let last: number | undefined;
  // Starting mid-round keeps the clock's jitter from skipping or repeating a round at one a frame.
  let due = 0.5;
  let animation = requestAnimationFrame(function tick(now) {
    animation = requestAnimationFrame(tick);
    if (isBehind.value) return;
    if (!scene.value || round.value >= endOfRun()) return seek(Math.min(round.value, endOfRun()));
    due += speed.value * Math.min(MAX_TICK_SECONDS, (now - (last ?? now)) / 1000);
    last = now;
    if (due >= 1) state.puzzle.amendQuietly({ round: Math.min(endOfRun(), round.value + Math.floor(due)) });
    due %= 1;
  });
  return () => cancelAnimationFrame(animation);
});
