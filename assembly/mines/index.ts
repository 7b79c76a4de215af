export { freeMemory } from "../memory";
export { annotateRows, countRows } from "./count";
