// All that a person has put into the page, and how it is stored. What is stored is kept for years: a name
// may be added, but what one means never changes. docs/demo.md gives the format.

import { Game } from "moorefield/game";
import * as v from "valibot";
import { FIRST_PRESET, PRESETS, SAMPLE_BOARD, SAMPLE_POSITION } from "./samples.js";
import type { Store } from "./storage.js";
import { type Steps, shorten, Undoable } from "./undoable.js";

/** The characters of undo, and again of redo, that are stored for each text. A browser has room for about 5 million. */
const MAX_STORED_LENGTH = 200_000;

const whole = v.pipe(v.number(), v.safeInteger());
const count = v.pipe(whole, v.minValue(0));

const textStep = v.object({
  text: v.string(),
  /** The name of the sample that the page filled in, or "link", while the text is untouched. A paste replaces it. */
  sample: v.nullable(v.string()),
});

const puzzleStep = v.object({
  ...textStep.entries,
  /** The rounds played. */
  round: count,
  /** For a drawing: where its first cell lies on the canvas. Drawing to the north or west moves it. */
  origin: v.nullable(v.object({ x: whole, y: whole })),
  /** The entry of the browser's history in which it was shown. */
  visit: v.nullable(v.string()),
});

const gameStep = v.object({
  /** The game's own save, which has a version of its own. */
  text: v.pipe(
    v.string(),
    v.check((text) => Game.fromJSON(text) instanceof Game),
  ),
  seconds: count,
  isHelped: v.boolean(),
});

export type TextStep = v.InferOutput<typeof textStep>;

export function openState(store: Store) {
  function undoable<Step extends { text: string }>(
    name: string,
    step: v.GenericSchema<Step>,
    blank: NoInfer<Step>,
    first: Partial<NoInfer<Step>> = {},
  ): Undoable<Step> {
    const schema = v.object({ past: v.array(step), present: step, future: v.array(step) });
    const initial = { past: [], present: { ...blank, ...first }, future: [] };
    const stored = (steps: Steps<Step>) => shorten(steps, MAX_STORED_LENGTH);
    return new Undoable(store.keep(name, schema as v.GenericSchema<Steps<Step>>, initial, stored), blank);
  }
  const box = (name: string, sample?: string) =>
    undoable(name, textStep, { text: "", sample: null }, sample ? { text: sample, sample: name } : {});
  /** A control's text, as it was typed. */
  const typed = (name: string, initial = "") => store.keep(name, v.string(), initial);
  const tick = (name: string) => store.keep(name, v.boolean(), false);

  return {
    view: store.keep("view", v.picklist(["diffusion", "minesweeper", "benchmark"]), "diffusion"),
    mode: store.keep("mode", v.picklist(["count", "play", "analyse"]), "count"),

    puzzle: undoable(
      "puzzle",
      puzzleStep,
      { text: "", sample: null, round: 0, origin: null, visit: null },
      { text: PRESETS[FIRST_PRESET](), sample: FIRST_PRESET },
    ),
    ownPart1: typed("ownPart1"),
    ownPart2: typed("ownPart2"),
    dump: box("dump"),

    board: box("board", SAMPLE_BOARD),
    mineSymbol: typed("mineSymbol"),
    emptySymbol: typed("emptySymbol"),
    zeroSymbol: typed("zeroSymbol"),
    ownOutput: box("ownOutput"),

    game: undoable(
      "game",
      gameStep,
      { text: "", seconds: 0, isHelped: false },
      { text: JSON.stringify(new Game({ width: 9, height: 9, mines: 10 })) },
    ),
    nextWidth: typed("nextWidth", "9"),
    nextHeight: typed("nextHeight", "9"),
    nextMines: typed("nextMines", "10"),
    nextNoGuess: tick("nextNoGuess"),
    tapFlags: tick("tapFlags"),
    showsHeatMap: tick("showsHeatMap"),

    position: box("position", SAMPLE_POSITION),
    positionMines: typed("positionMines"),
  };
}
