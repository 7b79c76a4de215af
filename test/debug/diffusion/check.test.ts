import { describe, expect, test } from "vitest";
import { soup } from "../../../src/bench/soup.js";
import { check, formatCheck } from "../../../src/debug/index.js";
import { EXAMPLE } from "../../helpers.js";
import { dump, MISTAKES, solve } from "../../learners/day23.mjs";

const causes = (result) => result.mistakes.map(({ ids }) => ids.join("+"));
const dumpOf = (text, mistake) => dump(solve(text, mistake, { maxRounds: 10 }).frames);

describe("answers", () => {
  test("right ones pass, alone or together", () => {
    expect(check(EXAMPLE, { part1: 110, part2: 20 })).toMatchObject({ ok: true, mistakes: [], firstWrongRound: null });
    expect(formatCheck(check(EXAMPLE, { part2: 20 }))).toBe("Part 2: 20 is right.");
  });

  test.each([
    ["own-order", 108, 14],
    ["fixed-order", 104, undefined],
    ["wrong-order", 98, 15],
    ["lone-elves-move", 88, Infinity],
    ["one-at-a-time", 122, undefined],
    ["order-carried-over", 110, 19],
    ["off-by-one", 110, 21],
    ["off-by-one", 110, 19],
    ["grid-carried-over", 110, 10],
    ["box-too-small", 88, 20],
    ["elves-counted-as-ground", 132, 20],
  ])("%s is a guess for %s and %s on the example", (id, part1, part2) => {
    const result = check(EXAMPLE, { part1, part2 });
    expect(causes(result)).toContain(id);
    expect(result.mistakes.filter(({ certainty }) => certainty !== "guess")).toEqual([]);
  });

  test("a pair with a mistake in counting is named at puzzle size, though rare mistakes use up the work", () => {
    // Part 2 goes on from part 1's grid, with the order and the count started again.
    expect(causes(check(soup({ width: 73, seed: 2 }), { part2: 1005 }))).toContain("grid-carried-over+order-restarted");
  });

  test("three guesses at most are printed, with the step that would settle it", () => {
    const result = check(EXAMPLE, { part1: 122 });
    expect(result.mistakes.length).toBeGreaterThan(3);
    expect(formatCheck(result).match(/^A guess, as this mistake would give your number: /gm)).toHaveLength(3);
    expect(formatCheck(result)).toMatch(/may be\schance.*\n {2}moorefield test diffusion -- YOUR COMMAND$/s);
  });

  test("mistakes are not stacked to match by coincidence", () => {
    expect(causes(check(EXAMPLE, { part1: 122, part2: 20 })).join()).not.toMatch(/\+|off-by-one/);
  });

  test("a program that does not finish is said not to", () => {
    const result = check(EXAMPLE, { part2: Infinity });
    expect(result).toMatchObject({ ok: false, part2: { given: Infinity, expected: 20 } });
    expect(formatCheck(result)).toContain("Part 2: your program does not finish. The answer is 20.");
  });

  test("when nothing matches, replays that never settle end, and the report says so", () => {
    const result = check(EXAMPLE, { part2: 10 ** 12 });
    expect(result.mistakes).toEqual([]);
    expect(result.cutShort).toEqual(expect.arrayContaining(["fixed-order", "lone-elves-move"]));
    expect(formatCheck(result)).toMatch(/Some replays were stopped.*No known mistake/s);
  });

  test("there must be something to check", () => {
    expect(() => check(EXAMPLE, {})).toThrow("options must give part1, part2 or dump.");
    expect(() => check("##")).toThrow("options must be an object, not undefined.");
    expect(() => check(EXAMPLE, { part2: -Infinity })).toThrow("part2 must be");
  });
});

describe("dumps", () => {
  const text = soup({ width: 16, seed: 3 });

  test("a typo is named in the learner's terms", () => {
    const result = check(text, { dump: dumpOf(text, MISTAKES["east looks north-west"]) });
    expect(result.mistakes[0].advice).toMatch(
      /^Your east check looks at north-west \(-1, -1\) in place of north-east \(1, -1\)\./,
    );
    expect(formatCheck(result)).toContain("Proven cause: look-mistyped");
    expect(formatCheck(result)).toContain("Of the known mistakes, only look-mistyped gives your pictures.");
  });

  test("pictures need no headings, and round 10 is enough", () => {
    const frames = dumpOf(text, MISTAKES["no break"]).split(/==.*==\n/);
    for (const printed of [frames.join(""), frames.at(-1)]) {
      expect(check(text, { dump: printed }).mistakes).toMatchObject([{ ids: ["last-free-wins"], certainty: "proven" }]);
    }
  });

  test.each([
    ["south looks south-east twice", /stray elves stepped south, and all \d+ did so although south-west was taken/],
    ["losers vanish", /stray elves vanished, and all \d+ had lost a collision/],
    ["first claimant, in hash order", /\d+ stray elves moved although a rival should have proposed the same cell/],
    ["four neighbours", /stayed, and .* had only diagonal neighbours/],
    ["no negative coordinates", /Nobody crosses x = 0 or y = 0/],
    ["last column dropped", /Every missing elf is in the input's last column/],
  ])("the strays of %s have something in common", (name, words) => {
    expect(check(text, { dump: dumpOf(text, MISTAKES[name]) }).observations.join(" ")).toMatch(words);
  });

  test("the line of a wall that is first met after many rounds is told", () => {
    const wide = soup({ width: 24, seed: 3 });
    const { frames } = solve(wide, { wall: (_x, y) => y > 30 }, { frameRounds: 200, maxRounds: 200 });
    const { observations } = check(wide, { dump: dump(frames) });
    expect(observations.at(-1)).toMatch(/^Nobody crosses y = 30, /);
  });

  test("after a gap in the dump, only the elves' box is told", () => {
    const tenth = dumpOf(text, MISTAKES["losers vanish"]).replace(/== End of Round 1 .*(?=== End of Round 10)/s, "");
    expect(check(text, { dump: tenth }).observations).toEqual([
      expect.stringMatching(/^Its elves span \d+×\d+ cells, and those of round 1 span \d+×\d+\.$/),
    ]);
  });

  test("what an elf did is told even when no cause fits", () => {
    const wall = (x, y) => x === 4 && y === -1;
    const result = check(EXAMPLE, { dump: dumpOf(EXAMPLE, { wall }) });
    expect(result.mistakes.filter(({ certainty }) => certainty !== "guess")).toEqual([]);
    expect(result.observations).toEqual([
      "If the picture is your round 1, the elf at (4, 0) stepped east.",
      "1 stray elf stepped east, and it should have proposed north.",
      "Nobody crosses y = 0, though 1 elf should.",
    ]);
  });
});
