export { pack, unpack } from "./bitmap";
export { crop } from "./crop";
export { isCramped, isSettled } from "./crowd";
export { BAND_ROWS, gridBytes, layOut } from "./layout";
export { focusedRounds, play } from "./play";
export { CORE_COLUMNS } from "./row";
export { playStep } from "./step";
export { readText } from "./text";
