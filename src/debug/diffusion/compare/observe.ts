// Says what a program's stray elves did, and what they have in common. It needs no cause to fit.

import { type Bounds, boundsOf, contains, fromPoints, type Point, showPoint } from "../../../core/geometry.js";
import { counted } from "../../../core/words.js";
import { compassName } from "../../../diffusion/explain/directions.js";
import { targetOf } from "../../../diffusion/explain/explain.js";
import type { Stray } from "./strays.js";
import { commonTrait, VANISHED } from "./traits.js";

const MOST_GROUPS = 4;
const UNTRACED = "could not be traced";
const IGNORED_RIVAL = "moved although a rival should have proposed the same cell";

/** The first gets a sentence of its own, since the report tells its right move. `box` holds the picture's elves. */
export function tellStrays(strays: Stray[], round: number, box: Bounds, someVanished: boolean): string[] {
  const [first] = strays;
  if (!first) return [];
  const deedOf = ({ x, y, went }: Stray) => {
    if (!went) return someVanished ? VANISHED : UNTRACED;
    return went.x === x && went.y === y ? "stayed" : `stepped ${compassName({ x: went.x - x, y: went.y - y })}`;
  };
  const deeds = strays.map((stray) => (ignoredRival(stray) ? IGNORED_RIVAL : deedOf(stray)));
  const groups = [...new Set(deeds)]
    .map((deed) => ({ deed, members: strays.filter((_, at) => deeds[at] === deed) }))
    .sort((a, b) => b.members.length - a.members.length);

  const probably = first.went && first.options.length > 1 ? "probably " : "";
  return [
    `If the picture is your round ${round}, the elf at ${showPoint(first)} ${probably}${deedOf(first)}.`,
    ...groups.slice(0, MOST_GROUPS).flatMap(({ deed, members }) => tellGroup(deed, members, first)),
    ...tellWalls(strays, box),
  ];
}

function ignoredRival({ proposal, went }: Stray): boolean {
  return proposal?.moves === false && went !== undefined && showPoint(went) === showPoint(targetOf(proposal));
}

export function tellBox(shown: Bounds, right: Bounds, round: number): string[] {
  const [size, rightSize] = [shown, right].map(({ width, height }) => `${width}×${height}`);
  return size === rightSize ? [] : [`Its elves span ${size} cells, and those of round ${round} span ${rightSize}.`];
}

function tellGroup(deed: string, members: Stray[], told: Stray): string[] {
  const all = members.length;
  const { words, count } = commonTrait(deed, members);
  const did = `${counted(all, "stray elf", "stray elves")} ${deed}`;
  if (all === 1 && members[0] === told && words.startsWith("should") && deed !== IGNORED_RIVAL) return [];
  if (2 * count <= all || deed === IGNORED_RIVAL) return [`${did}.`];
  const who = count < all ? `${count} of them` : (["it", "both"][all - 1] ?? `all ${all}`);
  return [`${did}, and ${who} ${words}.`];
}

/** Speaks only if most of the strays should have left the box of the program's elves. */
function tellWalls(strays: Stray[], box: Bounds): string[] {
  const stopped = strays.filter(({ x, y, due }) => contains(box, x, y) && !contains(box, due.x, due.y));
  if (2 * stopped.length <= strays.length) return [];
  const lineOf = ({ due: { x, y } }: Stray) => {
    if (y < box.y || y >= box.y + box.height) return `y = ${y < box.y ? box.y : box.y + box.height - 1}`;
    return `x = ${x < box.x ? box.x : box.x + box.width - 1}`;
  };
  return [
    `Nobody crosses ${[...new Set(stopped.map(lineOf))].sort().join(" or ")}, though ${counted(stopped.length, "elf", "elves")} should.`,
  ];
}

export function tellUnread(missing: Point[], { width, height }: Bounds): string[] {
  const { x, y, width: columns, height: rows } = boundsOf(fromPoints(missing));
  const lineName = (at: number, size: number) => (at === 0 ? "first" : at === size - 1 ? "last" : undefined);
  const [column, row] = [columns === 1 && lineName(x, width), rows === 1 && lineName(y, height)];
  if (!column && !row) return [];
  return [`Every missing elf is in the input's ${column ? `${column} column` : `${row} row`}.`];
}
