// Reads the rounds that a person's program printed, in whichever way it printed them:
//
//   lines.ts      text → lines and their headings
//   pictures.ts   lines → frames, in each notation that the first lines suggest. See glyphs.ts, row.ts, assembler.ts.
//   lists.ts      the same for coordinates and moves. See pairs.ts and moves.ts.
//   score.ts      which notation, turned which way, shows most of the right run. See fit.ts.
//
// Only the start of the dump is scored. The rest is read as it is compared, and is never all in memory.

import { InputError } from "../../../core/errors.js";
import { checkInput, type GridInput } from "../../../text/bytes.js";
import { pagesOf } from "../../../text/pages.js";
import { Source } from "../../../text/source.js";
import type { Puzzle } from "../evidence.js";
import { upright } from "./fit.js";
import { type PrintedFrame, withHeadings } from "./frames.js";
import { errorAtLine } from "./lines.js";
import { listNotations } from "./lists.js";
import { pictureNotations } from "./pictures.js";
import { Run } from "./run.js";
import { type Reading, scoreAll } from "./score.js";
import { shapeOf } from "./shape.js";
import { turned, UPRIGHT } from "./turns.js";

export interface Dump {
  /** Reads them afresh, turned upright. */
  frames(): Iterable<PrintedFrame>;
  /** Sentences on how it is read, where that is not plain. */
  notes: string[];
  run: Run;
}

/** Throws an `InputError` that says what could not be read, unless one reading is convincing. */
export function readDump(dump: GridInput, { start }: Puzzle): Dump {
  const run = new Run(start);
  const reading = bestReading(checkInput(dump, "dump"), run);
  const { turn, first } = reading;
  if (turn !== UPRIGHT && shapeOf(turned(start.positions(), turn)).hash === run.shapeAfter(0).hash) {
    throw errorAtLine(
      first.at,
      `the frames fit best when read as ${turn.name}. But this input looks the same that way, so a program that ` +
        "mixes up its directions would print them too. Check an input that is not symmetric.",
    );
  }
  return dumpOf(reading, run);
}

/** As `readDump`, for output that need not hold any frames. There are two or more, and none is in doubt. */
export function findDump(output: GridInput, { start }: Puzzle): Dump | undefined {
  const run = new Run(start);
  try {
    const dump = dumpOf(bestReading(checkInput(output, "output"), run), run);
    let frames = 0;
    for (const { doubt } of dump.frames()) {
      if (doubt) return undefined;
      frames++;
    }
    return frames > 1 ? dump : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function bestReading(dump: string | Uint8Array, run: Run): Reading {
  const [page = new Source("", [])] = pagesOf(dump);
  if (page.text.includes("\0")) throw page.errorAt(page.text.indexOf("\0"), "this is not text.");
  const notations = [...pictureNotations(dump, run.start), ...listNotations(dump, run.start)];
  const readings = scoreAll(notations, run);
  const [best] = readings.filter(({ isConvincing }) => isConvincing).sort((a, b) => b.score - a.score);
  if (best) return best;
  if (readings.length > 0) throw whyUnread(readings, run.start.count);
  throw page.errorAt(0, "the dump holds no picture, list of coordinates or list of moves, so nothing was compared.");
}

/** Speaks of the reading that a person would try first, or else of the one that came nearest. */
function whyUnread(readings: Reading[], count: number): InputError {
  const error = ({ first }: Reading) => Math.abs(first.positions.length / 2 - count);
  const { notation, first } =
    readings.find(({ notation }) => !notation.name) ??
    readings.find(({ first }) => first.doubt && first.positions.length > count) ??
    readings.reduce((best, reading) => (error(reading) < error(best) ? reading : best));
  const { at, doubt, positions, bounds } = first;
  if (doubt) return errorAtLine(doubt.at, `${doubt.problem} Nothing was compared.`);
  return errorAtLine(
    at,
    `the dump could not be read, so nothing was compared. Taken as ${notation.name ?? "a picture"}, this has ` +
      `${positions.length / 2} elves in a box of ${bounds.width}×${bounds.height}, which is like no round of the ` +
      `input's ${count}. Print each round as rows of "#" and ".".`,
  );
}

function dumpOf({ notation, turn }: Reading, run: Run): Dump {
  const notes = notation.name ? [`Each frame was read as ${notation.name}.`] : [];
  if (turn !== UPRIGHT) notes.push(`The frames were read as ${turn.name}.`, "Here x grows east and y grows south.");
  return { frames: () => upright(withHeadings(notation.read(notation.lines())), turn, run), notes, run };
}
