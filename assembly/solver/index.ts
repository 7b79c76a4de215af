// Counts the ways to place mines so that every clue is met. Read plan.ts, table.ts, count.ts and weigh.ts in that order.

export { freeMemory } from "../memory";
export { countWays, fewestMines, mostMines, totalExponent, totalWays, totalWeights } from "./count";
export { weighGroups } from "./weigh";
