export { annotateRows, countRows } from "./count";
