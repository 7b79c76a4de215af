import type { Bounds } from "../../../core/geometry.js";

/** The fewest cells between the inner box and the outer one's edge. Negative if it sticks out. */
export function clearance(outer: Bounds, { x, y, width, height }: Bounds): number {
  return Math.min(x - outer.x, y - outer.y, outer.x + outer.width - x - width, outer.y + outer.height - y - height);
}

/** Brings a coordinate into the `size` cells from `first` on, as if their ends were joined. */
export function wrapInto(value: number, first: number, size: number): number {
  return first + ((((value - first) % size) + size) % size);
}
