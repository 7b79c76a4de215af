// A solution of day 23 with one slip, for `moorefield test` to find.
import { readFileSync } from "node:fs";

const rows = readFileSync(0, "utf8").trim().split("\n");
let elves = rows.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === "#" ? [[x, y]] : [])));

// biome-ignore format: a direction to a line
const directions = [
  [[0, -1], [-1, -1], [1, -1]],
  [[0, 1], [-1, 1], [1, 1]],
  [[-1, 0], [-1, -1], [-1, 1]],
  [[1, 0], [-1, -1], [1, 1]],
];

function playRound() {
  const taken = new Set(elves.map(String));
  const claims = new Map();
  const targets = elves.map(([x, y]) => {
    const free = directions.filter((cells) => cells.every(([dx, dy]) => !taken.has(`${x + dx},${y + dy}`)));
    if (free.length === 0 || free.length === 4) return undefined;
    const target = [x + free[0][0][0], y + free[0][0][1]];
    claims.set(String(target), (claims.get(String(target)) ?? 0) + 1);
    return target;
  });
  const moves = targets.map((target) => claims.get(String(target)) === 1 && target);
  elves = elves.map((elf, index) => moves[index] || elf);
  directions.push(directions.shift());
  return moves.some(Boolean);
}

function span(axis) {
  const values = elves.map((elf) => elf[axis]);
  return Math.max(...values) - Math.min(...values) + 1;
}

let part2;
for (let round = 1; round <= 10 || !part2; round++) {
  if (!playRound()) part2 ??= round;
  if (round === 10) console.log(`Part 1: ${span(0) * span(1) - elves.length}`);
}
console.log(`Part 2: ${part2}`);
