// Tests hypotheses against the frames that one run of a program printed.

import { boundsOf } from "../../../core/geometry.js";
import type { Frame } from "../evidence.js";
import type { Replay } from "../replay/replay.js";
import { PUZZLE, type Rule } from "../replay/rule.js";
import { shows } from "./frames.js";
import type { Hypothesis } from "./hypothesis.js";
import { mostRounds } from "./limits.js";
import type { Predictions } from "./predictions.js";

/** The elves' box never shrinks by more than this, so a replay that has outgrown a frame will not come to show it. */
const MOST_SHRINKING = 4;

export class FrameTrial {
  readonly #frames: readonly Frame[];
  readonly #predictions: Predictions;
  /** A rule that plays rightly up to this round fares as the right one does. */
  readonly #decidingRound: number;
  readonly #verdicts = new Map<Rule, boolean | undefined>();

  constructor(frames: readonly Frame[], predictions: Predictions) {
    this.#frames = frames;
    this.#predictions = predictions;
    this.#decidingRound = frames.length === 0 ? 0 : decidingRound(frames, predictions.replay(PUZZLE));
  }

  /** Whether either part of a hypothesis shows them. Undefined if that is not clear by round `last`. */
  shownBy({ rule1, rule2 }: Pick<Hypothesis, "rule1" | "rule2">, last: number): boolean | undefined {
    if (this.#frames.length === 0) return true;
    const first = this.#verdict(rule1, last);
    if (first || rule1 === rule2) return first;
    const second = this.#verdict(rule2, last);
    return first === false ? second : second || undefined;
  }

  #verdict(rule: Rule, last: number): boolean | undefined {
    const verdict = this.#verdicts.get(rule) ?? this.#replay(rule, last);
    this.#verdicts.set(rule, verdict);
    return verdict;
  }

  #replay(rule: Rule, last: number): boolean | undefined {
    const predictions = this.#predictions;
    const start = () => predictions.replay(rule);
    if (rule === PUZZLE) return showsAll(this.#frames, start, Infinity);
    if (predictions.isSpent) return undefined;
    if (this.#decidingRound === Infinity) {
      return predictions.playsRightly(rule, last) ? undefined : showsAll(this.#frames, start, last);
    }
    if (predictions.playsRightly(rule, this.#decidingRound)) return this.#verdict(PUZZLE, last);
    // Headings say when each frame is due, so a wrong replay soon ends of itself.
    return showsAll(this.#frames, start, mostRounds(predictions.puzzle.start.count));
  }
}

/**
 * Whether a replay shows every frame, or undefined if that takes more than `last` rounds or the budget.
 * A frame with no round may show any after the one before it. After round 10 the dump may start again for part 2.
 */
function showsAll(frames: readonly Frame[], start: () => Replay, last: number): boolean | undefined {
  let replay = start();
  let next = 0;
  for (const frame of frames) {
    const mayRestart = frame.round === undefined && next === 11;
    if (frame.round !== undefined && frame.round < replay.round) replay = start();
    let found = playTo(frame, replay, frame.round ?? next, last);
    if (!found && mayRestart) {
      replay = start();
      found = playTo(frame, replay, 0, last) || found;
    }
    if (!found) return found;
    next = replay.round + 1;
  }
  return true;
}

function playTo(frame: Frame, replay: Replay, first: number, last: number): boolean | undefined {
  for (;;) {
    // A program stops once its elves rest, though a replay of ten rounds may see them move again.
    const isOver = replay.settledAt !== null && replay.round > 10;
    if (replay.round >= first || isOver) {
      const xy = replay.positions();
      const box = boundsOf(xy);
      if (shows(frame, xy, box)) return true;
      const outgrown = Math.max(box.width - frame.bounds.width, box.height - frame.bounds.height) > MOST_SHRINKING;
      if (frame.round !== undefined || isOver || outgrown || xy.length < frame.positions.length) return false;
    }
    if (replay.round >= last || !replay.step()) return undefined;
  }
}

/**
 * The round by which it is clear whether the right replay shows the frames: that of the first wrong one, or of the
 * last. Infinity if they have no headings, or go back.
 */
function decidingRound(frames: readonly Frame[], right: Replay): number {
  for (const frame of frames) {
    if (frame.round === undefined || frame.round < right.round) return Infinity;
    while (right.round < frame.round && right.settledAt === null) right.step();
    if (!shows(frame, right.positions())) return frame.round;
  }
  return frames.reduce((last, { round = 0 }) => Math.max(last, round), 0);
}
