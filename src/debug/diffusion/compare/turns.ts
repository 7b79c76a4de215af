// A program may keep the row first, or let y grow north, and so draw every picture turned or mirrored.

import type { Diffusion } from "../../../diffusion/diffusion.js";
import { lookUp, rightRun } from "../look-up.js";
import { type Picture, pictureOf } from "../picture.js";

interface Turn {
  /** As in "It is round 3 mirrored". */
  name: string;
  undo(x: number, y: number): [x: number, y: number];
}

const TURNS: readonly Turn[] = [
  { name: "with the row first, or x and y swapped", undo: (x, y) => [y, x] },
  { name: "mirrored top to bottom, as when y grows north", undo: (x, y) => [x, -y] },
  { name: "mirrored left to right", undo: (x, y) => [-x, y] },
  { name: "turned by half a turn", undo: (x, y) => [-x, -y] },
  { name: "turned by a quarter, anticlockwise", undo: (x, y) => [-y, x] },
  { name: "turned by a quarter, clockwise", undo: (x, y) => [y, -x] },
  { name: "with the row first, and turned by half a turn", undo: (x, y) => [-y, -x] },
];

function setUpright({ xy }: Picture, { undo }: Turn): Picture {
  const upright = new Int32Array(xy.length);
  for (let at = 0; at < xy.length; at += 2) [upright[at], upright[at + 1]] = undo(xy[at], xy[at + 1]);
  return pictureOf(upright);
}

/** The turn in which a picture shows the right one, if there is any. */
export function turnBetween(picture: Picture, right: Picture): Turn | undefined {
  return TURNS.find((turn) => setUpright(picture, turn).key === right.key);
}

/**
 * Looks the pictures up as they are drawn or, if they then stay right for longer, all turned in one way. A turn that
 * leaves the input as it is cannot be told from a mistake. If it makes them all right, it is given as `symmetry`.
 */
export function findTurn(drawn: Picture[], start: Diffusion) {
  const roundsOf = (pictures: Picture[]) => {
    const end = pictures.findIndex(({ count }) => count !== start.count);
    return lookUp(end < 0 ? pictures : pictures.slice(0, end), rightRun(start));
  };
  const input = pictureOf(start.positions());
  let best: { turn?: Turn; upright: Picture[]; rounds: number[] } = { upright: drawn, rounds: roundsOf(drawn) };
  let symmetry: Turn | undefined;
  for (const turn of TURNS) {
    if (best.rounds.length === drawn.length || roundsOf([setUpright(drawn[0], turn)]).length === 0) continue;
    const upright = drawn.map((picture) => setUpright(picture, turn));
    const rounds = roundsOf(upright);
    if (rounds.length <= best.rounds.length) continue;
    if (setUpright(input, turn).key !== input.key) best = { turn, upright, rounds };
    else if (rounds.length === drawn.length) symmetry ??= turn;
  }
  return { ...best, symmetry };
}
