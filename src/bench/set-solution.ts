// Day 23 as most people solve it: a Set of positions, and a Map of proposals.

/** A position is y * ROW + x, both counted from the middle of a plane that fits small integers. */
const ROW = 2 ** 15;
const MIDDLE = ROW / 2;
/** For north, south, west and east: the step, and then the two diagonals. */
const SIDES = [
  [-ROW, -ROW - 1, -ROW + 1],
  [ROW, ROW - 1, ROW + 1],
  [-1, -ROW - 1, ROW - 1],
  [1, -ROW + 1, ROW + 1],
];
const AROUND = [...new Set(SIDES.flat())];

/** Takes clean text, with at least one elf. */
export function solveWithSet(text: string): { part1: number; part2: number } {
  const elves = new Set<number>();
  text.split("\n").forEach((row, y) => {
    for (let x = 0; x < row.length; x++) if (row[x] === "#") elves.add((MIDDLE + y) * ROW + MIDDLE + x);
  });
  let part1: number | undefined;
  for (let round = 1; ; round++) {
    const moved = playRound(elves, round);
    if (round === 10) part1 = emptyGround(elves);
    if (!moved) return { part1: part1 ?? emptyGround(elves), part2: round };
  }
}

function playRound(elves: Set<number>, round: number): boolean {
  const order = SIDES.map((_, index) => SIDES[(round - 1 + index) % 4]);
  const claims = new Map<number, number | null>();
  for (const elf of elves) {
    if (!AROUND.some((offset) => elves.has(elf + offset))) continue;
    const side = order.find((offsets) => !offsets.some((offset) => elves.has(elf + offset)));
    if (side) claims.set(elf + side[0], claims.has(elf + side[0]) ? null : elf);
  }
  let moved = false;
  for (const [target, elf] of claims) {
    if (elf === null) continue;
    elves.delete(elf);
    elves.add(target);
    moved = true;
  }
  return moved;
}

function emptyGround(elves: Set<number>): number {
  const span = (values: number[]) => Math.max(...values) - Math.min(...values) + 1;
  const all = [...elves];
  return span(all.map((elf) => elf % ROW)) * span(all.map((elf) => Math.floor(elf / ROW))) - elves.size;
}
