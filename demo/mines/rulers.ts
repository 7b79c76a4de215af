// The numbers of a board's rows and columns. They stay at the canvas's edge when the board runs off it.

import type { Point } from "../../src/core/geometry.js";
import { overlap } from "../canvas/boxes.js";
import type { Context } from "../canvas/draw.js";
import { colour } from "../canvas/theme.js";
import type { Viewport } from "../canvas/viewport.js";
import type { Tiles } from "./tiles.js";

/** The pixels that a fitted board leaves around itself for them. */
export const RULER_ROOM = 20;
const FONT = "10px system-ui, sans-serif";
const [DIGIT_WIDTH, LINE_HEIGHT] = [6.5, 14];

/** The least of 1, 2, 5, 10, 20, … that is at least `cells`. */
function roundUp(cells: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, cells)));
  return power * ([1, 2, 5].find((step) => step * power >= cells) ?? 10);
}

const textWidth = (cells: number) => DIGIT_WIDTH * String(cells - 1).length + 3;
const thicknessOf = ({ height }: Tiles): Point => ({ x: textWidth(height) + 2, y: LINE_HEIGHT });

/** Any cell that lies this near to the canvas's top or left is hidden by a ruler. */
export function isUnderRulers(pixel: Point, tiles: Tiles): boolean {
  const thickness = thicknessOf(tiles);
  return pixel.x < thickness.x || pixel.y < thickness.y;
}

export function paintRulers(context: Context, viewport: Viewport, tiles: Tiles): void {
  const { width, height } = tiles;
  const area = overlap({ x: 0, y: 0, width, height }, viewport.visible);
  if (!area) return;
  const { scale, pointed } = viewport;
  const corner = viewport.pixelAt({ x: 0, y: 0 });
  const thickness = thicknessOf(tiles);
  const [left, top] = [Math.max(0, corner.x - thickness.x - 1), Math.max(0, corner.y - thickness.y - 1)];

  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.fillStyle = colour("ground");
  context.fillRect(left, top, corner.x + width * scale - left, thickness.y);
  context.fillRect(left, top, thickness.x, corner.y + height * scale - top);

  for (const [axis, count, room] of [
    ["x", area.width, textWidth(width)],
    ["y", area.height, LINE_HEIGHT - 3],
  ] as const) {
    const every = roundUp(room / scale);
    const own = pointed?.[axis];
    for (let index = area[axis]; index < area[axis] + count; index++) {
      // The pointed cell's number takes the place of any that it would touch.
      const isCrowded = own !== undefined && Math.abs(index - own) * scale < room;
      if (index !== own && (index % every !== 0 || isCrowded)) continue;
      const along = corner[axis] + (index + 0.5) * scale;
      if (along < (axis === "x" ? left + thickness.x : top + thickness.y)) continue;
      context.font = index === own ? `bold ${FONT}` : FONT;
      context.fillStyle = colour(index === own ? "accent" : "muted");
      if (axis === "x") context.fillText(String(index), along, top + thickness.y / 2);
      else context.fillText(String(index), left + thickness.x / 2, along + 1);
    }
  }
}
