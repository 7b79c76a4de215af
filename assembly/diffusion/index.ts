export { freeMemory } from "../memory";
export { pack, unpack } from "./bitmap";
export { isCramped, isSettled } from "./crowd";
export { gridBytes, layOut } from "./layout";
export { play } from "./play";
export { playRound } from "./round";
