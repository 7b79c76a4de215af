// Tests changed solutions against one run of a program. Each is replayed only as far as it takes to tell.

import { boundsOf } from "../../../core/geometry.js";
import { PART_1_ROUNDS } from "../../../diffusion/answers.js";
import type { Trial } from "../../judge/search/catalogue.js";
import type { Evidence } from "../evidence.js";
import { type Elves, lookUp, rightRun } from "../look-up.js";
import { Replay } from "../replay/replay.js";
import { RIGHT_RULE, type Rule } from "../replay/rule.js";
import { emptyGround, type FirstRounds, type Solution } from "./solution.js";

/**
 * In rounds of one elf: the work for all replays, what one may always take to come to a picture, and what is left for
 * further guesses once one mistake gives the numbers.
 */
const WORK = { all: 60e6, picture: 5000, afterGuess: 4e6 };
/** No mistake in counting measures part 1 later than this, or changes part 2 by more. */
const MISCOUNTED = { lastRound: PART_1_ROUNDS + 1, rounds: 10 };

export class DiffusionTrial implements Trial<Solution> {
  readonly showsWork: boolean;
  readonly #run: Evidence;
  readonly #xy: Int32Array;
  readonly #budget = { left: WORK.all };
  /** What the right rule gives: the round of each picture up to the first wrong one, the first rounds, and part 2. */
  readonly #rightRounds: number[];
  readonly #rightStart: Int32Array[] = [];
  readonly #rightRest: number;
  readonly #isWrongInNumbers: boolean = false;

  constructor(run: Evidence) {
    const { start } = run.puzzle;
    this.#run = run;
    this.#xy = start.positions();
    this.#rightRounds = lookUp(run.pictures, rightRun(start));
    this.#rightRest = run.part2 === undefined ? 0 : (start.clone().settle() ?? Infinity);
    this.showsWork = this.#rightRounds.length < run.pictures.length;
    this.#isWrongInNumbers = !this.showsWork && !this.gives({});
  }

  gives({ part1 = emptyGround, part2 = (rest) => rest, turnsInPart2, ...playing }: Partial<Solution>) {
    const rule1 = Object.keys(playing).length > 0 ? { ...RIGHT_RULE, ...playing } : RIGHT_RULE;
    const rule2: Rule = turnsInPart2
      ? { ...rule1, turned: (order, played) => rule1.turned(order, turnsInPart2(played)) }
      : rule1;

    let pictures = this.#givesPictures(rule1);
    if (pictures === false && rule2 !== rule1) pictures = this.#givesPictures(rule2);
    const first = pictures !== false && this.#givesPart1(rule1, part1);
    const gives = first !== false && this.#givesPart2(rule2, part2) && first && pictures;
    if (gives && this.#isWrongInNumbers) this.#budget.left = Math.min(this.#budget.left, WORK.afterGuess);
    return gives;
  }

  /** The first few pictures refute most rules, with a short replay. So they are tried before more of them. */
  #givesPictures(rule: Rule): boolean | undefined {
    if (rule === RIGHT_RULE) return !this.showsWork;
    const { pictures, puzzle } = this.#run;
    // Wrong pictures are sought as if they were spread over ten rounds or more, and in a small input much further.
    const gap = Math.ceil(PART_1_ROUNDS / Math.max(1, pictures.length - 1));
    for (let [found, count] = [0, 2]; found < pictures.length; count *= 4) {
      const [some, right] = [pictures.slice(0, count), this.#rightRounds.slice(0, count)];
      const near = right.reduce((a, b) => Math.max(a, b), 0) + gap * (some.length - right.length) + 1;
      found = lookUp(some, this.#rounds(rule, Math.max(near, WORK.picture / (puzzle.start.count + 100)))).length;
      if (found < some.length) return this.#budget.left < 0 ? undefined : false;
    }
    return true;
  }

  #givesPart1(rule: Rule, count: Solution["part1"]): boolean | undefined {
    const { part1, puzzle } = this.#run;
    if (part1 === undefined) return true;
    const gives = (after: FirstRounds["after"]) => count({ input: puzzle.rectangle, after }) === part1;
    if (rule === RIGHT_RULE) {
      return gives((round) => (this.#rightStart[round] ??= puzzle.start.clone().step(round).positions()));
    }
    const rounds: Int32Array[] = [];
    let rest = MISCOUNTED.lastRound;
    for (const { round, xy, settledAt } of this.#replay(rule, MISCOUNTED.lastRound)) {
      rounds[round] = xy.slice();
      rest = settledAt ?? rest;
    }
    if (rounds.length <= MISCOUNTED.lastRound) return undefined;
    // A program may stop at the first round with no move, or go on.
    return gives((round) => rounds[round]) || gives((round) => rounds[Math.min(round, rest)]);
  }

  #givesPart2(rule: Rule, count: Solution["part2"]): boolean | undefined {
    const given = this.#run.part2;
    if (given === undefined) return true;
    if (rule === RIGHT_RULE) return count(this.#rightRest) === given;
    // A replay that has not settled well after the right one is taken never to.
    const [endless, needed] = [1.5 * this.#rightRest + 200, given + MISCOUNTED.rounds];
    for (const { settledAt } of this.#replay(rule, Math.min(endless, needed))) {
      if (settledAt !== null) return count(settledAt) === given;
    }
    // A number beyond that may be where the program gave up.
    return this.#budget.left < 0 || (needed > endless && given !== Infinity) ? undefined : given === Infinity;
  }

  /** A program stops once its elves rest, though it may see them move again within part 1's rounds. */
  *#rounds(rule: Rule, last: number): Generator<Elves> {
    for (const { xy, round, settledAt } of this.#replay(rule, last)) {
      yield { bounds: boundsOf(xy), positions: () => xy };
      if (settledAt !== null && round > PART_1_ROUNDS) return;
    }
  }

  /** One replay, at each round from 0 to `last`, or until the budget is spent. */
  *#replay(rule: Rule, last: number): Generator<Replay> {
    if (this.#budget.left < 0) return;
    const replay = new Replay(this.#xy, this.#run.puzzle.rectangle, rule, this.#budget);
    do yield replay;
    while (replay.round < last && replay.step());
  }
}
