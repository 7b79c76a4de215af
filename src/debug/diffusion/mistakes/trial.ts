// Tests changed solutions against one run of a program.

import { PART_1_ROUNDS } from "../../../diffusion/answers.js";
import type { Trial } from "../../judge/search/catalogue.js";
import type { Evidence } from "../evidence.js";
import { lookUp, rightRun } from "../look-up.js";
import { Replays } from "../replay/replays.js";
import { RIGHT_RULE, type Rule } from "../replay/rule.js";
import { emptyGround, type Solution } from "./solution.js";

/**
 * In rounds of one elf: the work for all replays, what one may always take to come to a picture, and what one may take
 * for a further guess at a number.
 */
const WORK = { all: 100e6, picture: 10_000, furtherGuess: 300_000 };
/** No mistake in counting changes part 2 by more than this. */
const MOST_MISCOUNTED = 10;

export class DiffusionTrial implements Trial<Solution> {
  readonly showsWork: boolean;
  readonly #run: Evidence;
  readonly #replays: Replays;
  /** The round that each picture shows, up to the first that shows no right one. */
  readonly #rightRounds: number[];
  /** Changes that play alike share one rule, so that it is replayed once. A number stands for each value in the key. */
  readonly #rules = new Map<string, Rule>();
  readonly #numbers = new Map<unknown, number>();
  readonly #settledAt = new Map<Rule, number | undefined>();
  readonly #drawsAll = new Map<Rule, boolean | undefined>();
  readonly #isWrongInNumbers: boolean = false;
  #hasGuess = false;

  constructor(run: Evidence) {
    this.#run = run;
    this.#replays = new Replays(run.puzzle, WORK.all);
    this.#rightRounds = lookUp(run.pictures, rightRun(run.puzzle.start));
    this.showsWork = this.#rightRounds.length < run.pictures.length;
    this.#isWrongInNumbers = !this.showsWork && !this.gives({});
  }

  gives(change: Partial<Solution>): boolean | undefined {
    const [rule1, rule2] = this.#rulesOf(change);
    if (this.#hasGuess && this.#isLongToReplay(rule2)) return undefined;
    const draws = (rule: Rule) => memo(this.#drawsAll, rule, () => this.#givesPictures(rule));
    const pictures = draws(rule1) === false ? draws(rule2) : draws(rule1);
    if (pictures === false) return false;
    const part1 = this.#givesPart1(change, rule1);
    if (part1 === false) return false;
    const part2 = this.#givesPart2(change, rule2);
    const gives = part2 && part1 && pictures;
    if (gives && this.#isWrongInNumbers) this.#hasGuess = true;
    return gives;
  }

  #isLongToReplay(rule: Rule): boolean {
    const { part2, puzzle } = this.#run;
    if (part2 === undefined || this.#settledAt.has(rule)) return false;
    return this.#replays.rightSettledAt * puzzle.start.count > WORK.furtherGuess;
  }

  /** The rules by which a solution plays part 1 and part 2. */
  #rulesOf({ part1, part2, turnsInPart2, ...playing }: Partial<Solution>): [Rule, Rule] {
    const ruleFor = (values: object, make: () => Rule) => {
      const key = Object.entries(values).map(([name, value]) => name + memo(this.#numbers, value, (size) => size));
      return memo(this.#rules, String(key), make);
    };
    const rule = ruleFor(playing, () => ({ ...RIGHT_RULE, ...playing }));
    if (!turnsInPart2) return [rule, rule];
    const turned: Rule["turned"] = (order, played) => rule.turned(order, turnsInPart2(played));
    return [rule, ruleFor({ ...playing, turnsInPart2 }, () => ({ ...rule, turned }))];
  }

  /** The first few pictures refute most rules, with a short replay. So they are tried before more of them. */
  #givesPictures(rule: Rule): boolean | undefined {
    const { pictures, puzzle } = this.#run;
    // Wrong pictures are sought as if they were spread over ten rounds or more, and in a small input much further.
    const gap = Math.ceil(PART_1_ROUNDS / Math.max(1, pictures.length - 1));
    for (let [found, count] = [0, 2]; found < pictures.length; count *= 8) {
      const [some, right] = [pictures.slice(0, count), this.#rightRounds.slice(0, count)];
      const near = right.reduce((a, b) => Math.max(a, b), 0) + gap * (some.length - right.length) + 1;
      const last = Math.max(near, Math.floor(WORK.picture / (puzzle.start.count + 100)));
      const isRight = this.#replays.playsRightly(rule, last);
      found = (isRight ? right : lookUp(some, this.#replays.rounds(rule, last))).length;
      if (found < some.length) return isRight || !this.#replays.isSpent ? false : undefined;
    }
    return true;
  }

  #givesPart1({ part1 = emptyGround }: Partial<Solution>, rule: Rule): boolean | undefined {
    if (this.#run.part1 === undefined) return true;
    const ways = this.#replays.firstRounds(rule);
    return ways.length === 0 ? undefined : ways.some((rounds) => part1(rounds) === this.#run.part1);
  }

  #givesPart2({ part2 = (settledAt) => settledAt }: Partial<Solution>, rule: Rule): boolean | undefined {
    const given = this.#run.part2;
    if (given === undefined) return true;
    // A replay that has not settled well after the right one is taken never to.
    const endless = 1.5 * this.#replays.rightSettledAt + 200;
    const last = Math.min(endless, given + MOST_MISCOUNTED);
    const settledAt = memo(this.#settledAt, rule, () => this.#replays.settledAt(rule, last));
    // A number beyond that may be where the program gave up.
    if (settledAt === undefined || (settledAt === Infinity && last === endless && given !== Infinity)) return undefined;
    return part2(settledAt) === given;
  }
}

function memo<Key, Value>(map: Map<Key, Value>, key: Key, make: (size: number) => Value): Value {
  if (!map.has(key)) map.set(key, make(map.size));
  return map.get(key) as Value;
}
