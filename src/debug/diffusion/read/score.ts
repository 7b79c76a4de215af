// Scores the ways of reading a dump. The input is known, so the right way finds the right number of elves in each
// frame, and matches the most rounds.

import { Fit, isAbout } from "./fit.js";
import { type Notation, type PrintedFrame, withHeadings } from "./frames.js";
import type { Run } from "./run.js";
import { shapeOf } from "./shape.js";
import { TURNS, type Turn, UPRIGHT } from "./turns.js";

const SCORED_FRAMES = 12;
const FEW_ELVES = 16;

/** What a reading earns. Each round that it matches is worth 1. */
const POINTS = {
  /** For frames that are all sound. With few elves, a misreading matches a round or two by chance. */
  sound: 3,
  /** For each such frame, so that a reading does not gain by passing some over. */
  frame: 0.05,
  /** For a first wrong frame that is almost right. */
  alike: 0.8,
  /** For the puzzle's own glyphs, and for frames that need no turning. */
  plain: 0.1,
  upright: 0.1,
  /** For running into something that it cannot explain, and for an odd notation. */
  doubt: -1.5,
  odd: -1,
};

export interface Reading {
  notation: Notation;
  turn: Turn;
  first: PrintedFrame;
  score: number;
  /** Whether there is reason enough to hold the program to this reading. */
  isConvincing: boolean;
}

interface Candidate {
  notation: Notation;
  frames: PrintedFrame[];
  /** The turns under which the most frames are right before one is wrong. */
  fits: Fit[];
  /** From 0 to 1. */
  soundness: number;
}

/** The readings that come near the best. Of notations that find the same frames, the first stands for all. */
export function scoreAll(notations: Notation[], run: Run): Reading[] {
  const byFrames = new Map<string, Candidate>();
  for (const notation of notations) {
    const frames = firstFrames(notation, run.start.count);
    const key = frames.map((it) => [shapeOf(it.positions).hash, it.isRagged, it.endIsGuessed, !it.doubt]).join();
    if (frames.length > 0 && !byFrames.has(key)) byFrames.set(key, candidateOf(notation, frames, run));
  }
  const candidates = [...byFrames.values()];

  const rivals = candidates.filter((candidate) => !candidates.some((other) => clears(other, candidate)));
  // Likeness is slow to measure, so it is left for those that it could bring to the top.
  const proven = rivals.filter(({ fits }) => fits[0].played > 0);
  const best = Math.max(...proven.map((candidate) => basicScore(candidate, candidate.fits[0])));
  const near = rivals.filter((it) => it.fits.some((fit) => basicScore(it, fit) + 1 > best));
  return near.map((candidate) => readingOf(candidate, run));
}

/** Whether one reading finds the frame right that another finds fault with, and does no worse for it. */
function clears(other: Candidate, accused: Candidate): boolean {
  const [[fit], [{ wrong, played, rightFrames }]] = [other.fits, accused.fits];
  if (!wrong || fit.played < played || other.notation.sample !== accused.notation.sample) return false;
  const getsFurther = other.frames.length >= accused.frames.length && fit.rightFrames > rightFrames;
  return getsFurther || other.frames.slice(0, fit.rightFrames).some(({ at }) => at === wrong.at);
}

function firstFrames({ sample, read }: Notation, count: number): PrintedFrame[] {
  const frames: PrintedFrame[] = [];
  for (const frame of withHeadings(read(sample.lines))) {
    frames.push(frame);
    const isHopeless = frames.length === 3 && !frames.some(({ positions }) => isAbout(positions.length / 2, count));
    if (frames.length === SCORED_FRAMES || isHopeless) return frames;
  }
  return sample.isWhole || frames.length === 1 ? frames : frames.slice(0, -1);
}

function candidateOf(notation: Notation, frames: PrintedFrame[], run: Run): Candidate {
  const all = TURNS.map((turn) => new Fit(frames, turn, run));
  const longest = Math.max(...all.map(({ rightFrames }) => rightFrames));
  const fits = all.filter(({ rightFrames }) => rightFrames === longest);
  const played = frames.slice(fits[0].rounds[0] === 0 ? 1 : 0);
  const sound = played.reduce((sum, frame) => sum + soundnessOf(frame, run.start.count), 0);
  return { notation, frames, fits, soundness: sound / Math.max(1, played.length) };
}

/** A program may lose elves, but seldom gains them. It says little that a frame has the count at which it was cut. */
function soundnessOf({ positions, isRagged, endIsGuessed, doubt }: PrintedFrame, count: number): number {
  const found = positions.length / 2;
  if (doubt || isRagged || (found > count && !isAbout(found, count))) return 0;
  return (found === count ? 1 : 0.8 * Math.min(found / count, 1) ** 0.25) * (endIsGuessed ? 0.5 : 1);
}

function basicScore({ notation, frames, soundness }: Candidate, { played, wrong }: Fit): number {
  return (
    played +
    (POINTS.sound + POINTS.frame * frames.length) * soundness +
    (wrong?.doubt ? POINTS.doubt : 0) +
    (notation.isOdd ? POINTS.odd : 0)
  );
}

function readingOf(candidate: Candidate, { start }: Run): Reading {
  const { notation, frames, fits } = candidate;
  const merit = (fit: Fit) => fit.likeness() + (fit.turn === UPRIGHT ? POINTS.upright : 0);
  const [fit] = fits.sort((a, b) => merit(b) - merit(a));
  const { turn, played, rightFrames, wrong } = fit;
  const isPlain = notation.name === undefined;
  const isAlike = fit.likeness() > 0;
  // Any long picture can be cut where it has the right number of elves, but not time after time.
  const isSteady =
    frames.length > 2 && frames.every(({ positions }) => positions.length === frames[0].positions.length);
  const isCutToFit = wrong?.endIsGuessed && !isSteady && fit.likeness() < 0.75;
  // A lone line is a rule, a title, or a grid whose rows run together. A lone column is one whose cells were parted.
  const { width, height } = frames.at(rightFrames)?.bounds ?? start.bounds;
  const isLine = (height === 1 && start.bounds.height > 2) || (width > 0 && width <= 2 && start.bounds.width > 4);
  const looksRight = !isLine && (isPlain ? isAlike || !wrong?.isRagged : isAlike && !wrong?.isRagged && !isCutToFit);
  return {
    notation,
    turn,
    first: frames[0],
    score: basicScore(candidate, fit) + POINTS.alike * fit.likeness() + (isPlain && isAlike ? POINTS.plain : 0),
    isConvincing:
      (rightFrames > 0 || played > 0 || (looksRight && !wrong?.doubt)) && !mayBeChance(notation, fit, start.count),
  };
}

/** With few elves, an unusual reading easily finds a wrong frame where there is none, so it must raise no doubt. */
function mayBeChance({ name, isOdd }: Notation, fit: Fit, count: number): boolean {
  const { wrong, rightFrames } = fit;
  if (!wrong || count > FEW_ELVES || name === undefined || rightFrames > 1) return false;
  return isOdd === true || wrong.positions.length > 2 * count || (wrong.endIsGuessed === true && fit.likeness() < 0.75);
}
