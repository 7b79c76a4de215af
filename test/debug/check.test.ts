import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { soup } from "../../src/bench/soup.js";
import { MISTAKES } from "../../src/debug/diagnose/mistakes.js";
import { Simulation } from "../../src/debug/explain/simulation.js";
import { check, formatCheck } from "../../src/debug/index.js";
import { Diffusion, InputError, solveDiffusion } from "../../src/index.js";
import { EXAMPLE, elvesIn } from "../helpers.js";

const causes = (result) => result.mistakes.map(({ ids }) => ids.join("+"));
const rulesOf = (id) => MISTAKES.find((mistake) => mistake.id === id).rules({ x: 0, y: 0, width: 7, height: 7 })[0];

/** The grid after each round from 0 to `last`, cropped to its elves. */
function grids(text, last, rules) {
  const plain = new Simulation(elvesIn(text), 0, rules);
  return Array.from({ length: last + 1 }, (_, round) => {
    if (round > 0) plain.step();
    return String(Diffusion.fromPositions(plain.positions()));
  });
}

const numbered = (frames, first = 0) => frames.map((grid, index) => `Round ${first + index}\n${grid}\n`).join("");

describe("answers", () => {
  test("right ones pass, alone or together", () => {
    expect(check(EXAMPLE, { part1: 110, part2: 20 })).toMatchObject({ ok: true, mistakes: [], firstWrongRound: null });
    expect(formatCheck(check(EXAMPLE, { part2: 20 }))).toBe("Part 2: 20 is right.");
  });

  test.each([
    ["own-order", 108, 14],
    ["fixed-order", 104, undefined],
    ["wrong-order", 98, 15],
    ["lone-elves-move", 88, undefined],
    ["order-carried-over", 110, 19],
    ["off-by-one", 110, 21],
    ["off-by-one", 110, 19],
    ["grid-carried-over", 110, 10],
    ["box-too-small", 88, 20],
    ["elves-counted-as-ground", 132, 20],
    ["own-order+off-by-one", 108, 13],
  ])("%s is named for %s and %s", (id, part1, part2) => {
    const result = check(EXAMPLE, { part1, part2 });
    expect(result.ok).toBe(false);
    expect(causes(result)).toContain(id);
  });

  test("a cause is not repeated with mistakes that add nothing", () => {
    expect(causes(check(EXAMPLE, { part1: 108, part2: 14 }))).toEqual(["own-order"]);
  });

  test("two mistakes that cancel on the example are found on a larger input", () => {
    const text = soup({ width: 30, seed: 4 });
    const mistaken = new Simulation(elvesIn(text), 0, rulesOf("order-carried-over"));
    while (mistaken.settledAt === null) mistaken.step();
    const result = check(text, { part1: solveDiffusion(text).part1, part2: mistaken.settledAt + 1 });
    expect(causes(result)).toContain("order-carried-over+off-by-one");
  });

  test("when nothing matches, replays that never settle end, and it suggests a dump", () => {
    const result = check(EXAMPLE, { part2: 10 ** 12 });
    expect([result.mistakes, result.cutShort]).toEqual([
      [],
      expect.arrayContaining(["fixed-order", "lone-elves-move"]),
    ]);
    expect(formatCheck(result)).toMatch(/No known mistake.*dump/s);
  });

  test("there must be something to check", () => expect(() => check(EXAMPLE, {})).toThrow(TypeError));
});

