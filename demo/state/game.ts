import { Game } from "moorefield/game";
import * as v from "valibot";
import { attempt } from "../work/problem.js";

const move = v.tuple([v.picklist(["reveal", "toggleFlag", "chord", "flagAround"]), v.number(), v.number()]);

/** A game as a document. A field may be added, with a default, but what one means never changes. */
export const gameSchema = v.object({
  /** The game's own save, which has a version of its own. */
  text: v.pipe(
    v.string(),
    v.check((text) => !attempt(() => Game.fromJSON(text)).problem),
  ),
  seconds: v.optional(v.pipe(v.number(), v.minValue(0)), 0),
  isHelped: v.optional(v.boolean(), false),
  isReplay: v.optional(v.boolean(), false),
  /** Which of the save's moves the solver made. */
  solverMoves: v.optional(v.array(v.number()), []),
  /** The losing lines of play that were undone. */
  losses: v.optional(v.array(v.object({ moves: v.array(move), isSolvers: v.boolean() })), []),
});
