// Seeded random members of each family of mistakes, for the solution in day23.mjs.
// Each is `{ family, ids, mistake }`: its name in src/debug/diffusion/mistakes/index.ts, and the ids that name it rightly.

import { AROUND, LOOKS, MISTAKES } from "./day23.mjs";

const ORDER_IDS = [
  "other-order",
  "wrong-order",
  "west-east-swapped",
  "north-south-swapped",
  "rotates-early",
  "axes-swapped",
];
const LOOK_IDS = ["look-missing", "look-extra", "look-mistyped", "step-mistyped", "direction-unused"];
const NEIGHBOUR_IDS = ["neighbour-missing", "lone-elves-move"];
const WALL_IDS = ["grid-cannot-grow", "grid-too-small"];
const BOX_IDS = ["box-too-small", "box-too-large", "box-from-origin", "box-axes-mixed", "elves-counted-as-ground"];

export const SAMPLES = Object.entries({
  "east looks north-west": ["looks", "look-mistyped"],
  "south looks south-east twice": ["looks", "look-missing"],
  "seven neighbours": ["looks", "neighbour-missing"],
  "four neighbours": ["looks", "neighbour-missing"],
  "x and y swapped": ["orders", "axes-swapped"],
  "three directions": ["orders", "directions-untried"],
  "rotation modulo 3": ["orders", "wrong-rotation"],
  "no break": ["orders", "last-free-wins"],
  "own order turns on moving": ["ownOrders", "order-per-elf"],
  "own order resumes after its choice": ["ownOrders", "order-per-elf"],
  "first claimant, in hash order": ["collisions", "first-claimant-wins"],
  "in place, in hash order": ["collisions", "one-at-a-time"],
  "losers vanish": ["elves", "elves-vanish"],
  "rivals merge": ["collisions", "rivals-merge"],
  "lone elves never wake": ["elves", "elves-never-wake"],
  "no negative coordinates": ["walls", "grid-too-small"],
  "margin of ten": ["walls", "grid-too-small"],
  "index by the input's width": ["keys", "keys-collide"],
  "keys joined with no comma": ["keys", "keys-collide"],
  "last column dropped": ["reading", "input-read-short"],
  "box from the origin": ["counting", "box-from-origin"],
  "width used twice": ["counting", "box-axes-mixed"],
}).map(([name, [family, id]]) => ({ name, family, ids: [id], mistake: MISTAKES[name] }));

/** `random` gives numbers from 0 up to 1. Members take the kinds in turn, by `index`. */
export function randomMember(index, random) {
  const below = (limit) => Math.floor(random() * limit);
  const pick = (list) => list[below(list.length)];
  const outside = (cells) =>
    pick([[0, 0], ...AROUND].filter((cell) => !cells.some((other) => `${other}` === `${cell}`)));
  const look = (change) => {
    const name = pick([..."NSWE"]);
    return { looks: { [name]: change(LOOKS[name], below(3)) } };
  };
  const size = 1 + below(9);
  const factor = 8 + below(30);
  const kinds = [
    ["looks", LOOK_IDS, () => look((cells, at) => cells.with(at, outside([cells[at]])))],
    ["looks", LOOK_IDS, () => look((cells, at) => pick([cells.toSpliced(at, 1), [...cells, outside(cells)]]))],
    [
      "looks",
      NEIGHBOUR_IDS,
      () => {
        const [at, far] = [below(8), [pick([-2, 2]), below(3) - 1]];
        return {
          around: pick([
            AROUND.toSpliced(at, 1),
            AROUND.with(at, outside([AROUND[at]])),
            AROUND.with(at, far),
            [...AROUND, far],
          ]),
        };
      },
    ],
    [
      "orders",
      ORDER_IDS,
      () => ({
        order: [..."NSWE"]
          .map((letter) => random() + letter)
          .sort()
          .map((key) => key.at(-1))
          .join(""),
      }),
    ],
    [
      "orders",
      ["wrong-rotation", "fixed-order", "rotates-backwards"],
      () => ({ start: pick([(r) => r % 2, (r) => r % 3, (r) => 2 * r, (r) => 3 * r, (r) => r >> 1, () => 0]) }),
    ],
    ["orders", ["directions-untried", "last-free-wins"], () => pick([{ tries: 1 + below(3) }, { lastFreeWins: true }])],
    ["ownOrders", ["order-per-elf"], () => ({ ownOrder: pick(["moved", "chosen"]) })],
    ["collisions", ["first-claimant-wins"], () => ({ firstWins: true, hashOrder: 1 + below(1000) })],
    ["collisions", ["one-at-a-time"], () => ({ inPlace: true, hashOrder: 1 + below(1000) })],
    [
      "elves",
      ["elves-vanish", "elves-never-wake"],
      () =>
        pick([
          { sleeps: true },
          { keeps: pick([(elf) => !elf.lost, (elf) => elf.crowded, (elf) => elf.to || !elf.crowded, (elf) => elf.to]) },
        ]),
    ],
    [
      "walls",
      WALL_IDS,
      () => ({
        wall: pick([
          (x, y, width, height) => Math.max(-x, -y, x - width + 1, y - height + 1) >= size,
          (x, y) => Math.max(-x, -y) >= size,
          (_x, y, _width, height) => y - height + 1 >= size,
        ]),
      }),
    ],
    [
      "keys",
      ["keys-collide"],
      () => ({
        key: pick([
          (x, y, width) => y * (width + size - 1) + x,
          (x, y) => x * factor + y,
          (x, y) => y * factor + x,
          (x, y) => `${y}${x}`,
          (x, y) => `${x & 15},${y & 15}`,
          (x, y) => `${Math.abs(x)},${Math.abs(y)}`,
        ]),
      }),
    ],
    [
      "reading",
      ["input-read-short"],
      () => ({
        read: pick([
          (rows) => rows.slice(0, -1 - (size % 3)),
          (rows) => rows.slice(1),
          (rows) => rows.map((row) => row.slice(1)),
          (rows) => rows.map((row) => row.slice(0, -1 - (size % 3))),
        ]),
      }),
    ],
    [
      "counting",
      BOX_IDS,
      () => ({
        ground: pick([
          ({ top, bottom }, elves) => (bottom - top + 1) ** 2 - elves,
          ({ right, top, bottom }, elves) => (right + 1) * (bottom - top + 1) - elves,
          ({ left, right, top, bottom }, elves) => (right - left) * (bottom - top) - elves,
          ({ left, right, top, bottom }, elves) => (right - left + 2) * (bottom - top + 2) - elves,
          ({ left, right, top, bottom }) => (right - left + 1) * (bottom - top + 1),
        ]),
      }),
    ],
  ];
  const [family, ids, make] = kinds[index % kinds.length];
  return { name: `${family} ${index}`, family, ids, mistake: make() };
}
