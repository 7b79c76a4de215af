import { expect, test } from "vitest";
import { seededRandom } from "../../../src/core/random.js";
import { diffusionEvents } from "../../../src/debug/diffusion/events.js";
import { testDiffusion } from "../../../src/debug/index.js";
import { toText } from "../../../src/debug/judge/grid.js";
import { LOOKS, MISTAKES, solve } from "../../learners/day23.mjs";

const events = diffusionEvents(seededRandom(1));
const eventsIn = (text) => events.all.filter((event) => events.happenIn({ text }).has(event));

async function onlyWhen(mistake) {
  const verdict = await testDiffusion((input) => {
    const { part1, part2 = Number.POSITIVE_INFINITY } = solve(input, mistake, { maxRounds: 300, frameRounds: 0 });
    return { part1, part2 };
  });
  return verdict.onlyWhen;
}

test.each([
  ["#\n", []],
  [".\n#\n#\n.\n", []],
  [
    "#\n#\n",
    [
      "an elf gets a negative coordinate",
      "an elf passes the input's last row or column",
      "an elf leaves the input's rectangle",
    ],
  ],
  ["...\n#..\n.#.\n#..\n...\n", ["an elf takes its fourth choice"]],
])("the events in %j are %j", (text, expected) => {
  expect(eventsIn(text)).toEqual(expected);
});

test("the candidates both meet and avoid each event", () => {
  const all = events.candidates().map(([grid]) => eventsIn(toText(grid)));
  for (const event of events.all) {
    const met = all.filter((some) => some.includes(event)).length;
    expect(Math.min(met, all.length - met), event).toBeGreaterThanOrEqual(30);
  }
});

test.each([
  ["first claimant, in hash order", "two elves propose the same cell"],
  ["three directions", "an elf takes its fourth choice"],
  ["lone elves never wake", "an elf that was alone gets a neighbour"],
  ["no negative coordinates", "an elf gets a negative coordinate"],
])("%s is wrong only when %s", async (name, event) => {
  const sentence = new RegExp(`^Wrong on \\d+ of \\d+ inputs in which ${event}, and on none of \\d+ without.$`);
  expect(await onlyWhen(MISTAKES[name])).toMatch(sentence);
});

test.each([
  ["a check that also looks two cells away", { looks: { E: [...LOOKS.E, [2, 0]] } }],
  ["east before west", { order: "NSEW" }],
  ["a wall that only large inputs reach", { wall: (_, y) => y < -7 }],
])("%s fails mostly in eventful runs, but gets no event", async (_, mistake) => {
  expect(await onlyWhen(mistake)).toBe(null);
});
