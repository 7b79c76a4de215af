export { type Check, check } from "./check.js";
export { type Explanation, explain, formatExplanation, type Move, proposals } from "./explain/explain.js";
export { drawGif, drawPng } from "./pictures/pictures.js";
export { formatCheck } from "./report/check.js";
