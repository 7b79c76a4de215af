import { effect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { colour } from "../canvas/theme.js";
import type { Sketch } from "./describe.js";

/** A larger board is sampled. */
const MAX_SIDE = 112;

export function Picture({ sketch }: { sketch: Sketch | undefined }) {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => sketch && effect(() => draw(ref.current as HTMLCanvasElement, sketch)), [sketch]);
  return <canvas ref={ref} />;
}

function draw(canvas: HTMLCanvasElement, { width, height, colourAt }: Sketch): void {
  const stride = Math.ceil(Math.max(1, width, height) / MAX_SIDE);
  canvas.width = Math.ceil(width / stride);
  canvas.height = Math.ceil(height / stride);
  const context = canvas.getContext("2d");
  if (!context) return;
  for (let y = 0; y < canvas.height; y++) {
    for (let x = 0; x < canvas.width; x++) {
      context.fillStyle = colour(colourAt(x * stride, y * stride));
      context.fillRect(x, y, 1, 1);
    }
  }
}
