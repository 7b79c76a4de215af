import { boundsOf } from "../../core/geometry.js";
import type { Frame } from "../evidence.js";

/** Whether a frame shows these elves, at any offset. */
export function shows({ positions, bounds }: Frame, xy: Int32Array | undefined): boolean {
  if (xy?.length !== positions.length) return false;
  const box = boundsOf(xy);
  if (box.width !== bounds.width || box.height !== bounds.height) return false;
  const cellsOf = (elves: Int32Array, { x, y, width }: typeof box) =>
    Float64Array.from(
      { length: elves.length / 2 },
      (_, elf) => (elves[2 * elf + 1] - y) * width + elves[2 * elf] - x,
    ).sort();
  const shown = cellsOf(positions, bounds);
  return cellsOf(xy, box).every((cell, index) => cell === shown[index]);
}
