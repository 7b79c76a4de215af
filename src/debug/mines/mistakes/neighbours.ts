// The mistakes in which cells are neighbours.

import { AROUND, compassName } from "../../../core/directions.js";
import { type Point, showPoint } from "../../../core/geometry.js";
import { listed } from "../../../core/words.js";
import { isInside, type MinesMistake, mistake, RIGHT } from "./rule.js";

const MIRRORED = "If each mine adds to the cells around it, look for the opposite offset.";
const BOTH_ENDS = "Let each loop run over -1, 0 and 1, with both ends.";
const BOTH_ZERO = "Skip a cell only if both offsets are 0.";

/** The neighbours that one mistake leaves out together, and its fix. */
const GROUPS: [has: (offset: Point) => boolean, fix: string, id?: string][] = [
  [({ x, y }) => x !== 0 && y !== 0, "The four diagonal cells are neighbours too.", "no-diagonals"],
  ...AROUND.map((one): (typeof GROUPS)[0] => [(offset) => offset === one, MIRRORED]),
  ...[1, -1].flatMap((end): typeof GROUPS => [
    [({ x }) => x === end, BOTH_ENDS],
    [({ y }) => y === end, BOTH_ENDS],
    [({ x, y }) => x === end || y === end, BOTH_ENDS],
    [({ x, y }) => x === end * y, BOTH_ZERO],
  ]),
  [({ x, y }) => x === 0 || y === 0, BOTH_ZERO],
];

export function* neighbourMistakes(): Generator<MinesMistake> {
  const name = (offset: Point) => `${compassName(offset)} ${showPoint(offset)}`;
  for (const [has, fix, id = "neighbour-missed"] of GROUPS) {
    const some = AROUND.filter(has);
    const mines = `the mines to the ${listed(some.map(name))} of a cell`;
    yield mistake(id, `Your count misses ${mines}. ${fix}`, { offsets: AROUND.filter((it) => !has(it)) }, true);
    yield mistake("neighbour-twice", `Your count takes ${mines} twice. ${MIRRORED}`, { offsets: [...AROUND, ...some] });
  }
  for (const meant of AROUND) {
    for (const typo of AROUND.filter((offset) => offset !== meant)) {
      const advice = `Your count looks at ${name(typo)} in place of ${name(meant)}, so it counts that one twice. ${MIRRORED}`;
      yield mistake("neighbour-mistyped", advice, { offsets: AROUND.map((it) => (it === meant ? typo : it)) });
    }
  }
  yield mistake("empty-cells-counted", "Your count is of the empty cells around a cell. Count the mines.", {
    sees: (field, x, y, offset) => isInside(field, x + offset.x, y + offset.y) && !RIGHT.sees(field, x, y, offset),
  });
}
