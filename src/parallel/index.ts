export { type ParallelOptions, solveDiffusion } from "./solve.js";
