const scheme = matchMedia("(prefers-color-scheme: dark)");
const known = new Map<string, string>();
scheme.addEventListener("change", () => known.clear());

/** One of the colours in style.css, as #rrggbb. */
export function colour(name: string): string {
  if (!known.has(name)) {
    // The build may have shortened it, and a canvas spells it out again.
    const context = new OffscreenCanvas(1, 1).getContext("2d");
    if (!context) throw new Error("This browser has no 2D canvas.");
    context.fillStyle = getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
    known.set(name, context.fillStyle);
  }
  return known.get(name) ?? "";
}

export function channels(name: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(colour(name).slice(at, at + 2), 16));
}

export function onThemeChange(redraw: () => void): void {
  scheme.addEventListener("change", redraw);
}