describe("dumps", () => {
  const right = grids(EXAMPLE, 22);
  const forms = fc.record({
    heading: fc.constantFrom(
      (round) => (round === 0 ? "== Initial State ==\n" : `== End of Round ${round} ==\n`),
      (round) => `Round ${round}\n`,
      (round) => `### After ${round} rounds, 22 elves ###\n`,
      (round) => `Before step ${round + 1}:\n`,
      () => "\n",
      () => "elves: 22\n",
    ),
    rounds: fc.uniqueArray(fc.integer({ min: 0, max: 19 }), { minLength: 2, maxLength: 8 }),
    pad: fc.nat(3),
    style: fc.constantFrom(
      (row) => row,
      (row) => `\t${row} `,
      (row) => [...row].join(" "),
      (row) => row.replace(/(?<=.)\.+$/, ""),
    ),
    end: fc.constantFrom("\n", "\r\n"),
  });
  const print = (frames, { heading, rounds, pad, style, end }) =>
    rounds
      .map((round) => {
        const rows = frames[round].split("\n").map((row) => `${".".repeat(pad + (round % 2))}${row}.`);
        return `${heading(round)}${[...Array(pad).fill(rows[0].replaceAll("#", ".")), ...rows].map(style).join("\n")}\n`;
      })
      .join("")
      .replaceAll("\n", end);

  test("a right one passes in any form, and its rounds are recognised", () => {
    fc.assert(
      fc.property(forms, (form) => {
        form.rounds.sort((a, b) => a - b);
        expect(check(EXAMPLE, { dump: print(right, form) })).toMatchObject({
          ok: true,
          dump: { rightRounds: form.rounds },
        });
      }),
    );
  });

  const playing = MISTAKES.filter(({ rules }) => rules).map(({ id }) => id);
  test.each(playing)("%s is named, with its first wrong round", (id) => {
    const frames = grids(EXAMPLE, 13, rulesOf(id));
    const firstWrongRound = frames.findIndex((grid, round) => grid !== right[round]);
    for (const dump of [numbered(frames), frames.join("\n\n"), frames.slice(1).join("\n\n")]) {
      const result = check(EXAMPLE, { dump });
      expect(result).toMatchObject({ ok: false, firstWrongRound });
      expect(causes(result)).toContain(id);
    }
  });

  test("one elf that fails to move is found and explained", () => {
    // In round 1 the elf at (4, 0) steps north, and so makes the top row.
    const wrong = right[1].split("\n").slice(1);
    wrong[0] = `${wrong[0].slice(0, 5)}#${wrong[0].slice(6)}`;
    for (const dump of [`Round 1\n${wrong.join("\n")}`, wrong.join("\n")]) {
      const result = check(EXAMPLE, { dump });
      expect(result).toMatchObject({ firstWrongRound: 1, mistakes: [] });
      expect(result.dump.wrongFrame).toMatchObject({
        missing: [{ x: 4, y: -1 }],
        extra: [{ x: 4, y: 0 }],
        astray: { round: 1, at: { x: 4, y: 0 }, outcome: "moves" },
      });
      expect(formatCheck(result)).toMatch(/expected +actual\n {2}\.{5}#\.{3} +\.{5}-\.{3}\n.*X/);
    }
  });

  test("headings may count from 0, or stand above the round's start", () => {
    expect(check(EXAMPLE, { dump: numbered(right.slice(1)) })).toMatchObject({ ok: true, dump: { headingOffset: 1 } });
    expect(check(EXAMPLE, { dump: numbered(right, 1) })).toMatchObject({ ok: true, dump: { headingOffset: -1 } });
    expect(check(EXAMPLE, { dump: numbered([right[4]], 3) })).toMatchObject({ ok: false, firstWrongRound: 3 });
  });

  const some = right.slice(1, 5);
  test.each([
    ["a rising figure beside each frame", some.map((grid, index) => `${grid}\nEmpty ground: ${59 + index}\n`)],
    ["a bare figure above each frame", some.map((grid, index) => `${59 + index}\n${grid}\n`)],
    ["bare round numbers", some.map((grid, index) => `--- ${index + 1} ---\n${grid}\n`)],
    [
      "notes under each heading",
      some.map((grid, index) => `Round ${index + 1}\nstart direction: S\ntime: 7 ms\n${grid}\n`),
    ],
    ["numbers between rules", some.map((grid, index) => `####${index + 1}####\n${grid}\n`)],
    ["a log line as each round starts", some.map((grid, index) => `Starting round ${index + 1}\n${grid}\n`)],
    ["a banner", ["Starting day 23\n", ...some.map((grid) => `${grid}\n\n`)]],
    ["labels under the frames", some.map((grid, index) => `${grid}\nRound ${index + 1} done\n\n`)],
    ["rules of # between the frames", some.map((grid) => `${grid}\n############\n`)],
    ["round 10 twice", [...right.slice(0, 11), right[10]].map((grid) => `${grid}\n\n`)],
    ["both parts", [...right.slice(0, 11), ...right].map((grid) => `${grid}\n\n`)],
    ["spaces for ground", right.map((grid) => `${grid.replaceAll(".", " ")}\n\n`)],
  ])("a right one with %s passes", (_, parts) => expect(check(EXAMPLE, { dump: parts.join("") }).ok).toBe(true));

  test("a frame that stands still, or shows another round, is wrong and says which", () => {
    const stuck = check(EXAMPLE, { dump: [right[0], right[1], right[1]].join("\n\n") });
    expect(stuck).toMatchObject({ ok: false, firstWrongRound: 2, dump: { wrongFrame: { showsRound: 1 } } });
    expect(formatCheck(check(EXAMPLE, { dump: `After 10 rounds\n${right[11]}` }))).toContain(
      "right picture of round 11",
    );
  });

  test("a wrong initial state is round 0", () => {
    const frames = [right[0].replace("###", "#.#"), right[1]];
    for (const dump of [`== Initial State ==\n${frames[0]}`, numbered(frames), frames.join("\n\n")]) {
      expect(check(EXAMPLE, { dump })).toMatchObject({ ok: false, firstWrongRound: 0 });
    }
  });

  test("a frame that cuts elves off is wrong, with a hint", () => {
    const result = check(EXAMPLE, { dump: numbered([right[5].split("\n").slice(1).join("\n")], 5) });
    expect(result).toMatchObject({ ok: false, dump: { wrongFrame: { mayBeCutOff: true } } });
  });

  test.each(["", "Part 1: 110\n", "xoo\noxo\n", "...\n", right[0], "Round 1\n..#..\n.E#..\n"])(
    "%j is never called right",
    (dump) => expect(() => check(EXAMPLE, { dump })).toThrow(InputError),
  );
});
