// Drawing in cells' coordinates.

import type { Bounds, Point } from "../../src/core/geometry.js";
import { colour } from "./theme.js";

export type Context = CanvasRenderingContext2D;

/** The length in cells of some CSS pixels. */
export function inCells(context: Context, pixels: number): number {
  return (pixels * devicePixelRatio) / context.getTransform().a;
}

export function outline(context: Context, { x, y, width, height }: Bounds, name: string, pixels: number): void {
  context.strokeStyle = colour(name);
  context.lineWidth = inCells(context, pixels);
  context.strokeRect(x, y, width, height);
}

export function outlineCells(context: Context, cells: Point[], name: string, pixels: number): void {
  for (const cell of cells) outline(context, { ...cell, width: 1, height: 1 }, name, pixels);
}

/** Frames that lie inside their cells, so that none is painted over by a neighbour's. */
export function frameCells(context: Context, cells: Point[], name: string, pixels: number): void {
  const inset = inCells(context, pixels / 2 + 0.5);
  const side = 1 - 2 * inset;
  for (const { x, y } of cells)
    outline(context, { x: x + inset, y: y + inset, width: side, height: side }, name, pixels);
}

/** Draws RGBA pixels over a box of cells. */
export function drawPixels(context: Context, image: ImageData, box: Bounds): void {
  const source = new OffscreenCanvas(image.width, image.height);
  source.getContext("2d")?.putImageData(image, 0, 0);
  // Smoothing blurs large cells, but without it small ones are of uneven sizes.
  context.imageSmoothingEnabled = (context.getTransform().a * box.width) / image.width < 2;
  context.drawImage(source, box.x, box.y, box.width, box.height);
}
