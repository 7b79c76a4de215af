// The judge, on a third puzzle that it has never heard of: print how many marks a grid has.

import { describe, expect, test } from "vitest";
import { seededRandom } from "../../../src/core/random.js";
import { keepMessage } from "../../../src/debug/judge/excerpt.js";
import { fromFunction } from "../../../src/debug/judge/function.js";
import { drawGrid, toText } from "../../../src/debug/judge/grid.js";
import { judge } from "../../../src/debug/judge/judge.js";
import { runWithin } from "../../../src/debug/judge/program.js";
import { tellPass } from "../../../src/debug/judge/report.js";

/** The solution, with the parameters that a mistake may change. */
const count = (text, { firstRow = 0, extra = 0 } = {}) =>
  text.split("\n").slice(firstRow).join("").split("#").length - 1 + extra;

const catalogue = {
  mistakes: () => [
    { id: "first-row-skipped", advice: "Start at row 0.", change: { firstRow: 1 } },
    { id: "one-too-many", advice: "Start at 0.", change: { extra: 1 } },
  ],
  trial: ({ text, printed }) => ({ showsWork: false, gives: (change) => count(text, change) === printed }),
};

function countingPuzzle() {
  const random = seededRandom(1);
  const soup = (side) => [drawGrid(side, side, "#", () => random() < 0.5)];
  return {
    inputs: {
      groups: [
        { name: "the example", inputs: [[["#.#.", ".##.", "#..#"]]] },
        { name: "small grids", inputs: [4, 5, 6, 7].map(soup) },
        { name: "large grids", inputs: [soup(50)] },
      ],
      simplest: [[".", "#"]],
      fresh: () => soup(3 + Math.floor(random() * 6)),
    },
    solve: ([grid]) => ({ text: toText(grid), expected: count(toText(grid)), size: toText(grid).length / 2550 }),
    read({ end, stdout }, { expected }) {
      if (end !== "exit") return { failure: end, given: [] };
      const isRight = Number(stdout) === expected;
      return { failure: isRight ? null : "wrong", given: [{ name: "the count", value: Number(stdout), isRight }] };
    },
    catalogue,
    rightEvidence: ({ text, expected }) => ({ text, printed: expected }),
    toEvidence: ({ task, given }) => given[0] && { text: task.text, printed: given[0].value },
  };
}

const judgeProgram = async (program, settings = {}) =>
  (await judge(program, countingPuzzle(), { seed: 1, ...settings })).verdict;
const judgeFunction = (solve, settings) => judgeProgram(fromFunction(solve), settings);
const fail = () => {
  throw new Error("no");
};

test("a right solution passes, and each group is announced as soon as it has", async () => {
  const events = [];
  const onPassed = (name) => events.push(name);
  const verdict = await judgeFunction((text) => events.push("run") && count(text), { onPassed });
  expect(verdict).toMatchObject({ ok: true, runs: 6, leftOut: [], counts: [{ inputs: 6, wrong: 0 }] });
  expect(events.slice(-3)).toEqual(["small grids", "run", "large grids"]);
});

test("a mistake is shrunk and proven", async () => {
  const verdict = await judgeFunction((text) => count(text, { firstRow: 1 }));
  expect(verdict).toMatchObject({ input: "#\n", mistakes: [{ ids: ["first-row-skipped"], certainty: "proven" }] });
});

test("a mistake that fits all the runs so far is not named if it foretells no fresh one", async () => {
  let isSearching = false;
  const onProgress = (activity) => {
    isSearching ||= activity === "Looking for the cause";
  };
  const verdict = await judgeFunction((text) => count(text, { extra: isSearching ? 2 : 1 }), { onProgress });
  expect([isSearching, verdict.failure, verdict.mistakes]).toEqual([true, "wrong", []]);
});

test("a mistake that a right run refutes is not named, though it gives every wrong one", async () => {
  const verdict = await judgeFunction((text) => count(text, { extra: Number(!text.startsWith("#.#.\n.##.")) }));
  expect(verdict).toMatchObject({ failure: "wrong", mistakes: [] });
});

describe("shrinking keeps the kind of failure", () => {
  test("a crash does not become a wrong answer", async () => {
    const verdict = await judgeFunction((text) => (count(text) > 3 ? fail() : -1));
    expect([verdict.failure, count(verdict.input)]).toEqual(["crash", 4]);
  });

  test("a wrong answer does not become a crash", async () => {
    const verdict = await judgeFunction((text) => (count(text) > 3 ? -count(text) : fail()));
    expect([verdict.failure, count(verdict.input)]).toEqual(["wrong", 4]);
  });

  test("too much memory does not become a wrong answer", async () => {
    const verdict = await judgeProgram(async (text, terminal) => {
      if (count(text) > 3) terminal.exceedMemory();
      else terminal.print("-1");
    });
    expect([verdict.failure, count(verdict.input), verdict.mistakes]).toEqual(["memory", 4, []]);
  });
});

