import { boundsOf } from "../../src/core/geometry.js";
import { toBitmap } from "../../src/diffusion/bitmap.js";
import { GridGroup } from "../../src/diffusion/groups/on-grid.js";

/** All the elves on one grid, however far apart they are. */
export function onOneGrid(xy, makeGrid) {
  return new GridGroup(makeGrid, toBitmap(Float64Array.from(xy), boundsOf(xy)), xy.length / 2, 0);
}
