// Elves that vanish, or never wake.

import { BLOCKED, LONE, LOST, MOVED } from "../replay/rule.js";
import type { DiffusionMistake } from "./solution.js";

const OUTCOME_SETS: [who: string, outcomes: number, vanishesOneIn: number, sleepsOneIn: number][] = [
  ["loses a collision", LOST, 150, 4000],
  ["has no neighbour", LONE, 300, 150],
  ["is blocked in every direction", BLOCKED, 150, 2000],
  ["proposes nothing", LONE | BLOCKED, 400, 2000],
  ["has a neighbour but cannot move", BLOCKED | LOST, 1000, 4000],
  ["has no neighbour or loses a collision", LONE | LOST, 4000, 8000],
  ["does not move", LONE | BLOCKED | LOST, 600, 2000],
  ["moves", MOVED, 4000, 8000],
];

export function elves(): DiffusionMistake[] {
  return OUTCOME_SETS.flatMap(([who, outcomes, vanishesOneIn, sleepsOneIn]) => [
    {
      id: "elves-vanish",
      advice: `An elf that ${who} vanishes. Carry every elf into the next round: their number never changes.`,
      oneIn: vanishesOneIn,
      change: { vanishes: outcomes },
    },
    {
      id: "elves-never-wake",
      advice: `Once an elf ${who}, it sleeps for good and never moves again. Ask every elf in every round, since others may come near.`,
      oneIn: sleepsOneIn,
      change: { sleeps: outcomes },
    },
  ]);
}
