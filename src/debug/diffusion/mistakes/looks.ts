// The cells that each direction looks at and steps to, and those that count as neighbours.

import { around, type Point, showPoint } from "../../../core/geometry.js";
import { AROUND, compassName, DIRECTIONS, type Direction } from "../../../diffusion/explain/directions.js";
import { COMMON } from "../../judge/search/catalogue.js";
import { bitOf, FAR_CELL, OWN_CELL, RIGHT_RULE, type Rule } from "../replay/rule.js";
import type { DiffusionMistake } from "./solution.js";

export function looks(): DiffusionMistake[] {
  const directions = Object.values(DIRECTIONS);
  const straightAhead = directions.map((direction) => changed(direction, bitOf(direction)));
  return [
    {
      id: "no-diagonals",
      advice: "An elf looks only straight ahead. A direction is free only if both of its diagonals are free too.",
      oneIn: COMMON,
      change: Object.assign({}, ...straightAhead),
    },
    ...withMerging({
      id: "blocked-by-all",
      advice: "A direction counts as blocked only if all three of its cells are taken. Any one of them blocks it.",
      oneIn: 400,
      change: { blockedBy: "all" },
    }),
    ...[1, -1].flatMap(shortLoopMistakes),
    ...AROUND.flatMap(offsetMistakes),
    ...directions.flatMap(checkMistakes),
    ...directions.flatMap(stepMistakes),
    ...neighbourMistakes(),
  ];
}

/** Every offset up to two cells away, but (0, 0). */
function offsets(): Point[] {
  const { x, y, width } = around({ x: 0, y: 0 }, 2);
  const all = Array.from({ length: width ** 2 }, (_, at) => ({ x: x + (at % width), y: y + Math.floor(at / width) }));
  return all.filter((cell) => bitOf(cell) !== OWN_CELL);
}

const isFar = (cell: Point) => bitOf(cell) === FAR_CELL;
const farOf = (cell: Point) => (isFar(cell) ? { far: cell } : {});
/** A 2 for a 1 is a much rarer typo than a wrong sign. */
const rarity = (cell: Point) => (isFar(cell) ? 40 : 1);
const show = (cell: Point) => (isFar(cell) ? showPoint(cell) : `${compassName(cell)} ${showPoint(cell)}`);
const cellsIn = (mask: number) => AROUND.filter((cell) => mask & bitOf(cell));
const list = (mask: number) =>
  cellsIn(mask)
    .map(show)
    .join(", ")
    .replace(/\), (?!.*\), )/, ") and ");

function changed({ name }: Direction, looks: number, step = RIGHT_RULE[name].step): Partial<Rule> {
  return { [name]: { step, looks } };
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
    oneIn: users === all && end === 1 ? 400 : 4000,
    change: Object.assign({}, ...users.map((user) => changed(user, user.looks & ~missed(user)))),
  }));
}

/** A program that names each offset once has its typo wherever it uses that name. */
function offsetMistakes(meant: Point): DiffusionMistake[] {
  const users = Object.values(DIRECTIONS).filter(({ looks }) => looks & bitOf(meant));
  const isStep = users.length === 1;
  return [{ x: 0, y: 0 }, ...offsets()]
    .filter((typed) => bitOf(typed) !== bitOf(meant))
    .flatMap((typed) => {
      const inChecks = (step?: Point): Partial<Rule> =>
        Object.assign(farOf(typed), ...users.map((user) => changed(user, swapped(user.looks, meant, typed), step)));
      const mistake = (where: string, oneIn: number, change: Partial<Rule>): DiffusionMistake => ({
        id: "offset-mistyped",
        advice: `Your offset for ${compassName(meant)} is ${showPoint(typed)} in place of ${showPoint(meant)}, in ${where}. Correct it where it is defined.`,
        oneIn: oneIn * rarity(typed),
        change,
      });
      const checks = `the ${users.map(compassName).join(" and ")} ${isStep ? "check" : "checks"}`;
      const everywhere = `${checks} and in the test for neighbours`;
      const neighbours = swapped(255, meant, typed);
      return [
        ...withMerging(mistake(everywhere, 4000, { ...inChecks(), neighbours })).slice(0, isStep ? 2 : 1),
        isStep ? mistake(everywhere, 4000, { ...inChecks(typed), neighbours }) : mistake(checks, 8000, inChecks()),
      ];
    });
}

