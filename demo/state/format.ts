// All that a person has put into the page, and how it is stored. What is stored is kept for years: a name
// may be added, but what one means never changes. docs/demo.md gives the format.

import { Game } from "moorefield/game";
import * as v from "valibot";
import { attempt } from "../work/problem.js";
import { FIRST_PRESET, PRESETS, SAMPLE_BOARD, SAMPLE_POSITION } from "./samples.js";
import { type Steps, shorten, Undoable } from "./undoable.js";
import { V1 } from "./v1.js";
import { type Field, type Host, Work } from "./work.js";

const whole = v.pipe(v.number(), v.safeInteger());
const typedText = v.optional(v.string(), "");

const textStep = v.object({
  text: v.string(),
  /** The name of the sample that the page filled in, or "link", while the text is untouched. */
  sample: v.nullable(v.string()),
});

/** An id of the share link that the input came from, edited or not. A dump is shown only beside its own link's input. */
const link = v.optional(v.nullable(v.string()), null);

const puzzleStep = v.object({
  ...textStep.entries,
  /** The rounds played. */
  round: v.pipe(whole, v.minValue(0)),
  /** For a drawing: where its first cell lies on the canvas. Drawing to the north or west moves it. */
  origin: v.nullable(v.object({ x: whole, y: whole })),
  /** The entries of the browser's history in which it was shown. */
  visits: v.array(v.string()),
  link,
  /** The person's own answers. */
  part1: typedText,
  part2: typedText,
});

const gameStep = v.object({
  /** The game's own save, which has a version of its own. */
  text: v.pipe(
    v.string(),
    v.check((text) => !attempt(() => Game.fromJSON(text)).problem),
  ),
  seconds: v.pipe(v.number(), v.minValue(0)),
  isHelped: v.boolean(),
});

const positionStep = v.object({
  ...textStep.entries,
  /** The total of mines, and the size of board, such as "9×9", that it was typed for. */
  mines: typedText,
  size: typedText,
  /** The characters of the text. */
  hidden: typedText,
  zero: typedText,
  flag: typedText,
});

export type TextStep = v.InferOutput<typeof textStep>;

function steps<Step extends { text: string }>(step: v.GenericSchema<unknown, Step>, first: object): Field<Steps<Step>> {
  const schema = v.object({ past: v.array(step), present: step, future: v.array(step) });
  const initial = { past: [], present: v.parse(step, { text: "", sample: null, ...first }), future: [] };
  return { schema: schema as v.GenericSchema<unknown, Steps<Step>>, initial, shorten };
}

/** A control's text, as it was typed. */
const typed = (initial = ""): Field<string> => ({ schema: v.string(), initial });
const tick: Field<boolean> = { schema: v.boolean(), initial: false };
const choice = <const Option extends string>(...options: Option[]): Field<Option> => ({
  schema: v.picklist(options),
  initial: options[0],
});

export function openState(host: Host) {
  const newPuzzle = { sample: null, round: 0, origin: null, visits: [] };
  const puzzleSteps = steps(puzzleStep, { ...newPuzzle, text: PRESETS[FIRST_PRESET](), sample: FIRST_PRESET });
  const positionSteps = steps(positionStep, { text: SAMPLE_POSITION, sample: "position" });
  const newGame = { seconds: 0, isHelped: false };
  const firstGame = JSON.stringify(new Game({ width: 9, height: 9, mines: 10 }));

  const works = {
    diffusion: new Work(host, {
      name: "diffusion",
      title: "Diffusion",
      fields: { puzzle: puzzleSteps, dump: steps(v.object({ ...textStep.entries, link }), {}) },
      v1: V1.diffusion(puzzleSteps.initial),
    }),
    count: new Work(host, {
      name: "count",
      title: "Count a board",
      fields: {
        board: steps(textStep, { text: SAMPLE_BOARD, sample: "board" }),
        mineSymbol: typed(),
        emptySymbol: typed(),
        zeroSymbol: typed(),
        ownOutput: steps(textStep, {}),
      },
      v1: V1.count,
    }),
    play: new Work(host, {
      name: "play",
      title: "Play a game",
      fields: { game: steps(gameStep, { ...newGame, text: firstGame }) },
      v1: V1.play,
    }),
    analyse: new Work(host, {
      name: "analyse",
      title: "Analyse",
      fields: { position: positionSteps },
      v1: V1.analyse(positionSteps.initial),
    }),
    tabs: new Work(host, {
      name: "tabs",
      fields: { view: choice("diffusion", "minesweeper", "benchmark"), mode: choice("count", "play", "analyse") },
      v1: V1.tabs,
    }),
    settings: new Work(host, {
      name: "settings",
      fields: {
        nextWidth: typed("9"),
        nextHeight: typed("9"),
        nextMines: typed("10"),
        nextNoGuess: tick,
        nextGrade: choice("any", "easy", "medium", "hard"),
        tapFlags: tick,
        showsHeatMap: tick,
      },
      v1: V1.settings,
    }),
  };

  const ownText = { sample: null };
  const puzzle = new Undoable(works.diffusion.signals.puzzle, newPuzzle);
  return {
    works,
    ...works.tabs.signals,
    ...works.settings.signals,
    ...works.count.signals,
    puzzle,
    ownPart1: puzzle.part("part1"),
    ownPart2: puzzle.part("part2"),
    dump: new Undoable(works.diffusion.signals.dump, ownText),
    board: new Undoable(works.count.signals.board, ownText),
    ownOutput: new Undoable(works.count.signals.ownOutput, ownText),
    game: new Undoable(works.play.signals.game, newGame),
    position: new Undoable(works.analyse.signals.position, ownText),
  };
}

export type State = ReturnType<typeof openState>;
