// The solver's two hot jobs. settle.ts makes the easy deductions. The other files count the ways to place the remaining
// mines so that every clue is met: read plan.ts, table.ts, count.ts, merge.ts and weigh.ts in that order.

export { countWays, fewestMines, mostMines, totalExponent, totalWays, totalWeights } from "./count";
export { countCells, fillCells, listClues, readCells, settleCells } from "./settle";
export { weighGroups } from "./weigh";
