// Says what a program's stray elves did, and what they have in common. It needs no cause to fit.

import {
  type Bounds,
  boundsOf,
  contains,
  fromPoints,
  grow,
  missingFrom,
  type Point,
  showPoint,
  union,
} from "../../../core/geometry.js";
import type { Diffusion } from "../../../diffusion/diffusion.js";
import { compassName } from "../../../diffusion/explain/directions.js";
import { targetOf } from "../../../diffusion/explain/explain.js";
import { elvesAfter } from "../../../diffusion/explain/source.js";
import type { DiffusionInput } from "../evidence.js";
import type { Comparison } from "./compare.js";
import { findStrays, type Stray } from "./strays.js";
import { commonTrait, VANISHED } from "./traits.js";

const MOST_GROUPS = 4;
const UNTRACED = "could not be traced";
const IGNORED_RIVAL = "moved although a rival should have proposed the same cell";

/** Sentences on a dump's first wrong frame. */
export function observe({ start, rectangle }: DiffusionInput, { dump, firstWrongRound: round }: Comparison): string[] {
  if (!dump?.wrongFrame || round === null) return [];
  const { missing, extra, astray, showsRound } = dump.wrongFrame;
  if (showsRound !== null) return [];
  const change = extra.length - missing.length;
  const counted =
    change === 0 ? [] : [`Your frame has ${elves(start.count + change)}, and the input has ${start.count}.`];
  const after = elvesAfter(start, round);
  const box = union(boxWithout(after, missing), boundsOf(fromPoints(extra)));
  if (round === 0 && extra.length === 0) return [...counted, ...tellUnread(missing, rectangle)];
  // Across several rounds there is no telling which elf went where.
  if (round !== (dump.rightRounds.at(-1) ?? 0) + 1) return [...counted, ...tellBox(box, after.bounds)];

  const strays = findStrays(elvesAfter(start, round - 1).positions(), round, missing, extra);
  return [...tellStrays(strays, astray?.at, change < 0), ...counted, ...tellWalls(strays, box)];
}

function boxWithout(elves: Diffusion, missing: Point[]): Bounds {
  if (missing.every(({ x, y }) => contains(grow(elves.bounds, -1), x, y))) return elves.bounds;
  const xy = elves.positions();
  const isKept = missingFrom(xy, Int32Array.from(fromPoints(missing)));
  return boundsOf(xy.filter((_, at) => isKept[at >> 1]));
}

/** The elf that stood at `told` gets a sentence of its own, since the report has told its right move. */
function tellStrays(strays: Stray[], told: Point | undefined, someVanished: boolean): string[] {
  const deedOf = ({ x, y, went }: Stray) => {
    if (!went) return someVanished ? VANISHED : UNTRACED;
    return went.x === x && went.y === y ? "stayed" : `stepped ${compassName({ x: went.x - x, y: went.y - y })}`;
  };
  const kindOf = (stray: Stray) => (ignoredRival(stray) ? IGNORED_RIVAL : deedOf(stray));
  const groups = [...new Set(strays.map(kindOf))]
    .map((deed) => ({ deed, members: strays.filter((stray) => kindOf(stray) === deed) }))
    .sort((a, b) => b.members.length - a.members.length);

  const first = strays.find(({ x, y }) => x === told?.x && y === told.y);
  const probably = first?.went && first.options.length > 1 ? "probably " : "";
  return [
    ...(first ? [`In your program the elf at ${showPoint(first)} ${probably}${deedOf(first)}.`] : []),
    ...groups.slice(0, MOST_GROUPS).flatMap(({ deed, members }) => tellGroup(deed, members, first)),
  ];
}

function ignoredRival({ proposal, went }: Stray): boolean {
  return proposal?.moves === false && went !== undefined && showPoint(went) === showPoint(targetOf(proposal));
}

function tellBox(shown: Bounds, right: Bounds): string[] {
  const [size, rightSize] = [shown, right].map(({ width, height }) => `${width}×${height}`);
  return size === rightSize ? [] : [`Your elves span ${size} cells, and the right ones ${rightSize}.`];
}

function elves(count: number): string {
  return `${count} ${count === 1 ? "elf" : "elves"}`;
}

function tellGroup(deed: string, members: Stray[], told: Stray | undefined): string[] {
  const all = members.length;
  const { words, count } = commonTrait(deed, members);
  const did = `${all} stray ${all === 1 ? "elf" : "elves"} ${deed}`;
  if (all === 1 && members[0] === told && words.startsWith("should") && deed !== IGNORED_RIVAL) return [];
  if (2 * count <= all || deed === IGNORED_RIVAL) return [`${did}.`];
  const who = count < all ? `${count} of them` : (["it", "both"][all - 1] ?? `all ${all}`);
  return [`${did}, and ${who} ${words}.`];
}

/** Speaks only if most of the strays should have left the box of the program's elves. */
function tellWalls(strays: Stray[], box: Bounds): string[] {
  const stopped = strays.filter(({ due, proposal }) => proposal?.moves && !contains(box, due.x, due.y));
  if (box.width === 0 || 2 * stopped.length <= strays.length) return [];
  const lineOf = ({ due: { x, y } }: Stray) => {
    if (y < box.y || y >= box.y + box.height) return `y = ${y < box.y ? box.y : box.y + box.height - 1}`;
    return `x = ${x < box.x ? box.x : box.x + box.width - 1}`;
  };
  return [
    `Nobody crosses ${[...new Set(stopped.map(lineOf))].sort().join(" or ")}, though ${elves(stopped.length)} should.`,
  ];
}

function tellUnread(missing: Point[], { width, height }: Bounds): string[] {
  const { x, y, width: columns, height: rows } = boundsOf(fromPoints(missing));
  const lineName = (at: number, size: number) => (at === 0 ? "first" : at === size - 1 ? "last" : undefined);
  const [column, row] = [columns === 1 && lineName(x, width), rows === 1 && lineName(y, height)];
  if (!column && !row) return [];
  return [`Every missing elf is in the input's ${column ? `${column} column` : `${row} row`}.`];
}
