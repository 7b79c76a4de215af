// What any program would answer for one input. Each rule is replayed only as far as a question needs.

import { type Bounds, boundsOf, grow, union } from "../../../core/geometry.js";
import type { Diffusion } from "../../../diffusion/diffusion.js";
import type { Evidence, Puzzle } from "../evidence.js";
import { clearance } from "../replay/boxes.js";
import { Replay } from "../replay/replay.js";
import { inside, PUZZLE, type Rule } from "../replay/rule.js";
import type { Hypothesis } from "./hypothesis.js";
import type { Budget } from "./limits.js";
import { type Counting, emptyGround } from "./slip.js";

/** Part 1 may be counted a round late. */
const PART_1_ROUNDS = 11;

export class Predictions {
  readonly puzzle: Puzzle;
  readonly #xy: Int32Array;
  readonly #budget: Budget;
  /** The last rule that was asked for part 1, since all ways of counting are tried in a row. */
  #counted: { rule: Rule; countings: Counting[] } | undefined;
  #right: Counting[] | undefined;
  readonly #played = new Map<Rule, { round: number; settledAt: number | null }>();
  readonly #reaches = new Map<number, Bounds>();

  constructor(puzzle: Puzzle, budget: Budget) {
    this.puzzle = puzzle;
    this.#xy = puzzle.start.positions();
    this.#budget = budget;
  }

  /** Whether the budget is spent, so that only the right rule can still be played. */
  get isSpent(): boolean {
    return this.#budget.left < 0;
  }

  replay(rule: Rule): Replay {
    return new Replay(this.#xy, this.puzzle.rectangle, rule, rule === PUZZLE ? { left: Infinity } : this.#budget);
  }

  /** The right run as part 1 sees it. */
  get right(): Counting {
    this.#right ??= this.#countings(PUZZLE);
    return this.#right[0];
  }

  /** The right part 2. */
  get settledAt(): number {
    const played = this.#played.get(PUZZLE) ?? { round: Infinity, settledAt: this.puzzle.start.clone().settle() };
    this.#played.set(PUZZLE, played);
    return played.settledAt ?? Infinity;
  }

  /** A replay that has not settled by this round is taken never to. */
  get endless(): number {
    return Math.ceil(1.5 * this.settledAt) + 200;
  }

  /** Its answers as text, for the parts that a run of the program has answered. */
  answers(hypothesis: Hypothesis, { part1, part2 }: Pick<Evidence, "part1" | "part2">): string {
    return String([
      part1 === undefined ? undefined : this.part1(hypothesis)[0],
      part2 === undefined ? undefined : this.part2(hypothesis, this.endless),
    ]);
  }

  /** The answers that it may give, or none if the budget is spent. */
  part1({ rule1: rule, part1 = emptyGround }: Hypothesis): number[] {
    if (this.#counted?.rule !== rule) {
      this.#counted = {
        rule,
        countings: this.playsRightly(rule, PART_1_ROUNDS) ? [this.right] : this.#countings(rule),
      };
    }
    return this.#counted.countings.map((counting) => part1(counting));
  }

  /** Infinity if it has not settled by round `last`, and undefined if the budget is spent. */
  part2({ rule2: rule, part2 = (settledAt) => settledAt }: Hypothesis, last: number): number | undefined {
    let played = this.#played.get(rule);
    if (!played || (played.settledAt === null && played.round < last) || rule === PUZZLE) {
      if (this.playsRightly(rule, Infinity)) return part2(this.settledAt);
      if (this.isSpent) return undefined;
      const replay = this.replay(rule);
      while (replay.settledAt === null && replay.round < last) if (!replay.step()) return undefined;
      played = { round: replay.round, settledAt: replay.settledAt };
      this.#played.set(rule, played);
    }
    return part2(played.settledAt ?? Infinity);
  }

  /** Whether a rule is sure to play as the puzzle's up to a round: its wall is never met, and its keys never collide. */
  playsRightly(rule: Rule, last: number): boolean {
    if (rule === PUZZLE) return true;
    const { wall, key } = rule;
    const names = Object.keys(rule) as (keyof Rule)[];
    if (names.some((name) => rule[name] !== PUZZLE[name] && name !== "wall" && name !== "key")) return false;
    if (this.isSpent) return false;
    const { rectangle, start } = this.puzzle;
    const reach = this.#reaches.get(last) ?? reachOf(start, last);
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

  /** A program may stop at the first round with no move or go on, and under a mistaken rule that can matter. */
  #countings(rule: Rule): Counting[] {
    if (rule !== PUZZLE && this.isSpent) return [];
    const replay = this.replay(rule);
    const rounds = [replay.snapshot()];
    while (replay.round < PART_1_ROUNDS) {
      if (!replay.step()) return [];
      rounds.push(replay.snapshot());
    }
    const boxes: Bounds[] = [];
    return [...new Set([PART_1_ROUNDS, replay.settledAt ?? PART_1_ROUNDS])].map((last) => ({
      input: this.puzzle.rectangle,
      elves: (round) => rounds[Math.min(round, last)](),
      box(round) {
        const at = Math.min(round, last);
        boxes[at] ??= boundsOf(rounds[at]());
        return boxes[at];
      },
    }));
  }
}

/** A box that holds every cell that the right run looks at, up to a round. */
function reachOf(start: Diffusion, last: number): Bounds {
  // Reading the box of a large run costs more than playing, so it is read less often and given more room.
  const stride = Math.ceil((start.count + 1) / 1000);
  const elves = start.clone();
  let reach = elves.bounds;
  while (elves.round < last && elves.settledAt === null) reach = union(reach, elves.step(stride).bounds);
  return grow(reach, stride);
}
