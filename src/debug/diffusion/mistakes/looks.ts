// The cells that each direction looks at and steps to, and those that count as neighbours.

import { AROUND, compassName, DIRECTIONS, type Direction } from "../../../core/directions.js";
import { type Point, showPoint } from "../../../core/geometry.js";
import { listed } from "../../../core/words.js";
import { bitOf, OWN_CELL, type Rule } from "../replay/rule.js";
import type { DiffusionMistake } from "./solution.js";

export function looks(): DiffusionMistake[] {
  const directions = Object.values(DIRECTIONS);
  const straightAhead = directions.map((direction) => changed(direction, bitOf(direction)));
  return [
    {
      id: "no-diagonals",
      advice: "An elf looks only straight ahead. A direction is free only if both of its diagonals are free too.",
      isCommon: true,
      change: Object.assign({}, ...straightAhead),
    },
    ...withMerging({
      id: "blocked-by-all",
      advice: "A direction counts as blocked only if all three of its cells are taken. Any one of them blocks it.",
      change: { blockedBy: "all" },
    }),
    ...[1, -1].flatMap(shortLoopMistakes),
    ...AROUND.flatMap(offsetMistakes),
    ...directions.flatMap(checkMistakes),
    ...directions.flatMap(stepMistakes),
    ...neighbourMistakes(),
  ];
}

const show = (cell: Point) => `${compassName(cell)} ${showPoint(cell)}`;
const cellsIn = (mask: number) => AROUND.filter((cell) => mask & bitOf(cell));
const list = (mask: number) => listed(cellsIn(mask).map(show));

function changed(direction: Direction, looks: number, { x, y }: Point = direction): Partial<Rule> {
  return { [direction.name]: { name: direction.name, x, y, looks } };
}

/** A mask with one cell in place of another, if it has that one. */
function swapped(mask: number, meant: Point, typed: Point): number {
  return mask & bitOf(meant) ? (mask & ~bitOf(meant)) | bitOf(typed) : mask;
}

/** A loop over -1, 0 and 1 that leaves out one `end`, in the checks along one axis or both. */
function shortLoopMistakes(end: number): DiffusionMistake[] {
  const all = Object.values(DIRECTIONS);
  const missed = ({ x, y }: Point) => bitOf({ x: x || end, y: y || end });
  return [all, all.filter(({ x }) => x === 0), all.filter(({ y }) => y === 0)].map((users) => ({
    id: "look-missing",
    advice: `Your ${users === all ? "four" : users.map(compassName).join(" and ")} checks each miss the diagonal at offset ${end}. A loop across a direction must take in -1, 0 and 1.`,
    change: Object.assign({}, ...users.map((user) => changed(user, user.looks & ~missed(user)))),
  }));
}

/** A program that names each offset once has its typo wherever it uses that name. */
function offsetMistakes(meant: Point): DiffusionMistake[] {
  const users = Object.values(DIRECTIONS).filter(({ looks }) => looks & bitOf(meant));
  const isStep = users.length === 1;
  const checks = `the ${users.map(compassName).join(" and ")} ${isStep ? "check" : "checks"}`;
  return [{ x: 0, y: 0 }, ...AROUND]
    .filter((typed) => typed !== meant)
    .flatMap((typed) => {
      const mistake = (step?: Point): DiffusionMistake => ({
        id: "offset-mistyped",
        advice: `Your offset for ${compassName(meant)} is ${showPoint(typed)} in place of ${showPoint(meant)}, in ${checks} and in the test for neighbours. Correct it where it is defined.`,
        change: Object.assign(
          { neighbours: swapped(255, meant, typed) },
          ...users.map((user) => changed(user, swapped(user.looks, meant, typed), step)),
        ),
      });
      return isStep ? [...withMerging(mistake()), mistake(typed)] : mistake();
    });
}

