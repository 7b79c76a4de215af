// What can happen in a right run, and tiny inputs in which it does and does not. A program that fails only when one
// of these happens has its mistake in the code for that.

import { choose, orderIn } from "../../core/directions.js";
import { type Bounds, contains, toPoints } from "../../core/geometry.js";
import { PART_1_ROUNDS } from "../../diffusion/answers.js";
import { PointSet } from "../../diffusion/point-set.js";
import { hasRival, neighboursOf } from "../../diffusion/rule.js";
import { drawGrid, type Grids, pad } from "../judge/grid.js";
import type { Events, Task } from "../judge/puzzle.js";
import { readPuzzle } from "./evidence.js";

/** One round of the right run. */
interface Round {
  number: number;
  hasMoves: boolean;
  input: Bounds;
  /** The elves' box before and after it. */
  before: Bounds;
  after: Bounds;
  /** The elves that have a neighbour. */
  crowded: Elf[];
}

interface Elf {
  /** A mask, as directions.ts shows. */
  neighbours: number;
  /** The place in the round's order of the direction that it proposes, from 0. It is -1 if none is free. */
  choice: number;
  collides: boolean;
  /** It had no neighbour in the round before. */
  wasAlone: boolean;
}

/** Each follows "inputs in which". Of two that do equally well, the earlier is told. */
const EVENTS: Record<string, (round: Round) => boolean> = {
  "an elf has no free direction": ({ crowded }) => crowded.some(({ choice }) => choice < 0),
  "two elves propose the same cell": ({ crowded }) => crowded.some(({ collides }) => collides),
  "an elf takes its fourth choice": ({ crowded }) => crowded.some(({ choice }) => choice === 3),
  "an elf that was alone gets a neighbour": ({ crowded }) => crowded.some(({ wasAlone }) => wasAlone),
  "the box around the elves shrinks on some side": ({ before, after }) => !isWithin(before, after),
  "an elf gets a negative coordinate": ({ after }) => after.x < 0 || after.y < 0,
  "an elf passes the input's last row or column": ({ input, after }) =>
    after.x + after.width > input.width || after.y + after.height > input.height,
  "an elf leaves the input's rectangle": ({ input, after }) => !isWithin(after, input),
  "elves still move after round 10": ({ number, hasMoves }) => hasMoves && number > PART_1_ROUNDS,
  "elves still move after round 1": ({ number, hasMoves }) => hasMoves && number > 1,
};

/** At most. A long, thin box gives a long run with few elves. There may be a margin on each side. */
const TINY = { count: 1200, elves: 20, longSide: 12, shortSide: 4, margin: 4 };

export function diffusionEvents<Result>(random: () => number): Events<Result> {
  const known = new WeakMap<Task<Result>, Set<string>>();
  return {
    all: Object.keys(EVENTS),
    happenIn(task) {
      if (!known.has(task)) known.set(task, happeningsIn(task.text));
      return known.get(task) as Set<string>;
    },
    candidates: () => Array.from({ length: TINY.count }, () => tinyInput(random)),
  };
}

/** The events of an input's right run, and each way in which an elf was placed as it chose. */
function happeningsIn(text: string): Set<string> {
  const happenings = new Set<string>();
  let left = Object.entries(EVENTS);
  for (const round of roundsOf(text)) {
    for (const { neighbours } of round.crowded) happenings.add(`${neighbours} in round ${round.number % 4}`);
    for (const [event, happens] of left) if (happens(round)) happenings.add(event);
    left = left.filter(([event]) => !happenings.has(event));
    if (left.length === 0) break;
  }
  return happenings;
}

function* roundsOf(text: string): Generator<Round> {
  const { start: elves, rectangle: input } = readPuzzle(text);
  let alone = new PointSet();
  for (let number = 1; elves.settledAt === null; number++) {
    const [xy, before, wereAlone] = [elves.positions(), elves.bounds, alone];
    const taken = PointSet.of(xy);
    alone = new PointSet();
    const crowded = toPoints(xy).flatMap(({ x, y }): Elf[] => {
      const neighbours = neighboursOf(taken, x, y);
      if (neighbours === 0) alone.add(x, y);
      if (neighbours === 0) return [];
      const step = choose(neighbours, number);
      const choice = step ? orderIn(number).indexOf(step) : -1;
      const collides = step !== undefined && hasRival(taken, x, y, step, number);
      return [{ neighbours, choice, collides, wasAlone: wereAlone.indexOf(x, y) >= 0 }];
    });
    const after = elves.step().bounds;
    yield { number, hasMoves: elves.settledAt === null, input, before, after, crowded };
  }
}

function tinyInput(random: () => number): Grids {
  const upTo = (most: number) => 1 + Math.floor(random() * most);
  const sides = [upTo(TINY.longSide), upTo(TINY.shortSide)];
  const [width, height] = random() < 0.5 ? sides : sides.reverse();
  const cells = Array.from({ length: 1 + upTo(TINY.elves - 1) }, () => upTo(width * height) - 1);
  const grid = drawGrid(width, height, "#", (x, y) => cells.includes(y * width + x));
  const [before, after] = [0, 1].map(() => (random() < 0.5 ? TINY.margin : 0));
  return [pad(grid, before + width + after, before + height + after, before, before)];
}

function isWithin({ x, y, width, height }: Bounds, outer: Bounds): boolean {
  return contains(outer, x, y) && contains(outer, x + width - 1, y + height - 1);
}
