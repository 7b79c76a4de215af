// Reads version 1 of the storage, which kept each value under a key of its own.

import { readPosition } from "moorefield/game";
import * as v from "valibot";
import { attempt } from "../work/problem.js";

type Values = Record<string, unknown>;

const step = v.looseObject({ text: v.string() });
const stepsSchema = v.object({ past: v.array(step), present: step, future: v.array(step) });

/** Adds to every undo step. What is damaged is passed on, to be reported with any other damage. */
function extend(steps: unknown, more: (step: Values, present: { text: string }) => Values): unknown {
  if (!v.is(stepsSchema, steps)) return steps;
  const add = (one: Values) => ({ ...one, ...more(one, steps.present) });
  return { past: steps.past.map(add), present: add(steps.present), future: steps.future.map(add) };
}

const asText = (value: unknown) => (typeof value === "string" ? value : "");

/** For each piece of work, its keys and what has moved since. `first` stands in for a text that was never stored. */
export const V1 = {
  diffusion: (first: unknown) => ({
    names: ["puzzle", "ownPart1", "ownPart2", "dump"],
    upgrade: ({ puzzle = first, ownPart1, ownPart2, dump }: Values) => ({
      puzzle: extend(puzzle, ({ visit }) => ({
        visits: visit ? [visit] : [],
        part1: asText(ownPart1),
        part2: asText(ownPart2),
      })),
      dump,
    }),
  }),
  count: { names: ["board", "mineSymbol", "emptySymbol", "zeroSymbol", "ownOutput"] },
  play: { names: ["game"] },
  analyse: (first: unknown) => ({
    names: ["position", "positionMines"],
    upgrade: ({ position = first, positionMines }: Values) => ({
      position: extend(position, (_, { text }) => {
        const read = attempt(() => readPosition(text)).value;
        return { mines: asText(positionMines), size: read ? `${read.width}×${read.height}` : "" };
      }),
    }),
  }),
  tabs: { names: ["view", "mode"] },
  settings: { names: ["nextWidth", "nextHeight", "nextMines", "nextNoGuess", "tapFlags", "showsHeatMap"] },
};
