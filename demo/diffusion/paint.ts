import type { Move } from "moorefield/debug";
import type { Bounds, Point } from "../../src/core/geometry.js";
import { type Context, drawPixels, inCells, outline } from "../canvas/draw.js";
import { colour } from "../canvas/theme.js";
import { ARROW_SCALE } from "./picture.js";
import type { Scene } from "./scene.worker.js";

/** Pixels a cell from which lines between cells are drawn. */
const GRID_SCALE = 6;
/** Up to this many stray elves get marks larger than their cells, so that they can be found. More would hide the rest. */
const FEW_STRAYS = 40;
export const STRAY_RADIUS = 5;
const STEPS = { N: { x: 0, y: -1 }, S: { x: 0, y: 1 }, W: { x: -1, y: 0 }, E: { x: 1, y: 0 } };

/** Where a person's program has no elf and should, and where it has one and should not. */
export interface Strays {
  missing: Point[];
  extra: Point[];
}

export function paintScene(context: Context, scene: Scene, visible: Bounds, scale: number, strays?: Strays): void {
  if (scene.picture) drawPixels(context, scene.picture.image, scene.picture.area);
  if (scale >= GRID_SCALE) paintGrid(context, visible, scale);

  context.setLineDash([inCells(context, 5), inCells(context, 4)]);
  if (scene.xy.length > 0) outline(context, scene.bounds, "muted", 1);
  context.setLineDash([]);

  if (strays) paintStrays(context, strays);
  else if (scale >= ARROW_SCALE) for (const move of scene.moves) paintMove(context, move);
}

function paintStrays(context: Context, { missing, extra }: Strays): void {
  const radius = Math.max(0.4, inCells(context, missing.length + extra.length <= FEW_STRAYS ? STRAY_RADIUS : 2));
  context.fillStyle = colour("danger");
  context.strokeStyle = colour("text");
  context.lineWidth = Math.min(radius / 2, inCells(context, 2));
  const circle = ({ x, y }: Point) => {
    context.beginPath();
    context.arc(x + 0.5, y + 0.5, radius, 0, 2 * Math.PI);
  };
  for (const cell of missing) {
    circle(cell);
    context.stroke();
  }
  for (const cell of extra) {
    circle(cell);
    context.fill();
  }
}

function paintGrid(context: Context, { x, y, width, height }: Bounds, scale: number): void {
  const thickness = 1 / scale;
  context.fillStyle = colour(scale >= ARROW_SCALE ? "line" : "ground");
  for (let column = x; column <= x + width; column++) context.fillRect(column - thickness / 2, y, thickness, height);
  for (let row = y; row <= y + height; row++) context.fillRect(x, row - thickness / 2, width, thickness);
}

/** An arrow into the proposed cell, with a cross there if a rival proposes it too. */
function paintMove(context: Context, { x, y, direction, moves }: Move): void {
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
