export { type Check, check } from "./diffusion/check.js";
export { type Explanation, explain, type Move, proposals } from "./diffusion/explain/explain.js";
export { formatExplanation } from "./diffusion/explain/report.js";
export { formatCheck } from "./diffusion/report.js";
export type { Certainty, Mistake } from "./judge/search/certainty.js";
export { checkMines, type MinesCheck } from "./mines/check.js";
export { formatMinesCheck } from "./mines/report.js";
export { drawGif, drawPng } from "./pictures/pictures.js";
export { testDiffusion, testMines } from "./test.js";
