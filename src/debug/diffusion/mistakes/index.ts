// The catalogue of day 23's mistakes. To add one, list it in its family. If no parameter of replay/rule.ts or
// solution.ts can express it, add one there first.

import type { Catalogue } from "../../judge/search/catalogue.js";
import type { Evidence } from "../evidence.js";
import { collisions } from "./collisions.js";
import { counting } from "./counting.js";
import { elves, reading } from "./elves.js";
import { keys } from "./keys.js";
import { looks } from "./looks.js";
import { orders, ownOrders } from "./orders.js";
import type { DiffusionMistake, Solution } from "./solution.js";
import { trial } from "./trial.js";
import { walls } from "./walls.js";

export const FAMILIES = { counting, orders, ownOrders, collisions, elves, looks, reading, walls, keys };

let all: DiffusionMistake[] | undefined;

export const diffusionMistakes: Catalogue<Evidence, Solution> = {
  mistakes: () => (all ??= Object.values(FAMILIES).flatMap((family) => family())),
  trial,
};
