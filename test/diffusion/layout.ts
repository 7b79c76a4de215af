// Where the wasm engine puts its seams and bands, as the kernels and the engine themselves say.

import binary from "kernels/diffusion";
import { roomAfter, roomBefore } from "../../src/diffusion/engines/grid.js";
import { sharedWorkspace } from "../../src/wasm/workspace.js";

const { kernels } = sharedWorkspace(binary);
export const CORE_COLUMNS = kernels.CORE_COLUMNS.value;
export const BAND_ROWS = kernels.BAND_ROWS.value;

/** The first column, or row, of the grid for a box that starts at 0. */
export const cornerOf = (size) => -roomBefore(size);

/** The smallest size of box whose grid reaches a column or row, and the smallest whose elves do. */
export function sizesThatReach(limit) {
  const smallest = (extent) => Array.from({ length: limit }, (_, size) => size).find((size) => extent(size) >= limit);
  return [smallest((size) => roomBefore(size) + size + roomAfter(size)), smallest((size) => roomBefore(size) + size)];
}
