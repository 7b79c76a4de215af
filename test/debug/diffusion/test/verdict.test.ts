import { describe, expect, test } from "vitest";
import { formatDiffusionVerdict } from "../../../../src/debug/diffusion/test/report.js";
import { judgeDiffusion } from "../../../../src/debug/diffusion/test/verdict.js";
import { testDiffusion } from "../../../../src/debug/index.js";
import { Diffusion, solveDiffusion } from "../../../../src/index.js";
import { draw, MISTAKES, solve } from "../../../learners/day23.mjs";

const named = ({ part1, part2 }) => `Part 1: ${part1}\nPart 2: ${part2}\n`;
const EXAMPLE = named({ part1: 110, part2: 20 });
const eastLooksWest = (input) => solve(input, MISTAKES["east looks north-west"], { maxRounds: 400, frameRounds: 10 });
const edited = (edit) => (input) => ({ ...solveDiffusion(input), ...edit(solveDiffusion(input), input) });

test.each([
  ["solves the example first", (input) => EXAMPLE + named(solveDiffusion(input)), []],
  ["solves the example last", (input) => named(solveDiffusion(input)) + EXAMPLE, []],
  ["prints 1.006", (input) => named(solveDiffusion(input)).replace(/(\d)(\d{3})/g, "$1.$2"), []],
  [
    "splits on CRLF",
    (input) =>
      solveDiffusion(
        input
          .split("\r\n")
          .map((row) => row.replaceAll("\n", "."))
          .join("\n"),
      ),
    [/CRLF/],
  ],
])("a right solution that %s passes", async (_, program, notes) => {
  const verdict = await testDiffusion(program);
  expect(verdict).toMatchObject({ ok: true, notes: notes.map((note) => expect.stringMatching(note)) });
  expect(verdict.counts.map(({ name }) => name)).toEqual(["part 1", "part 2"]);
});

test("the first line says so if only one part was tested", async () => {
  const { report } = await testDiffusion((input) => solveDiffusion(input).part2);
  expect(report).toMatch(/^The program is right on all \d+ inputs, but only part 2 was tested/);
});

test("a function's pair of numbers is its two parts, but a printed pair with one wrong is a question", async () => {
  const pair = (input) => Object.values(edited(({ part2 }) => ({ part2: part2 - 1 }))(input));
  expect(await testDiffusion(pair)).toMatchObject({ stage: "part2", mistakes: [{ ids: ["off-by-one"] }] });
  await expect(testDiffusion((input) => pair(input).join("\n"))).rejects.toThrow(/--answer2/);
});

describe("the stage, for a mistake that is in no catalogue", () => {
  test("is part1 if the moves are right, and the right box is shown with its sum", async () => {
    const { stage, mistakes, report } = await testDiffusion(edited(({ part1 }) => ({ part1: 3 * part1 + 7 })));
    expect([stage, mistakes]).toEqual(["part1", []]);
    expect(report).toMatch(/Part 1 was wrong on (\d+) of \1 inputs, and part 2 was right.*1 × 1 - 1 = 0/s);
  });

  test("is rounds if both parts are wrong, and the printer is given", async () => {
    const { stage, report } = await testDiffusion(
      edited(({ part1, part2 }) => ({ part1: part1 + 7, part2: part2 * 3 })),
    );
    expect([stage, report]).toEqual(["rounds", expect.stringContaining("In Python")]);
  });

  test("is null for a lone part", async () => {
    expect((await testDiffusion((input) => `Part 2: ${3 * solveDiffusion(input).part2}`)).stage).toBe(null);
  });
});

test("answers on standard error give the same report", async () => {
  const reportVia = async (print) => {
    const program = async (input, terminal) =>
      terminal[print](named(edited(({ part2 }) => ({ part2: part2 + 1 }))(input)));
    return formatDiffusionVerdict(await judgeDiffusion(program, { seed: 1 }));
  };
  expect(await reportVia("printError")).toBe(await reportVia("print"));
});

test("a program whose output may be stuck in a buffer gets that note, and no guess", async () => {
  const program = (_, { startClock, warnUnflushed, signal }) => {
    startClock();
    warnUnflushed();
    return new Promise((resolve) => signal.addEventListener("abort", () => resolve(undefined)));
  };
  const { failure, mistakes, notes } = await judgeDiffusion(program, { seed: 1, timeout: 0.01 });
  expect([failure, mistakes, notes.join()]).toEqual(["hang", [], expect.stringContaining("may not have been flushed")]);
});

test("a quirk on tiny inputs hides no cause, and the input shown is one that the cause explains", async () => {
  const program = (input) => {
    const { part1, part2 = Number.POSITIVE_INFINITY } = eastLooksWest(input);
    return { part1: input.trim().includes("\n") ? part1 : 1000, part2 };
  };
  const { input, got, mistakes } = await testDiffusion(program);
  expect(mistakes[0]).toMatchObject({
    certainty: "proven",
    advice: expect.stringMatching(/east check looks at north-west/),
  });
  expect(got.part1).toBe(eastLooksWest(input).part1);
  expect(input.split("#").length - 1).toBeLessThan(6);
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
  expect([mistakes[0].ids, report]).toEqual([["wrong-rotation"], expect.stringContaining("first wrong round")]);
});

test("a wall that only real inputs reach is found with few elves", async () => {
  let most = 0;
  const reachOf = (input) => {
    const elves = Diffusion.from(input);
    while (elves.settledAt === null && elves.bounds.y > -11) elves.step();
    return -elves.bounds.y;
  };
  const { failure } = await testDiffusion((input) => {
    most = Math.max(most, input.split("#").length - 1);
    if (reachOf(input) > 10) throw new RangeError("no such row");
    return solveDiffusion(input);
  });
  expect([failure, most < 250]).toEqual(["crash", true]);
});