test("answers that differ for one input are unsteady, and get no cause", async () => {
  let runs = 0;
  const verdict = await judgeFunction((text) => count(text, { extra: 1 + (runs++ % 3) }));
  expect(verdict).toMatchObject({ failure: "unsteady", input: ".\n", mistakes: [] });
  expect(verdict.notes[0]).toMatch(/One run gave \d for the count. Another run on the same input gave \d/);
});

test.each([
  ["CRLF", (text) => (/[^\r]\n/.test(text) ? fail() : count(text))],
  ["no final newline", (text) => (text.endsWith("\n") ? fail() : count(text))],
  ["no final newline", (text) => count(text, { extra: Number(text.length > 30 && text.endsWith("\n")) })],
])("a solution that needs %s passes, with a note", async (need, solve) => {
  expect(await judgeFunction(solve)).toMatchObject({ ok: true, notes: [expect.stringContaining(need)] });
});

test("line ends that hide a mistake on one input by chance are not adopted", async () => {
  const verdict = await judgeFunction((text) =>
    count(text, { extra: Number(text.length % 42 === 0 || text.length > 99) }),
  );
  expect([verdict.ok, verdict.notes.join(), verdict.input]).toEqual([
    false,
    expect.not.stringContaining("line ends"),
    expect.stringMatching(/^[.#\n]+\n$/),
  ]);
});

test("only a program that does the same on an empty input is asked whether it reads its input", async () => {
  expect((await judgeFunction(() => 99)).notes).toEqual([expect.stringContaining("--as")]);
  expect((await judgeFunction((text) => (text ? 99 : fail()))).notes).toEqual([]);
});

describe("time", () => {
  const wait = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

  test("a run that is predicted not to fit is never started, and is listed with the option for it", async () => {
    const sizes = [];
    const solve = (text) => sizes.push(text.length) && wait(text.length > 50 ? 1500 : 0).then(() => count(text));
    const verdict = await judgeFunction(solve, { time: 40 });
    expect(verdict).toMatchObject({ ok: true, leftOut: [{ name: "large grids", inputs: 1, stopped: 0 }] });
    expect(Math.max(...sizes)).toBeLessThan(100);
    expect(tellPass(verdict)).toMatch(/^The program is right on the 5 inputs.*1 {2}large grids\n.*--time \d+/s);
  });

  test("a large run that outlasts the time is left out, and is no hang", async () => {
    const verdict = await judgeFunction((text) => (text.length > 99 ? new Promise(() => {}) : count(text)), {
      time: 1,
    });
    expect([verdict.ok, verdict.leftOut.at(-1).name]).toEqual([true, "large grids"]);
  });

  test("a program that is still printing when its time is up may have longer", async () => {
    const program = async (_, { startClock, print, signal }) => {
      startClock();
      for (let step = 0; step < 20 && !signal.aborted; step++) {
        print("#".repeat(9000));
        await wait(20);
      }
    };
    const limits = { milliseconds: 200, characters: 1e6 };
    const ends = await Promise.all(
      [undefined, 60_000].map((whilePrinting) => runWithin(program, "", { ...limits, whilePrinting })),
    );
    expect(ends.map(({ end }) => end === "exit")).toEqual([false, true]);
  });

  test("what comes before a program starts its clock is not timed", async () => {
    const program = async (text, { startClock, print }) => {
      await wait(text.length < 16 ? 1200 : 0);
      startClock();
      print(String(count(text)));
    };
    expect((await judgeProgram(program, { timeout: 1 })).ok).toBe(true);
  });
});

test.each([
  ["java.lang.StackOverflowError", "\tat Day23.errors(Day23.java:7)"],
  ["TypeError: elves is not iterable", "    at Object.onError (/day23.js:1:2)"],
  ["thread 'main' panicked at src/main.rs:2:5:\nindex out of bounds", "   3: core::panicking::panic_fmt"],
])("a stack trace keeps the line %j", (message, frame) => {
  const kept = keepMessage(`${"debug\n".repeat(50)}${message}\n${`${frame}\n`.repeat(1000)}`, 12);
  expect([kept.includes(message), kept.split("\n").length < 20]).toEqual([true, true]);
});
