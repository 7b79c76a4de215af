// What kind of screen the page is on.

import { type ReadonlySignal, signal } from "@preact/signals";

function follow(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", () => (matches.value = media.matches));
  return matches;
}

export const isDark = follow("(prefers-color-scheme: dark)");
export const isUpright = follow("(orientation: portrait)");
export const isTouched = follow("(pointer: coarse)");
