// Replays one input under any rule, each only as far as a question needs.

import { type Bounds, grow, union } from "../../../core/geometry.js";
import { PART_1_ROUNDS } from "../../../diffusion/answers.js";
import type { Budget } from "../../judge/search/catalogue.js";
import type { Rounds } from "../align.js";
import type { DiffusionInput } from "../evidence.js";
import { RightRounds } from "../right-rounds.js";
import { type Shape, shapeOf } from "../shape.js";
import { Buffers, clearance } from "./ground.js";
import { settleOnEngine } from "./on-engine.js";
import { Replay } from "./replay.js";
import { differsOnlyIn, inside, type Rule } from "./rule.js";

/** Part 1 may be counted a round late. */
const LAST_COUNTED_ROUND = PART_1_ROUNDS + 1;

/** What a program has at hand when it counts part 1: the input's rectangle, and the elves after rounds 0 to 11. */
export interface FirstRounds {
  input: Bounds;
  after(round: number): Shape;
}

export class Replays {
  readonly puzzle: DiffusionInput;
  readonly budget: Budget;
  readonly #xy: Int32Array;
  readonly right: RightRounds;
  #rightSettledAt: number | undefined;
  /** The last rule that was asked for part 1, since several ways of counting are tried in a row. */
  #counted: { rule: Rule; ways: FirstRounds[] } | undefined;
  readonly #buffers = new Buffers();
  readonly #reaches = new Map<number, Bounds>();

  constructor(puzzle: DiffusionInput, budget: Budget) {
    this.puzzle = puzzle;
    this.budget = budget;
    this.#xy = puzzle.start.positions();
    this.right = new RightRounds(shapeOf(this.#xy));
  }

  get rightSettledAt(): number {
    this.#rightSettledAt ??= this.puzzle.start.clone().settle() ?? Infinity;
    return this.#rightSettledAt;
  }

  /** A replay that has not settled by this round is taken never to. */
  get endless(): number {
    return Math.ceil(1.5 * this.rightSettledAt) + 200;
  }

  /** The rounds up to `last`. `isCutShort` is set once a later one is asked for, or the budget runs out. */
  rounds(rule: Rule, last: number): Rounds & { isCutShort: boolean } {
    let replay: Replay | undefined;
    const rounds = {
      last: Infinity,
      isCutShort: this.budget.left < 0,
      after: (round: number) => {
        if (this.budget.left >= 0 && (!replay || round < replay.round)) replay = this.#start(rule);
        while (replay && replay.round < Math.min(round, rounds.last, last) && replay.step()) {
          // A program stops once its elves rest, though it may see them move again within part 1's rounds.
          if (replay.settledAt !== null && replay.round > PART_1_ROUNDS) rounds.last = replay.round;
        }
        if (this.budget.left >= 0 && replay?.round === Math.min(round, rounds.last)) return shapeOf(replay.positions());
        rounds.isCutShort = true;
        return undefined;
      },
    };
    return rounds;
  }

  /** A program may stop at the first round with no move or go on, so there can be two. None if the budget is spent. */
  firstRounds(rule: Rule): FirstRounds[] {
    const input = this.puzzle.rectangle;
    if (this.playsRightly(rule, LAST_COUNTED_ROUND)) {
      return [{ input, after: (round) => this.right.after(round) }];
    }
    if (this.#counted?.rule === rule) return this.#counted.ways;
    if (this.budget.left < 0) return [];
    const replay = this.#start(rule);
    const rounds = [replay.snapshot()];
    while (replay.round < LAST_COUNTED_ROUND) {
      if (!replay.step()) return [];
      rounds.push(replay.snapshot());
    }
    const lasts = new Set([LAST_COUNTED_ROUND, replay.settledAt ?? LAST_COUNTED_ROUND]);
    const ways = [...lasts].map((last) => ({ input, after: (round: number) => rounds[Math.min(round, last)]() }));
    this.#counted = { rule, ways };
    return ways;
  }

  /** Infinity if the elves have not settled by round `needed`. Undefined if that takes a replay beyond `last`. */
  settledAt(rule: Rule, needed: number, last: number): number | undefined {
    if (this.playsRightly(rule, Infinity)) return this.rightSettledAt;
    if (this.budget.left < 0) return undefined;
    const onEngine =
      needed <= this.endless && settleOnEngine(this.#xy, this.puzzle.rectangle, rule, needed, this.budget);
    if (onEngine) return onEngine;
    // A replay that must stop short can only refute, by settling. Hardly any does so in half the right time.
    if (last < needed && last < this.rightSettledAt / 2) return undefined;
    const end = last < needed ? Math.min(last, this.endless) : needed;
    const replay = this.#start(rule);
    while (replay.settledAt === null && replay.round < end) if (!replay.step()) return undefined;
    return replay.settledAt ?? (end === needed ? Infinity : undefined);
  }

  /** Whether a rule is sure to play as the right one up to a round: its wall is never met, and its keys never collide. */
  playsRightly(rule: Rule, last: number): boolean {
    if (differsOnlyIn(rule, [])) return true;
    if (this.budget.left < 0 || !differsOnlyIn(rule, ["wall", "key"])) return false;
    const [{ wall, key }, { rectangle }] = [rule, this.puzzle];
    const reach = this.#reaches.get(last) ?? this.#reachBy(last);
    this.#reaches.set(last, reach);
    if (wall && clearance(inside(wall, rectangle), reach) < 0) return false;
    const keys = new Set();
    for (let y = reach.y; key && y < reach.y + reach.height; y++) {
      for (let x = reach.x; x < reach.x + reach.width; x++) keys.add(key(x, y, rectangle));
      this.budget.left -= 4 * reach.width;
      if (keys.size < (y - reach.y + 1) * reach.width || this.budget.left < 0) return false;
    }
    return true;
  }

  /** Only the latest replay can be played on, as they share their memory. */
  #start(rule: Rule): Replay {
    return new Replay(this.#xy, this.puzzle.rectangle, rule, this.budget, this.#buffers);
  }

  /** A box that holds every cell that the right run looks at, up to a round. */
  #reachBy(last: number): Bounds {
    const elves = this.puzzle.start.clone();
    // Reading the box of a large run costs more than playing, so it is read less often and given more room.
    const stride = Math.min(Math.ceil((elves.count + 1) / 1000), Math.max(1, last));
    let reach = elves.bounds;
    while (elves.round < last && elves.settledAt === null) reach = union(reach, elves.step(stride).bounds);
    return grow(reach, stride);
  }
}
