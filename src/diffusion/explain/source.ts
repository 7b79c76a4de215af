import { checkInteger } from "../../core/arguments.js";
import { checkInput, type GridInput } from "../../text/bytes.js";
import { Diffusion } from "../diffusion.js";

/** A puzzle input, or elves that have already played some rounds. Those are left as they are. */
export type DiffusionSource = GridInput | Diffusion;

/** A copy of the elves after `round` rounds in all. The default is the rounds that they have played. */
export function elvesAfter(source: DiffusionSource, round?: number): Diffusion {
  const elves = source instanceof Diffusion ? source.clone() : Diffusion.from(checkInput(source, "source"));
  return round === undefined ? elves : elves.step(checkInteger("round", round, elves.round) - elves.round);
}
