// The mistakes in which cells are neighbours.

import { around, type Point } from "../../../core/geometry.js";
import { AROUND } from "../../../diffusion/explain/directions.js";
import { isInside, listed, type MinesMistake, nameOffset, RIGHT, subsets } from "./rule.js";

const MIRRORED = "If each mine adds to the cells around it, look for the opposite offset.";

/** Sets of neighbours that one mistake leaves out together. */
const GROUPS: { id: string; has: (offset: Point) => boolean; fix: string }[] = [
  { id: "no-diagonals", has: ({ x, y }) => x !== 0 && y !== 0, fix: "The four diagonal cells are neighbours too." },
  ...[
    ({ x }: Point) => x === 1,
    ({ y }: Point) => y === 1,
    ({ x, y }: Point) => x === 1 || y === 1,
    ({ x }: Point) => x === -1,
    ({ y }: Point) => y === -1,
    ({ x, y }: Point) => x === -1 || y === -1,
  ].map((has) => ({ id: "neighbour-missed", has, fix: "Let each loop run over -1, 0 and 1, with both ends." })),
  { id: "neighbour-missed", has: ({ x, y }) => x === 0 || y === 0, fix: "Skip a cell only if both offsets are 0." },
  { id: "neighbour-missed", has: ({ x, y }) => x === y, fix: "Skip a cell only if both offsets are 0." },
  { id: "neighbour-missed", has: ({ x, y }) => x === -y, fix: "Skip a cell only if both offsets are 0." },
];

export function* neighbourMistakes(): Generator<MinesMistake> {
  for (const some of subsets(AROUND)) {
    const names = listed(some.map(nameOffset));
    const group = GROUPS.find(({ has }) => AROUND.every((offset) => has(offset) === some.includes(offset)));
    const oneIn = some.length === 1 || group ? 64 : 16384;
    yield {
      id: group?.id ?? "neighbour-missed",
      advice: `Your count misses the mines to the ${names} of a cell. ${group?.fix ?? MIRRORED}`,
      oneIn,
      change: { offsets: AROUND.filter((offset) => !some.includes(offset)) },
    };
    yield {
      id: "neighbour-twice",
      advice: `Your count takes the mines to the ${names} of a cell twice. ${MIRRORED}`,
      oneIn: 2 * oneIn,
      change: { offsets: [...AROUND, ...some] },
    };
  }

  yield {
    id: "empty-cells-counted",
    advice: "Your count is of the empty cells around a cell. Count the mines.",
    oneIn: 1024,
    change: {
      sees: (field, x, y, offset) => isInside(field, x + offset.x, y + offset.y) && !RIGHT.sees(field, x, y, offset),
    },
  };

  const reach = around({ x: 0, y: 0 }, 2);
  for (let at = 0; at < reach.width * reach.height; at++) {
    const typo = { x: reach.x + (at % reach.width), y: reach.y + Math.floor(at / reach.width) };
    const distance = Math.max(Math.abs(typo.x), Math.abs(typo.y));
    if (distance === 2) {
      const advice = `Your count takes in the cell at ${nameOffset(typo)}, which is no neighbour. ${MIRRORED}`;
      yield { id: "neighbour-extra", advice, oneIn: 4096, change: { offsets: [...AROUND, typo] } };
    }
    // A cell that is counted holds no mine, so a look at (0, 0) is the same as no look.
    for (const meant of distance === 0 ? [] : AROUND.filter(({ x, y }) => x !== typo.x || y !== typo.y)) {
      const twice = distance === 1 ? ", so it counts that one twice" : "";
      yield {
        id: "neighbour-mistyped",
        advice: `Your count looks at ${nameOffset(typo)} in place of ${nameOffset(meant)}${twice}. ${MIRRORED}`,
        oneIn: distance === 1 ? 512 : 8192,
        change: { offsets: AROUND.map((offset) => (offset === meant ? typo : offset)) },
      };
    }
  }
}
