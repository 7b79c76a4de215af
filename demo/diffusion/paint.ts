import type { Move } from "moorefield/debug";
import { colour } from "../shared/theme.js";
import { drawPixels, type Point, type Viewport } from "../shared/viewport.js";
import type { Frame } from "./player.worker.js";

/** Pixels a cell from which lines between cells, and then arrows, are drawn. */
const GRID_SCALE = 6;
export const ARROW_SCALE = 14;
const STEPS = { N: { x: 0, y: -1 }, S: { x: 0, y: 1 }, W: { x: -1, y: 0 }, E: { x: 1, y: 0 } };

export function paintField(context: CanvasRenderingContext2D, viewport: Viewport, frame: Frame, marked: Point[]): void {
  if (frame.picture) drawPixels(context, frame.picture.image, frame.picture.area);
  if (viewport.scale >= GRID_SCALE) paintGrid(context, viewport);

  context.setLineDash([5 / viewport.scale, 4 / viewport.scale]);
  if (frame.count > 0) viewport.outline(context, frame.bounds, "muted", 1);
  context.setLineDash([]);

  if (viewport.scale >= ARROW_SCALE) for (const move of frame.moves) paintMove(context, move);
  for (const cell of marked) viewport.outline(context, { ...cell, width: 1, height: 1 }, "text", 2);
}

function paintGrid(context: CanvasRenderingContext2D, { visible, scale }: Viewport): void {
  const { x, y, width, height } = visible;
  const thickness = 1 / scale;
  context.fillStyle = colour(scale >= ARROW_SCALE ? "line" : "ground");
  for (let column = x; column <= x + width; column++) context.fillRect(column - thickness / 2, y, thickness, height);
  for (let row = y; row <= y + height; row++) context.fillRect(x, row - thickness / 2, width, thickness);
}

/** An arrow into the proposed cell, with a cross there if a rival proposes it too. */
function paintMove(context: CanvasRenderingContext2D, { x, y, direction, moves }: Move): void {
  const step = STEPS[direction];
  const point = (along: number, across: number) =>
    [x + 0.5 + step.x * along + step.y * across, y + 0.5 + step.y * along + step.x * across] as const;
  const line = (from: readonly [number, number], to: readonly [number, number]) => {
    context.moveTo(...from);
    context.lineTo(...to);
  };
  context.beginPath();
  line(point(0, 0), point(moves ? 0.95 : 0.65, 0));
  for (const side of [-0.18, 0.18]) {
    if (moves) line(point(0.95, 0), point(0.75, side));
    else line(point(0.82, side), point(1.18, -side));
  }
  context.strokeStyle = colour(moves ? "text" : "danger");
  context.lineWidth = 0.09;
  context.lineCap = "round";
  context.stroke();
}
