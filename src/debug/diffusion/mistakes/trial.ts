// Tests changed solutions against one run of a program.

import { PART_1_ROUNDS } from "../../../diffusion/answers.js";
import { type Budget, type Match, REFUTED, type Trial, UNTESTED } from "../../judge/search/catalogue.js";
import { type Alignment, align } from "../align.js";
import type { Evidence } from "../evidence.js";
import { Replays } from "../replay/replays.js";
import { RIGHT_RULE, type Rule } from "../replay/rule.js";
import { testAnswersInAnySequence, testFramesInAnySequence } from "./any-sequence.js";
import { bitsOf, countAstray } from "./chance.js";
import { emptyGround, type Solution } from "./solution.js";

/** How far a quick and a thorough test may replay: so many rounds of one elf, but within these rounds. */
const QUICK = { work: 16_000, rounds: [12, 1000] };
const THOROUGH = { work: 6_000_000, rounds: [12, 5000] };
/** The elves above which an input is large, and above which each replay takes megabytes. */
const ELVES = { large: 500, huge: 30_000 };
/** The mistakes that there is time to replay on a huge input each spoil more than this share of its elves. */
const FEW_ASTRAY = 1 / 5000;
/** No mistake in counting changes part 2 by more than this. */
const MOST_MISCOUNTED = 10;
/** It counts against a mistake if only its part 2 shows the frames: most people print part 1's rounds. */
const PART_2_DUMP_BITS = 5;

export class DiffusionTrial implements Trial<Solution> {
  readonly isWrong: boolean;
  readonly isLarge: boolean;
  readonly bits: number = 0;
  readonly #run: Evidence;
  readonly #replays: Replays;
  readonly #rightAlignment: Alignment;
  /** The last round that this alignment looked at. A rule that plays rightly so far aligns in the same way. */
  #decidingRound = 0;
  readonly #isNearlyRight: boolean = false;
  /** Changes that play alike share one rule, so that it is replayed once. A number stands for each value in the key. */
  readonly #rules = new Map<string, Rule>();
  readonly #numbers = new Map<unknown, number>();
  readonly #settledAt = new Map<Rule, number | undefined>();

