// Ground that ends: at the input's edge, or at a margin around it.

import { counted } from "../../../core/words.js";
import { type Key, type Rule, type Wall, wrapInto } from "../replay/rule.js";
import type { DiffusionMistake } from "./solution.js";

/** The elves of a real input spread about 55 cells. */
const MARGINS = [0, 1, 2, 3, 4, 5, 10, 12, 15, 20, 25, 30, 40, 50];
const NO_WALL = 2 ** 28;

export function walls(): DiffusionMistake[] {
  return MARGINS.flatMap(wallsAt);
}

function wallsAt(margin: number): DiffusionMistake[] {
  const leave = `${margin === 0 ? "leave" : `go more than ${counted(margin, "cell")} beyond`} the input's rectangle`;
  const mistake = (id: string, does: string, change: Partial<Rule>): DiffusionMistake => ({
    id,
    advice: `${does}. The ground is endless: keep a set of positions, or grow the grid.`,
    change,
  });
  const wall = (sides: string, effect: Wall["effect"]): Wall => {
    const [north, south, west, east] = [..."NSWE"].map((side) => (sides.includes(side) ? margin : NO_WALL));
    return {
      effect,
      room: ({ width, height }) => ({
        x: -west,
        y: -north,
        width: west + width + east,
        height: north + height + south,
      }),
    };
  };
  const onSides = (sides: string, id: string, where: string) => [
    ...(["blocks", "stops", "crowds"] as const).map((effect) => ({
      ...mistake(id, `Elves cannot ${leave}${where}`, { wall: wall(sides, effect) }),
      isCommon: id === "grid-cannot-grow" && effect !== "crowds",
    })),
    mistake("elves-fall-off", `Elves that ${leave}${where} vanish`, { wall: wall(sides, "removes") }),
    mistake("grid-too-small", `Elves that ${leave}${where} never move again`, { wall: wall(sides, "freezes") }),
  ];
  // Few runs reach a margin on every side, so its advice names no side.
  const closed =
    margin > 0
      ? ["NSWE", "NW"].flatMap((sides) => onSides(sides, "grid-too-small", " on some side"))
      : [
          ...onSides("NSWE", "grid-cannot-grow", ""),
          ...onSides("NW", "grid-too-small", " to the north or west, where x or y would be negative"),
          ...onSides("SE", "grid-too-small", " to the south or east"),
        ];

  const side = (size: number) => size + 2 * margin;
  const key: Key = (x, y, { width, height }) =>
    wrapInto(y, 0, side(height)) * side(width) + wrapInto(x, 0, side(width));
  const comeBack = `Elves that ${leave} come back on the other side, as with a negative index`;
  const seeAcross = `Elves that ${leave} see those on the other side, because the index wraps`;
  return [
    ...closed,
    mistake("grid-wraps", comeBack, { wall: wall("NSWE", "wraps"), key }),
    ...(margin === 0 ? [mistake("grid-wraps", seeAcross, { key })] : []),
  ];
}