function checkMistakes(direction: Direction): DiffusionMistake[] {
  const { looks: right } = direction;
  const fix = `It should look at ${list(right)}.`;
  const mistake = (id: string, does: string, change: Partial<Rule>): DiffusionMistake => ({
    id,
    advice: `Your ${compassName(direction)} check ${does}. ${fix}`,
    change,
  });
  const ahead = bitOf(direction);
  const diagonals = cellsIn(right & ~ahead);
  const others = AROUND.filter((cell) => !(right & bitOf(cell)));
  const blind = mistake("look-missing", `never looks at ${show(direction)}`, changed(direction, right & ~ahead));
  return [
    ...diagonals.map((cell) =>
      mistake(
        "look-missing",
        `never looks at ${show(cell)}: see if another offset is there twice`,
        changed(direction, right & ~bitOf(cell)),
      ),
    ),
    ...withMerging(blind),
    mistake("look-missing", "looks only straight ahead", changed(direction, ahead)),
    mistake(
      "direction-unused",
      "never passes: it is left out, or looks at the elf's own cell (0, 0)",
      changed(direction, OWN_CELL),
    ),
    ...others.flatMap((cell) => [
      mistake("look-extra", `also looks at ${show(cell)}`, changed(direction, right | bitOf(cell))),
      ...cellsIn(right).flatMap((meant) => {
        const does = `looks at ${show(cell)} in place of ${show(meant)}`;
        const mistyped = mistake("look-mistyped", does, changed(direction, swapped(right, meant, cell)));
        return bitOf(meant) === ahead ? withMerging(mistyped) : mistyped;
      }),
    ]),
  ];
}

/** Many programs step to the first cell that they look at. Others keep their steps in a list of their own. */
function stepMistakes(direction: Direction): DiffusionMistake[] {
  const name = compassName(direction);
  const diagonals = direction.looks & ~bitOf(direction);
  return AROUND.filter((cell) => bitOf(cell) !== bitOf(direction)).flatMap((cell) => [
    {
      id: "step-mistyped",
      advice: `Your ${name} direction looks at and steps to ${show(cell)} in place of ${show(direction)}. Correct that offset.`,
      change: changed(direction, diagonals | bitOf(cell), cell),
    },
    ...withMerging({
      id: "step-mistyped",
      advice: `An elf that finds ${name} free steps to ${show(cell)} in place of ${show(direction)}. Correct that offset.`,
      change: changed(direction, direction.looks, cell),
    }),
  ]);
}

/** An elf that steps without looking may land on another. A list then keeps both, and a set only one. */
function withMerging(mistake: DiffusionMistake): DiffusionMistake[] {
  return [mistake, { ...mistake, change: { ...mistake.change, merges: true } }];
}

/** The cells that a loop over the neighbours skips, with a wrong test for the middle one or a wrong bound. */
const FAULTY_LOOPS: ((cell: Point) => boolean)[] = [
  ({ x, y }) => x !== 0 && y !== 0,
  ({ x, y }) => x === 0 || y === 0,
  ({ x, y }) => x === y,
  ({ x, y }) => x + y === 0,
  ({ x, y }) => x === 1 || y === 1,
  ({ x }) => x === 1,
  ({ y }) => y === 1,
];

function neighbourMistakes(): DiffusionMistake[] {
  const skipped = [...AROUND.map((cell) => [cell]), ...FAULTY_LOOPS.map((skips) => AROUND.filter(skips))];
  return [
    {
      id: "lone-elves-move",
      advice: "Isolated elves move too. An elf with none of its eight neighbours occupied proposes nothing.",
      isCommon: true,
      change: { neighbours: OWN_CELL },
    },
    ...skipped.map((cells) => {
      const mask = cells.reduce((all, cell) => all | bitOf(cell), 0);
      const advice = `Your test for neighbours leaves out ${list(mask)}. An elf rests only if all eight cells around it are empty.`;
      return { id: "neighbour-missing", advice, change: { neighbours: 255 & ~mask } };
    }),
  ];
}
