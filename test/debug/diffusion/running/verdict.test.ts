import { describe, expect, test } from "vitest";
import { formatDiffusionVerdict } from "../../../../src/debug/diffusion/running/report.js";
import { judgeDiffusion } from "../../../../src/debug/diffusion/running/verdict.js";
import { testDiffusion } from "../../../../src/debug/index.js";
import { fromFunction } from "../../../../src/debug/judge/function.js";
import { Diffusion, solveDiffusion } from "../../../../src/index.js";
import { dump, MISTAKES, solve } from "../../../learners/day23.mjs";

const named = ({ part1, part2 }) => `Part 1: ${part1}\nPart 2: ${part2}\n`;
const elvesIn = (input) => input.split("#").length - 1;
const EXAMPLE = named({ part1: 110, part2: 20 });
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

test("a wall that only real inputs reach is found with few elves", async () => {
  let most = 0;
  const reachOf = (input) => {
    const elves = Diffusion.from(input);
    while (elves.settledAt === null && elves.bounds.y > -11) elves.step();
    return -elves.bounds.y;
  };
  const { failure } = await testDiffusion((input) => {
    most = Math.max(most, elvesIn(input));
    if (reachOf(input) > 10) throw new RangeError("no such row");
    return solveDiffusion(input);
  });
  expect([failure, most < 250]).toEqual(["crash", true]);
});

test("a right solution passes on inputs up to puzzle size, which all have elves and last past round 10", async () => {
  const inputs = [];
  const verdict = await testDiffusion((input) => inputs.push(input) && solveDiffusion(input));
  expect(verdict).toMatchObject({ ok: true, runs: inputs.length, input: null, mistakes: [], notes: [] });
  expect(Math.max(...inputs.map(elvesIn))).toBeGreaterThan(2500);
  expect(Math.min(...inputs.map((input) => solveDiffusion(input).part2))).toBeGreaterThan(10);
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

test("one part is tested alone if it is asked for, or if it is the only one", async () => {
  const late = (input) => ({ ...solveDiffusion(input), part2: 0 });
  expect((await testDiffusion(late, { part: 1 })).ok).toBe(true);
  expect(await testDiffusion(late, { part: 2 })).toMatchObject({ ok: false, got: { part1: null, part2: 0 } });
  const { ok, notes } = await testDiffusion((input) => solveDiffusion(input).part1);
  expect([ok, notes]).toEqual([true, [expect.stringContaining("no answer to part 2")]]);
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

test("a solution that crashes beyond its grid is told when", async () => {
  const { failure, onlyWhen } = await testDiffusion((input) => {
    const elves = Diffusion.from(input);
    while (elves.settledAt === null)
      if (Math.min(elves.step().bounds.x, elves.bounds.y) < 0) throw new RangeError("no");
    return solveDiffusion(input);
  });
  expect([failure, onlyWhen]).toEqual(["crash", expect.stringContaining("a negative coordinate")]);
});

describe("a pass", () => {
  const isLong = (input) => solveDiffusion(input).part2 > 1000;
  const slowWhenLong = (input) => (isLong(input) ? new Promise(() => {}) : solveDiffusion(input));

  test("needs an input of over 1,000 rounds, so a limit on the rounds is told", async () => {
    const capped = fromFunction(edited(({ part2 }) => ({ part2: Math.min(part2, 1000) })));
    const { got, notes } = await judgeDiffusion(capped, { seed: 1, shrinkTime: 0.001 });
    expect([got.part2, notes[0]]).toEqual([1000, expect.stringMatching(/^Part 2 was never above 1,000/)]);
  });

  test("is not given, and nor is a failure, if that input outlasts the timeout", async () => {
    await expect(testDiffusion(slowWhenLong, { timeout: 0.2 })).rejects.toThrow(/over 1,000 rounds.*--timeout \d+/s);
  });

  test("may leave that input out only if a time is set", async () => {
    const { ok, leftOut } = await testDiffusion(slowWhenLong, { time: 0.001 });
    expect([ok, leftOut.map(({ name }) => name).join()]).toEqual([true, expect.stringContaining("over 1,000 rounds")]);
  });

  test("starts that input right after the example, within the number of jobs", async () => {
    const [inputs, running] = [[], { now: 0, most: 0 }];
    const program = async (input, { print }) => {
      inputs.push(input);
      running.most = Math.max(running.most, ++running.now);
      await new Promise((resolve) => setTimeout(resolve, isLong(input) ? 100 : 1));
      print(named(solveDiffusion(input)));
      running.now--;
    };
    const { ok, runs } = await judgeDiffusion(program, { seed: 1, jobs: 2 });
    expect([ok, runs, running.most, inputs.findIndex(isLong)]).toEqual([true, inputs.length, 2, 5]);
  });

  test("is not given for one part while another number changes, unless that part is asked for", async () => {
    const ticks = (input) => `Part 1: ${solveDiffusion(input).part1}\nIt took ${solveDiffusion(input).part2 - 1} ticks`;
    await expect(testDiffusion(ticks)).rejects.toThrow(/^Part 1 is right on all \d+ inputs.*part 2.*--part 1/s);
    expect((await testDiffusion(ticks, { part: 1 })).ok).toBe(true);
  });

  test("is given for right answers, whatever the printed rounds show", async () => {
    const wrongRounds = (input) =>
      elvesIn(input) < 100 ? dump(solve(input, MISTAKES["no break"], { maxRounds: 10 }).frames) : "";
    expect((await testDiffusion((input) => wrongRounds(input) + named(solveDiffusion(input)))).ok).toBe(true);
  });
});

test("a wrong part 2 that is always the same number is told", async () => {
  const { notes } = await testDiffusion(edited(() => ({ part2: 0 })));
  expect(notes).toContainEqual(expect.stringMatching(/^Part 2 was always 0 when it was wrong/));
});

test("printed rounds may be drawn with other glyphs", async () => {
  const drawn = (input) =>
    dump(solve(input, MISTAKES["no break"], { maxRounds: 10 }).frames)
      .replaceAll("#", "@")
      .replaceAll(".", "~");
  const { difference, mistakes } = await testDiffusion(drawn, { elf: "@", ground: "~" });
  expect([difference.firstWrongRound, mistakes[0].ids]).toEqual([1, ["last-free-wins"]]);
});

describe("the stage", () => {
  const learner = (name) => (input) => {
    const { part1, part2 = Number.POSITIVE_INFINITY } = solve(input, MISTAKES[name], { maxRounds: 200 });
    return { part1, part2 };
  };

  test("is part1 if the moves are right, and the right box is shown with its sum", async () => {
    const { stage, report } = await testDiffusion(learner("width used twice"));
    expect(stage).toBe("part1");
    expect(report).toMatch(
      /Part 1 was wrong on \d+ of \d+ inputs, and part 2 was right.*4 × 1 - 2 = 2:\n\n {2}#\.\.#/s,
    );
  });

  test("is rounds if both parts are wrong, and the printer is given", async () => {
    const { stage, report } = await testDiffusion(learner("x and y swapped"));
    expect([stage, report]).toEqual(["rounds", expect.stringContaining("In Python")]);
  });

  test("is null for a lone part", async () => {
    expect((await testDiffusion((input) => `Part 2: ${solveDiffusion(input).part2 - 1}`)).stage).toBe(null);
  });
});
