// The diffusion kernels again, over a memory that several threads share.

export { crop } from "../diffusion/crop";
export { CORE_COLUMNS } from "../diffusion/row";
export { playStep } from "../diffusion/step";
export { addWork, isSlabCramped, loadSlab, playSlab, slabBytes, unloadSlab } from "./play";
export { BATCH_ROUNDS } from "./slab";