  constructor(run: Evidence, budget: Budget) {
    this.#run = run;
    this.#replays = new Replays(run.puzzle, budget);
    const { right } = this.#replays;
    this.#rightAlignment = align(run.frames, {
      after: (round) => {
        this.#decidingRound = Math.max(this.#decidingRound, round);
        return right.after(round);
      },
      get last() {
        return right.last;
      },
    });
    this.isLarge = run.puzzle.start.count > ELVES.large;
    this.isWrong = !this.test({}, true).gives;
    if (this.isWrong) this.bits = bitsOf(run, this.#replays, this.#rightAlignment);
    const { misfit, rounds } = this.#rightAlignment;
    const first = misfit?.round ?? (rounds.at(-1) ?? 0) + 1;
    for (let round = first; misfit && round <= Math.min(this.#decidingRound, first + PART_1_ROUNDS); round++) {
      this.#isNearlyRight ||= countAstray(misfit.shape, right.after(round)) < FEW_ASTRAY * right.start.count;
    }
  }

  test(change: Partial<Solution>, isThorough: boolean): Match {
    if (!this.#isWorthTesting(change)) return UNTESTED;
    if (change.anySequence) return isThorough ? this.#testInAnySequence(change) : UNTESTED;
    const last = this.#lastRound(isThorough ? THOROUGH : QUICK);
    const [rule1, rule2] = this.#rulesOf(change);
    const inPart1 = this.#shows(rule1, last);
    const inEither = inPart1 || (rule1 !== rule2 && this.#shows(rule2, last));
    const frames = inEither === false ? inPart1 : inEither;
    if (frames === false) return REFUTED;
    const error1 = this.#part1Error(change, rule1);
    // So few mistakes give a wrong frame, or any part 1, that each is played to the end at once.
    const isOneOfFew = frames && (this.#rightAlignment.misfit || this.#run.part1 !== undefined);
    const end = isOneOfFew ? this.#lastRound(THOROUGH) : last;
    const error2 = error1 || this.#part2Error(change, rule2, end);
    if (error2) return REFUTED;
    if (!frames || error1 === undefined || error2 === undefined) return UNTESTED;
    return { gives: true, bits: this.bits - (inPart1 ? 0 : PART_2_DUMP_BITS), isPartial: false };
  }

  distance(change: Partial<Solution>): number {
    if (change.anySequence || this.#replays.budget.left < 0 || !this.#isWorthTesting(change)) return Infinity;
    const [{ frames }, last] = [this.#run, this.#lastRound(QUICK)];
    const [rule1, rule2] = this.#rulesOf(change);
    const replay = this.#replays.rounds(rule1, last);
    const { rounds, misfit } = align(frames, replay);
    if (!misfit) return (this.#part1Error(change, rule1) ?? Infinity) + (this.#part2Error(change, rule2, last) ?? 1);
    const elves = replay.after(misfit.round ?? (rounds.at(-1) ?? 0) + 1);
    // The two answers and the later frames are taken to be wrong too.
    return elves ? 1 + frames.length - rounds.length + countAstray(misfit.shape, elves) / (elves.count + 1) : Infinity;
  }

  /** On a huge input, a key takes a map of all its cells, and a search for a sequence an object for each elf. */
  #isWorthTesting({ part1, part2, ...playing }: Partial<Solution>): boolean {
    if (this.#run.puzzle.start.count <= ELVES.huge || Object.keys(playing).length === 0) return true;
    return !playing.key && !playing.anySequence && !this.#isNearlyRight;
  }

  #lastRound({ work, rounds: [least, most] }: typeof QUICK): number {
    return Math.max(least, Math.min(most, Math.floor(work / (this.#run.puzzle.start.count + 10))));
  }

  /** The rules by which a solution plays part 1 and part 2. */
  #rulesOf({ part1, part2, turnsInPart2, anySequence, ...playing }: Partial<Solution>): [Rule, Rule] {
    const ruleFor = (values: object, make: () => Rule) => {
      const key = Object.entries(values).map(([name, value]) => name + memo(this.#numbers, value, (size) => size));
      return memo(this.#rules, String(key), make);
    };
    const rule = ruleFor(playing, () => ({ ...RIGHT_RULE, ...playing }));
    if (!turnsInPart2) return [rule, rule];
    const turned: Rule["turned"] = (order, played) => rule.turned(order, turnsInPart2(played));
    return [rule, ruleFor({ ...playing, turnsInPart2 }, () => ({ ...rule, turned }))];
  }

  /** Whether a rule shows every frame. Undefined if that is not clear by round `last`. */
  #shows(rule: Rule, last: number): boolean | undefined {
    if (this.#run.frames.length === 0) return true;
    if (this.#replays.playsRightly(rule, this.#decidingRound)) return !this.#rightAlignment.misfit;
    if (this.#replays.playsRightly(rule, last)) return undefined;
    const replay = this.#replays.rounds(rule, last);
    return !align(this.#run.frames, replay).misfit || (replay.isCutShort ? undefined : false);
  }

  /** 0 if it gives the run's part 1, and 1 if not. Undefined if the budget is spent. */
  #part1Error({ part1 = emptyGround }: Partial<Solution>, rule: Rule): number | undefined {
    if (this.#run.part1 === undefined) return 0;
    const answers = this.#replays.firstRounds(rule).map((rounds) => part1(rounds));
    return answers.length === 0 ? undefined : Number(!answers.includes(this.#run.part1));
  }

  /** 0 if it gives the run's part 2, and 1 if no miscount could mend it. Undefined if the replay was stopped. */
  #part2Error({ part2 = (settledAt) => settledAt }: Partial<Solution>, rule: Rule, last: number): number | undefined {
    const given = this.#run.part2;
    if (given === undefined) return 0;
    const needed = given === Infinity ? this.#replays.endless : Math.max(0, given) + MOST_MISCOUNTED;
    const settledAt = this.#settledAt.get(rule) ?? this.#replays.settledAt(rule, needed, last);
    this.#settledAt.set(rule, settledAt);
    if (settledAt === undefined) return undefined;
    return part2(settledAt) === given ? 0 : Math.min(1, Math.abs(part2(settledAt) - given) / (MOST_MISCOUNTED + 1));
  }

  #testInAnySequence(change: Partial<Solution>): Match {
    const [rule] = this.#rulesOf(change);
    if (this.#run.frames.length === 0) return testAnswersInAnySequence(rule, this.#run, this.#replays, this.bits);
    const match = testFramesInAnySequence(rule, this.#run, this.#replays);
    // If the sequence that it needs gives the right rounds, it explains nothing that is wrong.
    return this.isWrong && match.bits === 0 ? UNTESTED : match;
  }
}

function memo<Key, Value>(map: Map<Key, Value>, key: Key, make: (size: number) => Value): Value {
  const value = map.get(key) ?? make(map.size);
  map.set(key, value);
  return value;
}
