export type { Bounds } from "./diffusion/bitmap.js";
export { Diffusion, solveDiffusion } from "./diffusion/diffusion.js";
export type { Engine } from "./engine.js";
export { InputError, LimitError } from "./errors.js";
export { annotate } from "./mines/annotate.js";
export { countMines } from "./mines/count.js";
export { annotateFields } from "./mines/fields.js";
export type { AnnotateOptions } from "./mines/symbols.js";
export type { GridInput } from "./text/bytes.js";
