export type { Certainty, Mistake } from "./certainty.js";
export { type Check, check } from "./check.js";
export { checkMines, type MinesCheck } from "./check-mines.js";
export { type Explanation, explain, type Move, proposals } from "./explain/explain.js";
export { drawGif, drawPng } from "./pictures/pictures.js";
export { formatCheck } from "./report/check.js";
export { formatExplanation } from "./report/explanation.js";
export { formatMinesCheck } from "./report/mines.js";
export { testDiffusion, testMines } from "./test.js";
