import { describe, expect, test } from "vitest";
import { testDiffusion } from "../../../../src/debug/index.js";
import { Diffusion, solveDiffusion } from "../../../../src/index.js";
import { dump, MISTAKES, solve } from "../../../learners/day23.mjs";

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

test("a right solution passes on inputs up to puzzle size, which all have elves and last past round 10", async () => {
  const inputs = [];
  const verdict = await testDiffusion((input) => inputs.push(input) && solveDiffusion(input));
  expect(verdict).toMatchObject({ ok: true, runs: inputs.length, input: null, mistakes: [], notes: [] });
  expect(Math.max(...inputs.map(elvesIn))).toBeGreaterThan(2500);
  expect(Math.min(...inputs.map((input) => solveDiffusion(input).part2))).toBeGreaterThan(10);
});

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

test("a seed repeats a verdict, and another tries other inputs", async () => {
  const tried = async (seed) => {
    const inputs = [];
    await testDiffusion((input) => inputs.push(input) && solveDiffusion(input), { seed });
    return inputs;
  };
  expect(await tried(5)).toEqual(await tried(5));
  expect(await tried(5)).not.toEqual(await tried(6));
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

test("one part is tested alone if it is asked for, or if it is the only one", async () => {
  const late = (input) => ({ ...solveDiffusion(input), part2: 0 });
  expect((await testDiffusion(late, { part: 1 })).ok).toBe(true);
  expect(await testDiffusion(late, { part: 2 })).toMatchObject({ ok: false, got: { part1: null, part2: 0 } });
  const { ok, notes } = await testDiffusion((input) => solveDiffusion(input).part1);
  expect([ok, notes]).toEqual([true, [expect.stringContaining("no answer to part 2")]]);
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
  expect(report).toContain("The first wrong round");
});

test.each(["4034 960", "110 20"])(
  "a solution that always prints %s is told so, and blamed for nothing else",
  async (answers) => {
    let runs = 0;
    const { input, notes, mistakes } = await testDiffusion(() => `${answers} in ${runs++} ms`);
    expect([elvesIn(input), mistakes]).toEqual([1, []]);
    expect(notes).toEqual([expect.stringContaining("the same on every input")]);
  },
);

test.each([
  ["margin of ten", 20, "grid-too-small"],
  ["keys joined with no comma", 10, "keys-collide"],
])("%s, which needs a large soup to show, is shrunk to %d elves at most", async (name, elves, id) => {
  const { input, passed, mistakes } = await testDiffusion(learner(MISTAKES[name]));
  expect(passed[0].name).toBe("the example");
  expect(elvesIn(input)).toBeLessThanOrEqual(elves);
  expect(mistakes[0]).toMatchObject({ ids: [id], certainty: expect.stringMatching(/proven|likely/) });
});

test("a solution that crashes beyond its grid is told that it is right with more room", async () => {
  const { failure, notes } = await testDiffusion((input) => {
    const elves = Diffusion.from(input);
    elves.settle();
    if (elves.bounds.y < -4) throw new RangeError("no such row");
    return solveDiffusion(input);
  });
  expect([failure, notes[0]]).toEqual(["crash", expect.stringContaining("with empty ground added")]);
});

test("a right solution that prints only its rounds passes, though its last heading is the answer to part 2", async () => {
  const verdict = await testDiffusion((input) => dump(solve(input, {}, { maxRounds: 20, frameRounds: 20 }).frames));
  expect(verdict).toMatchObject({ ok: true, notes: [expect.stringContaining("only the printed rounds")] });
});

test("a collision that a hash set's order decides is named from answers alone", async () => {
  const { mistakes } = await testDiffusion(learner(MISTAKES["first claimant, in hash order"]));
  expect(mistakes[0]).toMatchObject({
    ids: ["first-claimant-wins"],
    certainty: expect.stringMatching(/proven|likely/),
  });
});
