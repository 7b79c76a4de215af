// Tests changed solutions against one run of a program. Each is replayed only as far as it takes to tell.

import { boundsOf } from "../../../core/geometry.js";
import { PART_1_ROUNDS } from "../../../diffusion/answers.js";
import type { Trial } from "../../judge/search/catalogue.js";
import type { Evidence } from "../evidence.js";
import { type Elves, lookUp, rightRun } from "../look-up.js";
import { replay } from "../replay/replay.js";
import { RIGHT_RULE, type Rule } from "../replay/rule.js";
import { emptyGround, type FirstRounds, type Solution } from "./solution.js";

/**
 * In rounds of one elf: the work for all replays, what one may always take to come to a picture, and what is left for
 * further guesses once one mistake gives the numbers.
 */
const WORK = { all: 60e6, picture: 5000, afterGuess: 4e6 };
/** With more elves, the work would not reach far into the catalogue and only delay the verdict, so less is spent. */
const MANY_ELVES = 20_000;
/** No mistake in counting measures part 1 later than this, or changes part 2 by more. */
const MISCOUNTED = { lastRound: PART_1_ROUNDS + 1, rounds: 10 };

export function trial(run: Evidence): Trial<Solution> {
  const { puzzle, pictures } = run;
  const [start, budget] = [puzzle.start.positions(), { left: WORK.all * Math.min(1, MANY_ELVES / puzzle.start.count) }];
  const play = (rule: Rule, last: number) => replay(start, puzzle.rectangle, rule, last, budget);
  // What the right rule gives: the round of each picture up to the first wrong one, the first rounds, and part 2.
  const rightRounds = lookUp(pictures, rightRun(puzzle.start));
  const rightStart: Int32Array[] = [];
  const rightRest = run.part2 === undefined ? 0 : (puzzle.start.clone().settle() ?? Infinity);
  /** Where each rule's replay settled. A pair with a mistake in counting plays as its other half did. */
  const rests: { rule: unknown[]; settledAt: number }[] = [];
  const showsWork = rightRounds.length < pictures.length;
  const isRight = !showsWork && givesPart1(RIGHT_RULE, emptyGround) && givesPart2(RIGHT_RULE, (rest) => rest);
  return { showsWork, gives };

  function gives({ part1 = emptyGround, part2 = (rest) => rest, turnsInPart2, ...playing }: Partial<Solution>) {
    const rule1 = Object.keys(playing).length > 0 ? { ...RIGHT_RULE, ...playing } : RIGHT_RULE;
    const rule2: Rule = turnsInPart2
      ? { ...rule1, turned: (order, played) => rule1.turned(order, turnsInPart2(played)) }
      : rule1;

    let drawn = givesPictures(rule1);
    if (drawn === false && rule2 !== rule1) drawn = givesPictures(rule2);
    const first = drawn !== false && givesPart1(rule1, part1);
    const all = first !== false && givesPart2(rule2, part2, [...Object.values(rule1), turnsInPart2]) && first && drawn;
    // A mistake that gives wrong numbers is a guess.
    if (all && !showsWork && !isRight) budget.left = Math.min(budget.left, WORK.afterGuess);
    return all;
  }

  /** The first few pictures refute most rules, with a short replay. So they are tried before more of them. */
  function givesPictures(rule: Rule): boolean | undefined {
    if (rule === RIGHT_RULE) return !showsWork;
    // Wrong pictures are sought as if they were spread over ten rounds or more, and in a small input much further.
    const gap = Math.ceil(PART_1_ROUNDS / Math.max(1, pictures.length - 1));
    for (let [found, count] = [0, 2]; found < pictures.length; count *= 4) {
      const [some, right] = [pictures.slice(0, count), rightRounds.slice(0, count)];
      const near = right.reduce((a, b) => Math.max(a, b), 0) + gap * (some.length - right.length) + 1;
      found = lookUp(some, roundsOf(rule, Math.max(near, WORK.picture / (puzzle.start.count + 100)))).length;
      if (found < some.length) return budget.left < 0 ? undefined : false;
    }
    return true;
  }

  function givesPart1(rule: Rule, count: Solution["part1"]): boolean | undefined {
    if (run.part1 === undefined) return true;
    const fits = (after: FirstRounds["after"]) => count({ input: puzzle.rectangle, after }) === run.part1;
    if (rule === RIGHT_RULE) {
      return fits((round) => (rightStart[round] ??= puzzle.start.clone().step(round).positions()));
    }
    const rounds: Int32Array[] = [];
    let rest = MISCOUNTED.lastRound;
    for (const { round, xy, settledAt } of play(rule, MISCOUNTED.lastRound)) {
      rounds[round] = xy.slice();
      rest = settledAt ?? rest;
    }
    if (rounds.length <= MISCOUNTED.lastRound) return undefined;
    // A program may stop at the first round with no move, or go on.
    return fits((round) => rounds[round]) || fits((round) => rounds[Math.min(round, rest)]);
  }

  function givesPart2(rule: Rule, count: Solution["part2"], parameters: unknown[] = []): boolean | undefined {
    const given = run.part2;
    if (given === undefined) return true;
    if (rule === RIGHT_RULE) return count(rightRest) === given;
    const known = rests.find((rest) => rest.rule.every((value, at) => value === parameters[at]));
    if (known) return count(known.settledAt) === given;
    // A replay that has not settled well after the right one is taken never to.
    const [endless, needed] = [1.5 * rightRest + 200, given + MISCOUNTED.rounds];
    for (const { settledAt } of play(rule, Math.min(endless, needed))) {
      if (settledAt === null) continue;
      rests.push({ rule: parameters, settledAt });
      return count(settledAt) === given;
    }
    // A number beyond that may be where the program gave up.
    return budget.left < 0 || (needed > endless && given !== Infinity) ? undefined : given === Infinity;
  }

  /** A program stops once its elves rest, though it may see them move again within part 1's rounds. */
  function* roundsOf(rule: Rule, last: number): Generator<Elves> {
    for (const { xy, round, settledAt } of play(rule, last)) {
      yield { bounds: boundsOf(xy), positions: () => xy };
      if (settledAt !== null && round > PART_1_ROUNDS) return;
    }
  }
}
