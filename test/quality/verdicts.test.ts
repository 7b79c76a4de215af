// A dump may be refused, but must never get a false verdict, however it was printed.

import { expect, test } from "vitest";
import { soup } from "../../src/bench/soup.js";
import { seededRandom } from "../../src/core/random.js";
import { framesOf, runOf, verdictOn } from "../debug/diffusion/read/verdicts.js";
import { dump, MISTAKES } from "../learners/day23.mjs";
import { LISTS, MIXES, PICTURES, UNKNOWN } from "../learners/printers.mjs";

const FAULTS = Object.keys(MISTAKES).filter((name) => !/none|box|width used/.test(name));

/** Inputs of 3 to 200 elves, half of them of 20 or fewer, each with another of the same size and a mistake. */
function* trials(seed, length) {
  const random = seededRandom(seed);
  const below = (limit) => Math.floor(random() * limit);
  for (let made = 0; made < length; ) {
    const side = made % 2 === 0 ? 5 : 19;
    const size = { width: 2 + below(side), height: 2 + below(side) };
    const [input, other] = [0, 1].map(() => soup({ ...size, seed: below(2 ** 30) }));
    const wrong = runOf(input, FAULTS[below(FAULTS.length)]);
    const counts = [input, other].map((text) => text.split("#").length - 1);
    // The run of a mirror image is also the mirrored printout of this input's run.
    if (counts[0] === counts[1] && counts[0] < 6) continue;
    if (counts.some((count) => count < 3 || count > 200) || wrong.frames.some(({ length }) => length === 0)) continue;
    made++;
    yield { input, other, wrong };
  }
}

test.each(Object.entries(UNKNOWN))("%s gets no false verdict", (name, print) => {
  for (const { input, other, wrong } of trials(name.length, 8)) {
    const right = print(framesOf(input, "none"));
    expect(verdictOn(input, right).verdict, input).not.toBe("wrong");
    if (print(wrong.frames) !== right) expect(verdictOn(input, print(wrong.frames)).verdict, input).not.toBe("right");
    const others = print(framesOf(other, "none"));
    if (others !== right) expect(verdictOn(input, others).verdict, input + other).toBe("none");
  }
});

test("a plain dump from the initial state on gets its true verdict, and one of another input gets none", () => {
  let refused = 0;
  for (const { input, other, wrong } of trials(1, 150)) {
    expect(verdictOn(input, dump(framesOf(input, "none"))).verdict, input).toBe("right");
    const { verdict, round } = verdictOn(input, dump(wrong.frames));
    if (verdict === "none") refused++;
    else expect(round, input).toBe(wrong.round);
    const others = dump(framesOf(other, "none"));
    if (others !== dump(framesOf(input, "none"))) expect(verdictOn(input, others).verdict, input + other).toBe("none");
  }
  // A few elves may go wrong and still look like some round.
  expect(refused).toBeLessThan(8);
});

test.each([
  ["emoji", "###.\n#...\n###.\n", ".###\n.##.\n....\n"],
  ["Haskell vectors", ".#\n..\n#.\n#.\n..\n", "..\n.#\n.#\n#.\n.#\n"],
  ["spaced cells in brackets", "#.\n..\n##\n", "##\n.#\n##\n"],
  ["cells in brackets", "....\n###.\n", ".##.\n#.#.\n"],
])("a few elves of another input, as %s, get no verdict though a frame fits by chance", (name, input, other) => {
  const print = { ...PICTURES, ...LISTS, ...MIXES, ...UNKNOWN }[name];
  expect(verdictOn(input, print(framesOf(other, "none"))).verdict).toBe("none");
});

test.each([
  ["the cells that changed", "##\n..\n.#\n"],
  ["a tilde for a minus", "#####.\n###...\n"],
  ["a tilde for a minus", "####\n...#\n#..#\n.#.#\n.###\n#.#.\n"],
  ["negative rows last", "...#\n#..#\n..##\n##.#\n###.\n###.\n##..\n.##.\n##..\n#.#.\n"],
  ["negative rows last", "#.#\n...\n#.#\n.##\n##.\n..#\n#..\n#..\n"],
])("a right run, as %s, gets no verdict though it starts with the right initial state", (name, input) => {
  expect(verdictOn(input, UNKNOWN[name](framesOf(input, "none"))).verdict).toBe("none");
});

test("a right first round establishes the reading of five elves, though the rules hold again after the wrong one", () => {
  const input = "##\n#.\n..\n##\n";
  const printed = dump(framesOf(input, "seven neighbours")).replace(/^.*?\n\n/s, "");
  expect(verdictOn(input, printed)).toEqual({ verdict: "wrong", round: 2 });
});
