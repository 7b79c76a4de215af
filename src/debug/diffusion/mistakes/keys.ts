// Keys and indices that take two cells for one.

import { fromPoints, toPoints } from "../../../core/geometry.js";
import { wrapInto } from "../replay/ground.js";
import type { Key, Rule } from "../replay/rule.js";
import type { DiffusionMistake } from "./solution.js";

/** The elves of a real input spread over about 140 cells, so a larger factor does no harm. */
const LARGEST_FACTOR = 128;

function mistake(formula: string, oneIn: number, key: Key): DiffusionMistake {
  const advice = `Different cells collide on one key or index, as with ${formula}, so elves see neighbours that are not there. Use a key that is unique for any x and y, negative ones too, such as the pair (x, y).`;
  return { id: "keys-collide", advice, oneIn, change: { key } };
}

const upTo = (last: number, first = 1) => Array.from({ length: last - first + 1 }, (_, index) => first + index);
const isRound = (number: number) => number % 10 === 0 || (number & (number - 1)) === 0;

/** Mistakes that are rarer than this are not tried for a program that keeps its elves in a map. */
const RAREST_IN_MAP = 8000;

export function keys(): DiffusionMistake[] {
  return formulas().flatMap((listed) => (listed.oneIn > RAREST_IN_MAP ? listed : [listed, inMap(listed)]));
}

/** A map from keys to elves loses some as it reads the input: of those that share a key, the last one stays. */
function inMap(listed: DiffusionMistake): DiffusionMistake {
  const key = listed.change?.key as Key;
  const reads: Rule["reads"] = (xy, input) => {
    const last = new Map(toPoints(xy).map((elf) => [key(elf.x, elf.y, input), elf]));
    return Int32Array.from(fromPoints([...last.values()]));
  };
  return { ...listed, oneIn: 4 * listed.oneIn, change: { key, reads } };
}

function formulas(): DiffusionMistake[] {
  return [
    mistake("x and y joined with no separator, where 1, 11 is the same as 11, 1", 200, (x, y) => `${x}${y}`),
    mistake("y and x joined with no separator, where 1, 11 is the same as 11, 1", 400, (x, y) => `${y}${x}`),
    mistake("x + y", 2000, (x, y) => x + y),
    mistake("x - y", 8000, (x, y) => x - y),
    mistake("x * y", 4000, (x, y) => x * y),
    mistake("x ^ y", 4000, (x, y) => x ^ y),
    mistake("coordinates that lose their minus sign", 2000, (x, y) => Math.abs(y) * 2 ** 15 + Math.abs(x)),
    mistake("y << 16 | x, where a negative x overwrites y", 600, (x, y) => (y << 16) | x),
    mistake("x << 16 | y, where a negative y overwrites x", 600, (x, y) => (x << 16) | y),
    ...bySize(),
    ...upTo(LARGEST_FACTOR, 2).flatMap((factor) => {
      const oneIn = isRound(factor) ? 4000 : 40_000;
      return [
        mistake(`y * ${factor} + x`, oneIn, (x, y) => y * factor + x),
        mistake(`x * ${factor} + y`, oneIn, (x, y) => x * factor + y),
      ];
    }),
    ...upTo(LARGEST_FACTOR, 4)
      .filter((size) => size <= 64 || isRound(size))
      .map((size) =>
        mistake(
          `x and y that wrap at ${size}`,
          isRound(size) ? 8000 : 80_000,
          (x, y) => wrapInto(y, 0, size) * size + wrapInto(x, 0, size),
        ),
      ),
  ];
}

/** An index made for the input's rectangle, perhaps with a margin. */
function bySize(): DiffusionMistake[] {
  const byOwnSize = upTo(20, -1).flatMap((more) => {
    const plus = (size: string) => (more === 0 ? size : `(${size} ${more < 0 ? "-" : "+"} ${Math.abs(more)})`);
    const oneIn = more === 0 ? 200 : more <= 2 || more % 10 === 0 ? 3000 : 20_000;
    return [
      mistake(`y * ${plus("width")} + x for the input's width`, oneIn, (x, y, { width }) => y * (width + more) + x),
      mistake(
        `x * ${plus("height")} + y for the input's height`,
        2 * oneIn,
        (x, y, { height }) => x * (height + more) + y,
      ),
    ];
  });
  return [
    ...byOwnSize,
    mistake("y * height + x for the input's height", 4000, (x, y, { height }) => y * height + x),
    mistake("x * width + y for the input's width", 4000, (x, y, { width }) => x * width + y),
  ];
}
