// What the player has chosen. Each is stored under its name.

import * as v from "valibot";
import { setting } from "../../state/settings.js";

/** The next game's sizes, as they were typed. */
export const nextWidth = setting("nextWidth", v.string(), "9");
export const nextHeight = setting("nextHeight", v.string(), "9");
export const nextMines = setting("nextMines", v.string(), "10");
export const nextNoGuess = setting("nextNoGuess", v.boolean(), false);
export const nextGrade = setting("nextGrade", v.picklist(["any", "easy", "medium", "hard"]), "any");

export const tapFlags = setting("tapFlags", v.boolean(), false);
/** Whether a click on a number flags its hidden neighbours, when they can only be mines. */
export const flagsAround = setting("flagsAround", v.boolean(), true);
export const showsHeatMap = setting("showsHeatMap", v.boolean(), false);
