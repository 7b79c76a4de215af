export { type Check, check } from "./check.js";
export { type Explanation, explain, formatExplanation, type Move, proposals } from "./explain.js";
export { drawGif, drawPng } from "./pictures.js";
export { formatCheck } from "./report.js";
