// Says what the elves that went astray in one round did, and what they have in common. It needs no cause to fit.

import { AROUND, compassName, DIRECTIONS } from "../../../core/directions.js";
import { type Bounds, contains, fromPoints, type Point, showPoint, toPoints } from "../../../core/geometry.js";
import { counted } from "../../../core/words.js";
import { type Move, proposals, targetOf } from "../../../diffusion/explain/explain.js";
import { PointSet } from "../../../diffusion/point-set.js";
import { neighboursOf } from "../../../diffusion/rule.js";

const MOST_GROUPS = 4;
const VANISHED = "vanished";
const UNTRACED = "could not be traced";
const IGNORED_RIVAL = "moved although a rival should have proposed the same cell";

/** An elf that is not where the round should take it. */
interface Stray extends Point {
  /** The mask of its neighbours as the round starts. */
  neighbours: number;
  /** What it should have proposed, and where it should be. */
  proposal: Move | undefined;
  due: Point;
  /** As "stayed" or "stepped east". */
  deed: string;
}

/**
 * `xy` is the elves as `round` starts. `isOneStep` is false if an extra elf is too far from all of them to have got
 * there in that round, as in a picture of a later one.
 */
export function findStrays(xy: number[], round: number, missing: Point[], extra: Point[]) {
  const [elves, missed, extras] = [xy, fromPoints(missing), fromPoints(extra)].map((it) => PointSet.of(it));
  const has = (cells: PointSet, { x, y }: Point) => cells.indexOf(x, y) >= 0;
  const moves = new Map(proposals(xy, round).map((move) => [elves.indexOf(move.x, move.y), move]));

  /** A picture does not say which elf is which, so a step is named only if no other would do. */
  function deedOf(elf: Point, proposal: Move | undefined): string {
    if (has(extras, elf)) return "stayed";
    if (proposal && has(extras, targetOf(proposal))) return IGNORED_RIVAL;
    const steps = Object.values(DIRECTIONS).filter(({ x, y }) => has(extras, { x: elf.x + x, y: elf.y + y }));
    if (steps.length === 1) return `stepped ${compassName(steps[0])}`;
    return steps.length === 0 && missing.length > extra.length ? VANISHED : UNTRACED;
  }
  const strays = toPoints(xy).flatMap((elf, at): Stray[] => {
    const proposal = moves.get(at);
    const due = proposal?.moves ? targetOf(proposal) : elf;
    if (!has(missed, due)) return [];
    const { x, y } = elf;
    return [{ x, y, neighbours: neighboursOf(elves, x, y), proposal, due, deed: deedOf(elf, proposal) }];
  });
  return { strays, isOneStep: extra.every((cell) => has(elves, cell) || neighboursOf(elves, cell.x, cell.y) !== 0) };
}

/** The first gets a sentence of its own, since the report tells its right move. `box` holds the picture's elves. */
export function tellStrays(strays: Stray[], round: number, box: Bounds): string[] {
  if (strays.length === 0) return [];
  const groups = [...new Set(strays.map(({ deed }) => deed))]
    .map((deed) => strays.filter((stray) => stray.deed === deed))
    .sort((a, b) => b.length - a.length);
  return [
    `If the picture is your round ${round}, the elf at ${showPoint(strays[0])} ${strays[0].deed}.`,
    ...groups.slice(0, MOST_GROUPS).map(tellGroup),
    ...tellWalls(strays, box),
  ];
}

/** The words are false where it would not explain the deed. */
type Trait = [words: string | false | undefined, holds: (stray: Stray) => unknown];

/** Names the first trait that all of them share. */
function tellGroup(strays: Stray[]): string {
  const { deed, proposal } = strays[0];
  const way = Object.values(DIRECTIONS).find((direction) => deed === `stepped ${compassName(direction)}`);
  const traits: Trait[] = [
    ...AROUND.map(
      (cell, bit): Trait => [
        way && (way.looks >> bit) & 1 ? `did so although ${compassName(cell)} was taken` : false,
        (it) => (it.neighbours >> bit) & 1,
      ],
    ),
    ["had no neighbour", (it) => it.neighbours === 0],
    [deed === VANISHED && "had lost a collision", (it) => it.proposal?.moves === false],
    ["had no free direction", (it) => it.neighbours !== 0 && !it.proposal],
    ...AROUND.map(
      (cell, bit): Trait => [
        deed === "stayed" && `had only one neighbour, to the ${compassName(cell)}`,
        (it) => it.neighbours === 1 << bit,
      ],
    ),
    [
      deed === "stayed" && "had only diagonal neighbours",
      (it) => AROUND.every(({ x, y }, bit) => x * y || !((it.neighbours >> bit) & 1)),
    ],
    [
      proposal && deed !== IGNORED_RIVAL && `should have proposed ${compassName(DIRECTIONS[proposal.direction])}`,
      (it) => it.proposal?.direction === proposal?.direction,
    ],
  ];
  const [words] = traits.find(([words, holds]) => words && strays.every(holds)) ?? [];
  const who = ["it", "both"][strays.length - 1] ?? `all ${strays.length}`;
  return `${counted(strays.length, "stray elf", "stray elves")} ${deed}${words ? `, and ${who} ${words}` : ""}.`;
}

/** Speaks only if most of the strays should have left the box of the picture's elves. */
function tellWalls(strays: Stray[], box: Bounds): string[] {
  const stopped = strays.filter(({ x, y, due }) => contains(box, x, y) && !contains(box, due.x, due.y));
  if (2 * stopped.length <= strays.length) return [];
  const lines = new Set(stopped.map(({ x, y, due }) => (due.x === x ? `y = ${y}` : `x = ${x}`)));
  return [
    `Nobody crosses ${[...lines].sort().join(" or ")}, though ${counted(stopped.length, "elf", "elves")} should.`,
  ];
}
