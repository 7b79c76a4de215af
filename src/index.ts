export type { Engine } from "./core/engine.js";
export { InputError, LimitError } from "./core/errors.js";
export type { Bounds } from "./core/geometry.js";
export { Diffusion, solveDiffusion } from "./diffusion/diffusion.js";
export { annotate } from "./mines/annotate.js";
export { countMines } from "./mines/count.js";
export { annotateFields } from "./mines/fields.js";
export type { AnnotateOptions } from "./mines/symbols.js";
export type { GridInput } from "./text/bytes.js";
