// Replays one input under any rule, each only as far as a question needs.

import { type Bounds, boundsOf, grow, union } from "../../../core/geometry.js";
import { PART_1_ROUNDS } from "../../../diffusion/answers.js";
import type { DiffusionInput } from "../evidence.js";
import type { Elves } from "../look-up.js";
import { Buffers, clearance } from "./ground.js";
import { Replay } from "./replay.js";
import type { Budget } from "./round.js";
import { differsOnlyIn, inside, type Rule } from "./rule.js";

/** Part 1 may be counted a round late. */
const LAST_COUNTED_ROUND = PART_1_ROUNDS + 1;

/** What a program has at hand when it counts part 1: the input's rectangle, and the elves after rounds 0 to 11. */
export interface FirstRounds {
  input: Bounds;
  /** x0, y0, x1, y1, … Two elves on one cell count as two. */
  after(round: number): Int32Array;
}

export class Replays {
  readonly #puzzle: DiffusionInput;
  readonly #budget: Budget;
  readonly #xy: Int32Array;
  readonly #rightRounds: Int32Array[] = [];
  #rightSettledAt: number | undefined;
  /** The last rule that was asked for part 1, since several ways of counting are tried in a row. */
  #counted: { rule: Rule; ways: FirstRounds[] } | undefined;
  readonly #buffers = new Buffers();
  readonly #reaches = new Map<number, Bounds>();

  /** `work` is what all the replays together may do. */
  constructor(puzzle: DiffusionInput, work: number) {
    this.#puzzle = puzzle;
    this.#budget = { left: work };
    this.#xy = puzzle.start.positions();
  }

  get isSpent(): boolean {
    return this.#budget.left < 0;
  }

  get rightSettledAt(): number {
    this.#rightSettledAt ??= this.#puzzle.start.clone().settle() ?? Infinity;
    return this.#rightSettledAt;
  }

  /** Rounds 0 to `last`, or fewer if the elves come to rest or the budget is spent. */
  *rounds(rule: Rule, last: number): Generator<Elves> {
    if (this.isSpent) return;
    const replay = this.#start(rule);
    do {
      const xy = replay.positions();
      yield { bounds: boundsOf(xy), positions: () => xy };
      // A program stops once its elves rest, though it may see them move again within part 1's rounds.
      if (replay.settledAt !== null && replay.round > PART_1_ROUNDS) return;
    } while (replay.round < last && replay.step());
  }

  /** A program may stop at the first round with no move or go on, so there can be two. None if the budget is spent. */
  firstRounds(rule: Rule): FirstRounds[] {
    const { start, rectangle: input } = this.#puzzle;
    if (this.playsRightly(rule, LAST_COUNTED_ROUND)) {
      return [{ input, after: (round) => (this.#rightRounds[round] ??= start.clone().step(round).positions()) }];
    }
    if (this.#counted?.rule === rule) return this.#counted.ways;
    if (this.isSpent) return [];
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

  /** Infinity if the elves have not settled by round `last`. Undefined if the budget is spent before that. */
  settledAt(rule: Rule, last: number): number | undefined {
    if (this.playsRightly(rule, Infinity)) return this.rightSettledAt;
    if (this.isSpent) return undefined;
    const replay = this.#start(rule);
    while (replay.settledAt === null && replay.round < last) if (!replay.step()) return undefined;
    return replay.settledAt ?? Infinity;
  }

  /** Whether a rule is sure to play as the right one up to a round: its wall is never met, and its keys never collide. */
  playsRightly(rule: Rule, last: number): boolean {
    if (differsOnlyIn(rule, [])) return true;
    if (this.isSpent || !differsOnlyIn(rule, ["wall", "key"])) return false;
    const [{ wall, key }, { rectangle }] = [rule, this.#puzzle];
    const reach = this.#reaches.get(last) ?? this.#reachBy(last);
    this.#reaches.set(last, reach);
    if (wall && clearance(inside(wall, rectangle), reach) < 0) return false;
    const keys = new Set();
    for (let y = reach.y; key && y < reach.y + reach.height; y++) {
      for (let x = reach.x; x < reach.x + reach.width; x++) keys.add(key(x, y, rectangle));
      this.#budget.left -= 4 * reach.width;
      if (keys.size < (y - reach.y + 1) * reach.width || this.isSpent) return false;
    }
    return true;
  }

  /** Only the latest replay can be played on, as they share their memory. */
  #start(rule: Rule): Replay {
    return new Replay(this.#xy, this.#puzzle.rectangle, rule, this.#budget, this.#buffers);
  }

  /** A box that holds every cell that the right run looks at, up to a round. */
  #reachBy(last: number): Bounds {
    const elves = this.#puzzle.start.clone();
    // Reading the box of a large run costs more than playing, so it is read less often and given more room.
    const stride = Math.min(Math.ceil((elves.count + 1) / 1000), Math.max(1, last));
    let reach = elves.bounds;
    while (elves.round < last && elves.settledAt === null) reach = union(reach, elves.step(stride).bounds);
    return grow(reach, stride);
  }
}