function checkMistakes(direction: Direction): DiffusionMistake[] {
  const { looks: right } = direction;
  const fix = `It should look at ${list(right)}.`;
  const mistake = (id: string, does: string, oneIn: number, change: Partial<Rule>): DiffusionMistake => ({
    id,
    advice: `Your ${compassName(direction)} check ${does}. ${fix}`,
    oneIn,
    change,
  });
  const ahead = bitOf(direction);
  const diagonals = cellsIn(right & ~ahead);
  const others = offsets().filter((cell) => !(right & bitOf(cell)));
  const blind = mistake("look-missing", `never looks at ${show(direction)}`, 4000, changed(direction, right & ~ahead));
  return [
    ...diagonals.map((cell) =>
      mistake(
        "look-missing",
        `never looks at ${show(cell)}: see if another offset is there twice`,
        400,
        changed(direction, right & ~bitOf(cell)),
      ),
    ),
    ...withMerging(blind),
    mistake("look-missing", "looks only straight ahead", 2000, changed(direction, ahead)),
    mistake(
      "direction-unused",
      "never passes: it is left out, or looks at the elf's own cell (0, 0)",
      1000,
      changed(direction, OWN_CELL),
    ),
    ...others.flatMap((cell) => [
      mistake("look-extra", `also looks at ${show(cell)}`, 2000 * rarity(cell), {
        ...changed(direction, right | bitOf(cell)),
        ...farOf(cell),
      }),
      ...cellsIn(right).flatMap((meant) => {
        const does = `looks at ${show(cell)} in place of ${show(meant)}`;
        const change = { ...changed(direction, swapped(right, meant, cell)), ...farOf(cell) };
        if (bitOf(meant) === ahead) return withMerging(mistake("look-mistyped", does, 4000 * rarity(cell), change));
        return mistake("look-mistyped", does, 800 * rarity(cell), change);
      }),
    ]),
  ];
}

/** Many programs step to the first cell that they look at. Others keep their steps in a list of their own. */
function stepMistakes(direction: Direction): DiffusionMistake[] {
  const name = compassName(direction);
  const diagonals = direction.looks & ~bitOf(direction);
  return offsets()
    .filter((cell) => bitOf(cell) !== bitOf(direction))
    .flatMap((cell) => [
      {
        id: "step-mistyped",
        advice: `Your ${name} direction looks at and steps to ${show(cell)} in place of ${show(direction)}. Correct that offset.`,
        oneIn: 1500 * rarity(cell),
        change: { ...changed(direction, diagonals | bitOf(cell), cell), ...farOf(cell) },
      },
      ...withMerging({
        id: "step-mistyped",
        advice: `An elf that finds ${name} free steps to ${show(cell)} in place of ${show(direction)}. Correct that offset.`,
        oneIn: 4000 * rarity(cell),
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
  const mistake = (id: string, does: string, oneIn: number, change: Partial<Rule>): DiffusionMistake => ({
    id,
    advice: `Your test for neighbours ${does}. An elf rests only if all eight cells around it are empty.`,
    oneIn,
    change,
  });
  const missing = (mask: number) => {
    const isUsual = FAULTY_LOOPS.some((skips) => AROUND.every((cell) => skips(cell) === Boolean(mask & bitOf(cell))));
    const oneIn = cellsIn(mask).length === 1 ? 400 : isUsual ? 600 : 100_000;
    return mistake("neighbour-missing", `leaves out ${list(mask)}`, oneIn, { neighbours: 255 & ~mask });
  };
  return [
    {
      id: "lone-elves-move",
      advice: "Isolated elves move too. An elf with none of its eight neighbours occupied proposes nothing.",
      oneIn: COMMON,
      change: { neighbours: OWN_CELL },
    },
    ...Array.from({ length: 254 }, (_, index) => missing(index + 1)),
    ...offsets()
      .filter(isFar)
      .flatMap((far) => [
        mistake("neighbour-extra", `also counts ${show(far)}`, 20_000, { neighbours: 255 | FAR_CELL, far }),
        ...AROUND.map((meant) =>
          mistake("neighbour-mistyped", `looks at ${show(far)} in place of ${show(meant)}`, 50_000, {
            neighbours: (255 & ~bitOf(meant)) | FAR_CELL,
            far,
          }),
        ),
      ]),
  ];
}
