export type { Engine } from "./core/engine.js";
export { InputError, LimitError } from "./core/errors.js";
export type { Bounds } from "./core/geometry.js";
export { Diffusion, solveDiffusion } from "./diffusion/diffusion.js";
export { annotate, annotateFields } from "./mines/annotate.js";
export { countMines } from "./mines/count.js";
export { type Board, type Boards, readBoards } from "./mines/read.js";
export type { AnnotateOptions } from "./mines/symbols.js";
export type { GridInput } from "./text/bytes.js";
