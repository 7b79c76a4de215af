// Elves that vanish, or never wake.

import { BLOCKED, LONE, LOST } from "../replay/rule.js";
import type { DiffusionMistake } from "./solution.js";

const OUTCOMES = {
  "loses a collision": LOST,
  "has no neighbour": LONE,
  "is blocked in every direction": BLOCKED,
  "proposes nothing": LONE | BLOCKED,
  "has a neighbour but cannot move": BLOCKED | LOST,
  "does not move": LONE | BLOCKED | LOST,
};

export function elves(): DiffusionMistake[] {
  return Object.entries(OUTCOMES).flatMap(([who, outcomes]) => [
    {
      id: "elves-vanish",
      advice: `An elf that ${who} vanishes. Carry every elf into the next round: their number never changes.`,
      change: { vanishes: outcomes },
    },
    {
      id: "elves-never-wake",
      advice: `Once an elf ${who}, it sleeps for good and never moves again. Ask every elf in every round, since others may come near.`,
      change: { sleeps: outcomes },
    },
  ]);
}
