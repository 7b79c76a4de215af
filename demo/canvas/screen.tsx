import { effect, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../parts/controls.js";
import { type Context, outlineCells } from "./draw.js";
import { type Gestures, listen } from "./gestures.js";
import { type Viewport, ZOOM_STEP } from "./viewport.js";

/** What a canvas shows and does. It is made once, and outlives the canvas. */
export interface Surface {
  viewport: Viewport;
  gestures: Gestures;
  /** Draws in cells' coordinates. It is run again when a signal that it reads changes. */
  paint(context: Context): void;
}

interface Props {
  id: string;
  label: string;
  surface: Surface;
  /** Laid over the canvas. */
  children?: ComponentChildren;
}

/** A canvas of cells that can be panned, zoomed and clicked. The element `ID-help` describes its controls. */
export function Screen({ id, label, surface, children }: Props) {
  const ref = useRef<HTMLCanvasElement>(null);
  const hasFocus = useSignal(false);

  useLayoutEffect(() => {
    const canvas = ref.current as HTMLCanvasElement;
    const measure = () => (surface.viewport.size.value = { width: canvas.clientWidth, height: canvas.clientHeight });
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(canvas);
    listen(canvas, surface.viewport, surface.gestures);
    const stopDrawing = effect(() => draw(canvas, surface, hasFocus.value));
    return () => {
      observer.disconnect();
      stopDrawing();
    };
  }, [surface, hasFocus]);

  return (
    <div class="screen">
      <canvas
        ref={ref}
        id={id}
        class={surface.gestures.staysFitted && surface.viewport.isFitted.value ? "still" : undefined}
        tabIndex={0}
        aria-label={label}
        aria-describedby={`${id}-help`}
        onFocus={() => (hasFocus.value = true)}
        onBlur={() => (hasFocus.value = false)}
      />
      {children}
    </div>
  );
}

function draw(canvas: HTMLCanvasElement, { viewport, paint }: Surface, showsCursor: boolean): void {
  const { width, height } = viewport.size.value;
  const { x, y, scale } = viewport.camera.value;
  // Setting the size also clears the canvas.
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  const context = canvas.getContext("2d");
  if (!context || width === 0) return;
  context.scale(canvas.width / width, canvas.height / height);
  context.translate(width / 2, height / 2);
  context.scale(scale, scale);
  context.translate(-x, -y);
  context.save();
  paint(context);
  context.restore();
  const cursor = viewport.cursor.value;
  if (cursor && showsCursor) outlineCells(context, [cursor], "accent", 2);
}

export function ZoomButtons({ viewport }: { viewport: Viewport }) {
  return (
    <>
      <Button aria-label="Zoom out" onClick={() => viewport.zoom(1 / ZOOM_STEP)}>
        −
      </Button>
      <Button aria-label="Zoom in" onClick={() => viewport.zoom(ZOOM_STEP)}>
        +
      </Button>
    </>
  );
}
