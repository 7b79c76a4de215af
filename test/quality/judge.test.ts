// The judge on learners' solutions. Each test shrinks a failure and searches for its cause.

import { describe, expect, test } from "vitest";
import { testDiffusion, testMines } from "../../src/debug/index.js";
import { solveDiffusion } from "../../src/index.js";
import { draw, dump, MISTAKES, solve } from "../learners/day23.mjs";
import { solve as solveKata } from "../learners/kata.mjs";

const elvesIn = (input) => input.split("#").length - 1;

function learner(mistake) {
  return (input) => {
    const { part1, part2 = Number.POSITIVE_INFINITY } = solve(input, mistake, { maxRounds: 400, frameRounds: 0 });
    return { part1, part2 };
  };
}

/** Every input with one elf, row or column less. */
function smaller(input) {
  const rows = input.trim().split("\n");
  return [
    ...[...input.matchAll(/#/g)].map(({ index }) => `${input.slice(0, index)}.${input.slice(index + 1)}`),
    ...rows.map((_, y) => rows.toSpliced(y, 1).join("\n")),
    ...[...rows[0]].map((_, x) => rows.map((row) => row.slice(0, x) + row.slice(x + 1)).join("\n")),
  ].filter((text) => text.includes("#"));
}

test.each([
  ["east looks north-west", /east check looks at north-west/],
  ["seven neighbours", /south-east/],
  ["three directions", /3|three/],
  ["width used twice", /width/],
])("%s is shrunk until nothing can go, and named from answers alone", async (name, advice) => {
  const program = learner(MISTAKES[name]);
  const { input, expected, got, mistakes, report } = await testDiffusion(program);
  expect({ expected, got }).toEqual({ expected: solveDiffusion(input), got: program(input) });
  expect(elvesIn(input)).toBeLessThanOrEqual(10);
  for (const text of smaller(input)) expect(program(text)).toEqual(solveDiffusion(text));
  expect(mistakes[0]).toMatchObject({ certainty: "proven", advice: expect.stringMatching(advice) });
  expect(report).toContain("The right rounds");
});

describe.each([
  ["prints no part 1", ({ part1, part2 }) => (part2 < 10 ? [part2] : [part1, part2])],
  ["prints 0 for part 1", ({ part1, part2 }) => ({ part1: part2 < 10 ? 0 : part1, part2 })],
  ["counts ten rounds first", ({ part1, part2 }) => ({ part1, part2: Math.max(11, part2) })],
  ["throws", (answers) => (answers.part2 < 10 ? answers.missing.part1 : answers)],
])("a solution that %s when the elves settle early", (_, habit) => {
  test("passes if it is right", async () => {
    expect((await testDiffusion((input) => habit(solveDiffusion(input)))).ok).toBe(true);
  });

  test("is blamed for its real mistake", async () => {
    const program = learner(MISTAKES["east looks north-west"]);
    const { input, mistakes } = await testDiffusion((input) => habit(program(input)));
    expect(program(input)).not.toEqual(solveDiffusion(input));
    expect(mistakes[0].advice).toMatch(/east check looks at north-west/);
  });
});

describe("a solution that needs a square input", () => {
  const cropped = (input) => input.replace(/.+/g, (row) => row.slice(0, input.trim().split("\n").length));

  test("is told that real inputs are square", async () => {
    const { ok, notes } = await testDiffusion((input) => solveDiffusion(cropped(input)));
    expect([ok, notes[0]]).toEqual([false, expect.stringMatching(/unlike a real one: it is not square/)]);
  });

  test("gets only square ones when it has another mistake", async () => {
    const { input, mistakes } = await testDiffusion((input) => learner(MISTAKES["no break"])(cropped(input)));
    expect(input.indexOf("\n")).toBe(input.trim().split("\n").length);
    expect(mistakes[0].certainty).not.toBe("guess");
  });
});

test.each([true, false])("printed rounds show the first wrong one (with answers: %s)", async (hasAnswers) => {
  const { difference, mistakes, report } = await testDiffusion(
    (input) => {
      const { frames, part1 } = solve(input, MISTAKES["rotation modulo 3"], { maxRounds: 10 });
      return dump(frames) + (hasAnswers ? `Part 1: ${part1}\n` : "");
    },
    { part: 1 },
  );
  expect(difference.firstWrongRound).toBeGreaterThan(3);
  expect(mistakes[0].certainty).not.toBe("guess");
  expect(report).toContain("is no round of this input");
});

test.each([
  ["margin of ten", 20, "grid-too-small"],
  ["keys joined with no comma", 10, "keys-collide"],
])("%s, which needs a large soup to show, is shrunk to %d elves at most", async (name, elves, id) => {
  const { input, passed, mistakes } = await testDiffusion(learner(MISTAKES[name]));
  expect(passed[0].name).toBe("the example");
  expect(elvesIn(input)).toBeLessThanOrEqual(elves);
  expect(mistakes[0]).toMatchObject({ ids: [id], certainty: "proven" });
});

test("elves that vanish are named from printed rounds alone", async () => {
  const { mistakes } = await testDiffusion((input) =>
    dump(solve(input, MISTAKES["losers vanish"], { maxRounds: 10 }).frames.filter((cells) => cells.length > 0)),
  );
  expect(mistakes[0].ids).toEqual(["elves-vanish"]);
});

test("a right solution that prints only ten rounds passes", async () => {
  const verdict = await testDiffusion((input) => dump(solve(input, {}, { maxRounds: 10 }).frames));
  expect(verdict).toMatchObject({ ok: true, notes: [expect.stringContaining("only the printed rounds")] });
});

test("a hash set's order is not searched, so the collision that it decides gets an event and no cause", async () => {
  const verdict = await testDiffusion(learner(MISTAKES["first claimant, in hash order"]));
  expect(verdict).toMatchObject({ mistakes: [], onlyWhen: expect.stringContaining("propose the same cell") });
});

test("a cause that a run on one row refutes is not named", async () => {
  const { mistakes } = await testDiffusion((input) => {
    const answers = learner(MISTAKES["east looks north-west"])(input);
    return input.trim().includes("\n") ? answers : { ...answers, part1: 1000 };
  });
  expect(mistakes).toEqual([]);
});

test("rounds that are printed in a fixed window are judged on the padded example", async () => {
  const window = { left: 0, right: 13, top: 0, bottom: 11 };
  const isInside = ([x, y]) => x >= 0 && x < 14 && y >= 0 && y < 12;
  const printing = (mistake) => (input) =>
    solve(input, mistake, { maxRounds: 10 })
      .frames.map((cells, round) =>
        [`Round ${round}`, ...draw(cells.filter(isInside), "#", ".", window).map((row) => row.join(""))].join("\n"),
      )
      .join("\n\n");
  expect((await testDiffusion(printing({}), { time: 3 })).ok).toBe(true);
  const { mistakes, report } = await testDiffusion(printing(MISTAKES["rotation modulo 3"]));
  expect([mistakes[0].ids, report]).toEqual([["wrong-rotation"], expect.stringContaining("is no round")]);
});

test.each([
  ["part1", ({ part1, part2 }) => ({ part1: 3 * part1 + 7, part2 })],
  ["rounds", ({ part1, part2 }) => ({ part1: part1 + 7, part2: 3 * part2 })],
])("a mistake that is in no catalogue gets the stage %s, and no cause", async (stage, spoil) => {
  expect(await testDiffusion((input) => spoil(solveDiffusion(input)))).toMatchObject({ stage, mistakes: [] });
});

test("a solution for a bare board is pointed to that option", async () => {
  const { mistakes, notes } = await testMines((input) => input);
  expect(mistakes.map(({ ids }) => ids)).toEqual([["heading-missing"]]);
  expect(notes).toEqual([expect.stringContaining("--board")]);
});

test("a failure that needs a large field is shrunk to the least such size", async () => {
  const { input } = await testMines((input) => solveKata(input, {}).replace(/^(.{30}).+/gm, "$1"));
  expect(input.replace(/[^*.]/g, "").length).toBe(31);
});
