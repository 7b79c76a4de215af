// A program that goes through a hash set cannot be replayed. This asks instead whether some sequence of its elves
// leads from each frame to the next or, if it printed none, how often random sequences give its answers.

import { PART_1_ROUNDS } from "../../../diffusion/answers.js";
import { AROUND } from "../../../diffusion/explain/directions.js";
import { type Match, REFUTED, UNTESTED } from "../../judge/search/catalogue.js";
import type { Evidence } from "../evidence.js";
import type { Replays } from "../replay/replays.js";
import type { Rule } from "../replay/rule.js";
import { SequenceSearch } from "../replay/sequence-search.js";
import { countShared, isSameShape, positionsOf, shapeOf } from "../shape.js";
import { frameBits } from "./chance.js";
import { emptyGround } from "./solution.js";

/** Answers are tested against this many sequences, on inputs with few enough elves that some answers will recur. */
const SAMPLED = { sequences: 24, mostElves: 30 };
/** The search for a sequence has a budget of its own. */
const SEQUENCE_WORK = 12_000_000;
/**
 * The share of a round's moves that may stay unexplained: after a first attempt, and in the end. In a dense crowd the
 * search can miss a sequence that exists, but under the wrong mistake it leaves several times as many.
 */
const UNEXPLAINED = { atFirst: 0.5, atLast: 0.06 };

/** `bits` is the evidence in the run. It counts for less if few sequences give the run's answers. */
export function testAnswersInAnySequence(rule: Rule, run: Evidence, replays: Replays, bits: number): Match {
  if (run.puzzle.start.count > SAMPLED.mostElves) return UNTESTED;
  const outputs = Array.from({ length: SAMPLED.sequences }, (_, seed) => {
    const hashed = { ...rule, rank: (x: number, y: number) => hash(x, y, seed) };
    const [rounds] = run.part1 === undefined ? [] : replays.firstRounds(hashed);
    const part2 = run.part2 === undefined ? undefined : replays.settledAt(hashed, replays.endless, Infinity);
    return String([rounds && emptyGround(rounds), part2]);
  });
  if (replays.budget.left < 0) return UNTESTED;
  const timesSeen = (output: string) => outputs.filter((other) => other === output).length;
  const hits = timesSeen(String([run.part1, run.part2]));
  if (hits > 0) return { gives: true, bits: bits + Math.log2(hits / outputs.length), isPartial: false };
  // The more the outputs vary, the likelier it is that another sequence would give this one.
  const unseen = outputs.filter((output) => timesSeen(output) === 1).length + (new Set(outputs).size - 1) / 2 + 0.01;
  return { ...UNTESTED, bits: Math.min(0, Math.log2(unseen / outputs.length)) };
}

function hash(x: number, y: number, seed: number): number {
  const mixed = Math.imul(Math.imul(x + (y << 12), 0x9e3779b1) ^ Math.imul(seed + 1, 0x85ebca6b), 0xc2b2ae35);
  return Math.imul(mixed ^ (mixed >>> 15), 0x27d4eb2f);
}

/** Follows the frames for as long as they go round by round, up to round 10. */
export function testFramesInAnySequence({ collision }: Rule, run: Evidence, replays: Replays): Match {
  const budget = { left: SEQUENCE_WORK };
  const inPlace = collision === "in-place";
  const shapes = [replays.right.start];
  let isPartial = run.part2 !== undefined;
  for (const { round, shape } of run.frames) {
    const [next, last] = [shapes.length, shapes[shapes.length - 1]];
    if (next === 1 && (round ?? 0) === 0 && isSameShape(shape, last)) continue;
    // No elf is lost, and each side of the box moves by a cell at most.
    const growth = [shape.bounds.width - last.bounds.width, shape.bounds.height - last.bounds.height].map(Math.abs);
    if (shape.count !== last.count || (next === 1 && round === 0)) return REFUTED;
    if ((round ?? next) !== next || next > PART_1_ROUNDS || budget.left < 0) {
      isPartial = true;
      break;
    }
    if (Math.max(...growth) > 2) return REFUTED;
    // The frame's origin is unknown. The right one leaves the fewest elves stuck.
    const [before, printed] = [last, shape].map(positionsOf);
    const searches = [{ x: 0, y: 0 }, ...AROUND]
      .map(({ x, y }) => [last.bounds.x - shape.bounds.x + x, last.bounds.y - shape.bounds.y + y])
      .map((offset) => printed.map((value, at) => value + offset[at % 2]))
      .map((after) => new SequenceSearch({ before, after, round: next, inPlace }, budget))
      .sort((a, b) => a.fewestStuck - b.fewestStuck);
    const moves = last.count - countShared(shapeOf(searches[0].transition.after), last, { x: 0, y: 0 });
    const hopeful = searches.slice(0, 3).filter(({ fewestStuck }) => fewestStuck <= UNEXPLAINED.atFirst * moves + 4);
    const { fewestStuck, transition } = hopeful.find((search) => search.improve().fewestStuck === 0) ?? searches[0];
    isPartial ||= fewestStuck > 0;
    if (fewestStuck <= UNEXPLAINED.atLast * moves) shapes.push(shapeOf(transition.after));
    else if (budget.left < 0) break;
    else return REFUTED;
  }
  if (shapes.length === 1) return UNTESTED;

  const tenth = shapes.at(PART_1_ROUNDS);
  const part1 = tenth && emptyGround({ input: run.puzzle.rectangle, after: () => tenth });
  if (run.part1 !== undefined && tenth && part1 !== run.part1) return REFUTED;
  // A sequence that is chosen to fit the frames fits more easily than a replay, so they count for half.
  const frames = shapes.map((shape, round) => ({ round, shape }));
  return {
    gives: true,
    bits: frameBits(frames, replays) / 2,
    isPartial: isPartial || (run.part1 !== undefined && !tenth),
  };
}
