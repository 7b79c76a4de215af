export type { DirectionName } from "../core/directions.js";
export type { Engine, EngineOptions } from "../core/engine.js";
export type { Bounds, Point } from "../core/geometry.js";
export type { Diffusion, SettleOptions } from "../diffusion/diffusion.js";
export { type Explanation, explain, type Move, proposals } from "../diffusion/explain/explain.js";
export { formatExplanation } from "../diffusion/explain/report.js";
export type { DiffusionSource } from "../diffusion/explain/source.js";
export {
  drawGif,
  drawPng,
  type GifOptions,
  type PictureOptions,
  type PngOptions,
} from "../diffusion/pictures/pictures.js";
export type { AnnotateOptions } from "../mines/symbols.js";
export type { GridInput } from "../text/bytes.js";
export { type Check, type CheckOptions, check } from "./diffusion/check.js";
export type { Answer, Comparison } from "./diffusion/compare/compare.js";
export type { Difference } from "./diffusion/compare/difference.js";
export { formatCheck } from "./diffusion/report.js";
export type { DiffusionVerdict } from "./diffusion/running/verdict.js";
export type { CannotTell } from "./judge/cannot-tell.js";
export type { Failure } from "./judge/puzzle.js";
export type { Certainty, Mistake } from "./judge/search/catalogue.js";
export type { Verdict } from "./judge/verdict.js";
export { checkMines, type MinesCheck } from "./mines/check.js";
export type { MinesComparison } from "./mines/compare.js";
export { formatMinesCheck } from "./mines/report.js";
export type { MinesVerdict } from "./mines/running/verdict.js";
export {
  type DiffusionTestOptions,
  type MinesTestOptions,
  type Reported,
  type TestOptions,
  testDiffusion,
  testMines,
} from "./test.js";
