import { computed } from "@preact/signals";
import { isDark } from "./media.js";

/** The colours that have been looked up in the present scheme. */
const theme = computed(() => ({ isDark: isDark.value, colours: new Map<string, string>() }));

/** One of the colours in theme.css, as #rrggbb. An effect that asks for one runs again when the scheme changes. */
export function colour(name: string): string {
  const { colours } = theme.value;
  if (!colours.has(name)) {
    // The build may have shortened it, and a canvas spells it out again.
    const context = new OffscreenCanvas(1, 1).getContext("2d");
    if (!context) throw new Error("This browser has no 2D canvas.");
    context.fillStyle = getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
    colours.set(name, context.fillStyle);
  }
  return colours.get(name) ?? "";
}

export function channels(name: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(colour(name).slice(at, at + 2), 16));
}
