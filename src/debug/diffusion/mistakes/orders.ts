// The order of directions: how it starts, how it turns, how much of it is tried, and whether all elves share it.

import { PART_1_ROUNDS } from "../../../diffusion/answers.js";
import { BLOCKED, LOST, MOVED, type Order, type Rule, rotate } from "../replay/rule.js";
import type { DiffusionMistake } from "./solution.js";

const LETTERS = "NSWE";

export function orders(): DiffusionMistake[] {
  return [...starts(), ...rotations(), ...tries(), ...secondParts()];
}

const NAMED_STARTS: Record<string, [id: string, advice: string]> = {
  NESW: ["wrong-order", "The order starts N, E, S, W. Start with N, S, W, E."],
  NSEW: ["west-east-swapped", "The order starts N, S, E, W. West comes before east."],
  SNWE: ["north-south-swapped", "North and south are swapped. North is towards the input's first row."],
  SWEN: [
    "rotates-early",
    "The order rotates before round 1, which then starts with S. With rounds from 1, index it by round - 1.",
  ],
  WENS: [
    "axes-swapped",
    "The order starts W, E, N, S, as it does if x and y are swapped. North is the row above, and west the column before.",
  ],
};

function permutations(letters: string): string[] {
  if (letters.length === 1) return [letters];
  return [...letters].flatMap((first) => permutations(letters.replace(first, "")).map((rest) => first + rest));
}

function starts(): DiffusionMistake[] {
  return permutations(LETTERS)
    .filter((letters) => letters !== LETTERS)
    .map((letters) => {
      const [id, advice] = NAMED_STARTS[letters] ?? [
        "other-order",
        `The order starts ${[...letters].join(", ")}. Start with N, S, W, E.`,
      ];
      const order = [...letters].map((letter) => LETTERS.indexOf(letter));
      return { id, advice, isCommon: letters in NAMED_STARTS, change: { order } };
    });
}

/** `turns` says how often the order has rotated after so many rounds. */
function rotating(turns: (played: number) => number): Partial<Rule> {
  return { turned: (order, played) => rotate(order, turns(played)) };
}

const ROTATIONS: [does: string, turns: (played: number) => number][] = [
  ...[2, 3, 5, 6, 7].map((period): (typeof ROTATIONS)[0] => [
    `The order's rotation starts again every ${period} rounds, as with round % ${period}`,
    (played) => played % period,
  ]),
  ...[2, 3, 4].map((period): (typeof ROTATIONS)[0] => [
    `The order rotates only once in ${period} rounds`,
    (played) => Math.floor(played / period),
  ]),
  ["The order rotates twice a round", (played) => 2 * played],
  ["The order rotates by the round's number, on top of the earlier turns", (played) => (played * (played + 1)) / 2],
  ["The order rotates by the round's index, on top of the earlier turns", (played) => (played * (played - 1)) / 2],
  ["The order first rotates a round late", (played) => Math.max(0, played - 1)],
  ["The order rotates only once", (played) => Math.min(1, played)],
  ["The order stops rotating when it starts with E", (played) => Math.min(3, played)],
];

function rotations(): DiffusionMistake[] {
  const mistakes: DiffusionMistake[] = [
    {
      id: "fixed-order",
      advice: "The order never rotates. After each round, move its first direction to the end.",
      isCommon: true,
      change: rotating(() => 0),
    },
    {
      id: "rotates-backwards",
      advice: "The order rotates the wrong way. Move the first direction to the end, not the last to the front.",
      isCommon: true,
      change: rotating((played) => -played),
    },
  ];
  for (const [does, turns] of ROTATIONS) {
    const firsts = Array.from({ length: 8 }, (_, played) => LETTERS[turns(played) & 3]).join(", ");
    const advice = `${does}, so the rounds begin with ${firsts}. Rotate it once after each round: N, S, W, E, N, and so on.`;
    mistakes.push({ id: "wrong-rotation", advice, change: rotating(turns) });
  }
  return mistakes;
}

function tries(): DiffusionMistake[] {
  const mistake = (id: string, advice: string, places: Rule["places"]) => ({ id, advice, change: { places } });
  const fewer = (tried: string) => `An elf tries only ${tried} of the round's order. Try all four directions.`;
  return [
    mistake("directions-untried", fewer("the first three"), () => [0, 1, 2]),
    mistake("directions-untried", fewer("the first two"), () => [0, 1]),
    mistake("directions-untried", fewer("the first"), () => [0]),
    mistake("directions-untried", fewer("the last three"), () => [1, 2, 3]),
    mistake(
      "directions-untried",
      "An elf tries only the directions from the round's first up to E. Go on from E to N, as with (round + i) % 4.",
      (played) => [0, 1, 2, 3].slice(0, 4 - (played % 4)),
    ),
    mistake("directions-untried", "Each round drops the order's first direction. Put it back at the end.", (played) =>
      [0, 1, 2, 3].slice(0, Math.max(0, 4 - played)),
    ),
    mistake(
      "last-free-wins",
      "An elf proposes the last free direction, not the first. Stop looking (break) once one is free.",
      () => [3, 2, 1, 0],
    ),
  ];
}

function secondParts(): DiffusionMistake[] {
  return [
    {
      id: "order-carried-over",
      advice: "Part 2 restarts the grid but keeps part 1's order, so it begins with W. Reset the order too.",
      isCommon: true,
      change: { turnsInPart2: (played) => played + PART_1_ROUNDS },
    },
    {
      id: "order-restarted",
      advice:
        "Part 2 goes on from round 10 but starts the order again at N. Keep the order rotating, or restart the grid too.",
      isCommon: true,
      change: { turnsInPart2: (played) => (played >= PART_1_ROUNDS ? played - PART_1_ROUNDS : played) },
    },
  ];
}

const SHARE_ORDER = "Keep one order for all, and rotate it every round.";
const CROWDED = BLOCKED | LOST | MOVED;

const OCCASIONS: [when: string, after: number][] = [
  ["it moves", MOVED],
  ["it proposes a step", LOST | MOVED],
  ["it has a neighbour", CROWDED],
  ["it loses a collision", LOST],
];

type OwnTurn = [does: string, turn: (order: Order, place: number) => Order];

const OWN_TURNS: OwnTurn[] = [
  ["rotates it", (order) => rotate(order, 1)],
  ["rotates it backwards", (order) => rotate(order, -1)],
];

const TURNS_BY_CHOICE: OwnTurn[] = [
  ["goes on from the direction after the one that it chose", (order, place) => rotate(order, place + 1)],
  ["goes on from the direction that it chose", rotate],
  ["puts the direction that it chose last", (order, at) => [...order.slice(0, at), ...order.slice(at + 1), order[at]]],
];

/** An order for each elf, however it turns. */
export function ownOrders(): DiffusionMistake[] {
  return OCCASIONS.flatMap(([when, after]) =>
    (after & BLOCKED ? OWN_TURNS : [...OWN_TURNS, ...TURNS_BY_CHOICE]).map(([does, turn]) => {
      const change = { ownOrder: { after, turn } };
      if (after === CROWDED && turn === OWN_TURNS[0][1]) {
        const advice = `Each elf rotates its own order, and only when it has a neighbour. ${SHARE_ORDER}`;
        return { id: "own-order", advice, isCommon: true, change };
      }
      const advice = `Each elf keeps its own order, and ${does} when ${when}. ${SHARE_ORDER}`;
      return { id: "order-per-elf", advice, change };
    }),
  );
}
