// Every slip that a diagnosis tries. To teach it a new family, add a file to this folder and name it here.
// If no parameter of replay/rule.ts can express the family, add one there first.

import type { Slip } from "../diagnose/slip.js";
import { collisions } from "./collisions.js";
import { counting } from "./counting.js";
import { elves } from "./elves.js";
import { keys } from "./keys.js";
import { looks } from "./looks.js";
import { orders } from "./orders.js";
import { ownOrders } from "./own-orders.js";
import { reading } from "./reading.js";
import { walls } from "./walls.js";

export const FAMILIES = { looks, orders, ownOrders, collisions, elves, walls, keys, reading, counting };

let slips: Slip[] | undefined;

export function allSlips(): Slip[] {
  slips ??= Object.values(FAMILIES).flatMap((family) => family());
  return slips;
}
