import { type Bounds, union } from "../../core/geometry.js";
import { checkTextLength } from "../../core/limits.js";
import type { Diffusion } from "../diffusion.js";

/** The box that holds the elves at each of these rounds, which must rise. */
export function frameFor(start: Diffusion, rounds: Iterable<number>): Bounds {
  const elves = start.clone();
  let frame = elves.bounds;
  for (const round of rounds) {
    frame = union(frame, elves.step(round - elves.round).bounds);
    if (elves.settledAt !== null) break;
  }
  return frame;
}

/** `first`, and then each `every` rounds until `last`, which is always among them. */
export function* roundsBetween(first: number, last: number, every = 1): Generator<number> {
  for (let round = first; round < last; round += every) yield round;
  yield last;
}

/** The start and each round up to `last`, under the puzzle's headings and all in one frame. */
export function* trace(start: Diffusion, last: number): Generator<string> {
  const frame = frameFor(start, roundsBetween(start.round, last));
  checkTextLength((frame.width + 1) * frame.height);
  const elves = start.clone();
  for (const round of roundsBetween(start.round, last)) {
    const { x, y, height } = elves.step(round - elves.round).bounds;
    const rows = String(elves).split("\n");
    const lines = [round === 0 ? "== Initial State ==" : `== End of Round ${round} ==`];
    for (let row = frame.y - y; row < frame.y - y + frame.height; row++) {
      const cells = row >= 0 && row < height ? ".".repeat(x - frame.x) + rows[row] : "";
      lines.push(cells.padEnd(frame.width, "."));
    }
    yield `${lines.join("\n")}\n`;
  }
}
