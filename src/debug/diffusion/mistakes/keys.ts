// Keys and indices that take two cells for one.

import { fromPoints, toPoints } from "../../../core/geometry.js";
import type { Key, Rule } from "../replay/rule.js";
import type { DiffusionMistake } from "./solution.js";

/** The elves of a real input spread over about 140 cells, so a larger factor does no harm. */
const FACTORS = [10, 16, 32, 50, 64, 100, 128];

const FORMULAS: [formula: string, key: Key][] = [
  ["x and y joined with no separator, where 1, 11 is the same as 11, 1", (x, y) => `${x}${y}`],
  ["y and x joined with no separator, where 1, 11 is the same as 11, 1", (x, y) => `${y}${x}`],
  ["x + y", (x, y) => x + y],
  ["coordinates that lose their minus sign", (x, y) => Math.abs(y) * 2 ** 15 + Math.abs(x)],
  ["y << 16 | x, where a negative x overwrites y", (x, y) => (y << 16) | x],
  ["x << 16 | y, where a negative y overwrites x", (x, y) => (x << 16) | y],
  ["y * width + x for the input's width", (x, y, { width }) => y * width + x],
  ["x * height + y for the input's height", (x, y, { height }) => x * height + y],
  ...FACTORS.flatMap((factor): [string, Key][] => [
    [`y * ${factor} + x`, (x, y) => y * factor + x],
    [`x * ${factor} + y`, (x, y) => x * factor + y],
  ]),
];

export function keys(): DiffusionMistake[] {
  return FORMULAS.flatMap(([formula, key]) => {
    const advice = `Different cells collide on one key or index, as with ${formula}, so elves see neighbours that are not there. Use a key that is unique for any x and y, negative ones too, such as the pair (x, y).`;
    return [{ key }, { key, reads: intoMap(key) }].map((change) => ({ id: "keys-collide", advice, change }));
  });
}

/** A map from keys to elves loses some as it reads the input: of those that share a key, the last one stays. */
function intoMap(key: Key): Rule["reads"] {
  return (xy, input) => {
    const last = new Map(toPoints(xy).map((elf) => [key(elf.x, elf.y, input), elf]));
    return Int32Array.from(fromPoints([...last.values()]));
  };
}
