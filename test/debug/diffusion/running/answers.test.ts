import { describe, expect, test } from "vitest";
import { AnswerReader } from "../../../../src/debug/diffusion/running/answer-reader.js";
import { NoVerdict } from "../../../../src/debug/judge/puzzle.js";

const RIGHTS = [
  [110, 20],
  [131, 17],
  [98, 26],
  [180, 23],
];
const debugLines = (rounds) =>
  Array.from({ length: rounds }, (_, at) => `round ${at + 1}: ${22 - at} moved\n`).join("");

const STYLES = [
  (a, b) => `Part 1: ${a}\nPart 2: ${b}\n`,
  (a, b) => `${a}\n${b}\n`,
  (a, b) => `${a} ${b}`,
  (a, b) => `(${a}, ${b})\n`,
  (a, b) => `{"part1":${a},"part2":${b}}\n`,
  (a, b) => `p2=${b} p1=${a}\n`,
  (a, b) => `--- Day 23: Unstable Diffusion ---\nPart One\n${a}\nPart Two\n${b}\n`,
  (a, b) =>
    `\x1b[1;32mPart 1:\x1b[0m \x1b[33m${a}\x1b[0m (1.5ms)\n\x1b[1;32mPart 2:\x1b[0m ${b} (20 ms)\nTotal: 21.5ms\n`,
  (a, b) => `Part 1 took 110 µs\nPart 1: ${a}\nPart 2 took 2s\nPart 2: ${b}\n`,
  (a, b) => `Part 1: after 10 rounds, ${a} tiles are empty\nPart 2: nobody moves in round ${b}\n`,
  (a, b) => `22 elves\nEmpty ground after 10 rounds: ${a}\nFirst round with no move: ${b}\n`,
  (a, b) => `${debugLines(10)}${a}\n${debugLines(b)}${b}\nelapsed 0.013\n`,
  (a, b) => `${debugLines(b)}Answer 1: ${a}\nAnswer 2: ${b}\n`,
  (a, b) => `2022-12-23 05:00:01 reading /tmp/run-${b}x/input.txt\n1. ${a}\n2. ${b}\n`,
  (a, b) => `[1] ${a}\r\n[1] ${b}\r\n`,
  (a, b) => `Solution: ${a}\nSolution: ${b}\n`,
  (a, b) => `AoC 2022 day23\nsilver ${a.toLocaleString("en")}\ngold ${b}.0\n`,
  (a, b) => `Teil eins ergibt ${a}\nTeil zwei ergibt ${b}\n`,
  (a, b) => `Puzzle 1: ${a}\nPuzzle 2: ${b}\n`,
  (a, b) => `#1 ${a}\n#2 ${b}\n`,
  (a, b) => `[${a},${b}]\n`,
  (a, b) => `rounds until stable: ${b}\nempty after 10 rounds: ${a}\n`,
  (a, b) => `Part 1: 12 * 11 - 22 = ${a}\nPart 2: ${b}\n`,
  (a, b) => `Part 1: ${a} (expected 110)\nPart 2: ${b} (expected 20)\n`,
  (a, b) => `Part 1: ${a}\nPart 1 (example): 110\nPart 2: ${b}\nPart 2 (example): 20\n`,
];

/** A reader that has learnt from a program which prints `style(part1, part2)` on `stream`. A doubt is thrown. */
async function learn(style, settings = {}, stream = "stdout") {
  const reader = new AnswerReader(settings);
  const lesson = ([a, b]) => ({
    stdout: "",
    stderr: "",
    [stream]: style(a, b),
    right: { 1: a, 2: b, lastGround: 2 * a },
  });
  await reader.learn(RIGHTS.map((right) => ({ ...lesson(right), end: "exit" })));
  if (reader.doubt) throw new NoVerdict(reader.doubt);
  return reader;
}

const named = (styles) => styles.map((style) => [style(123, 45).slice(-70), style]);
const read = (reader, output) => reader.read(output, { 1: 15, 2: 4012 }, "exit");

describe.each(named(STYLES))("in %j", (_, style) => {
  test.each(["stdout", "stderr"])("right answers are found on %s", async (stream) => {
    const reader = await learn(style, {}, stream);
    expect([reader.stream, read(reader, style(4012, 15))]).toEqual([stream, { 1: 4012, 2: 15 }]);
  });

  test.each([
    [12, 0],
    [0, -1],
    [-13, 11],
  ])("answers that are off by %d and %d are found or asked about, and never passed over", async (by1, by2) => {
    const answers = await learn((a, b) => style(a + by1, b + by2)).then(
      (reader) => read(reader, style(4012, 15)),
      (error) => error,
    );
    if (/Part (1|One)/.test(style(1, 1)) || !(answers instanceof NoVerdict))
      expect(answers).toEqual({ 1: 4012, 2: 15 });
    else expect(answers.message).toMatch(/--answer/);
  });
});

test.each(
  named([
    (a, b) => `110\n20\n${a}\n${b}\n`,
    (a, b) => `${a}\n${b}\n110\n20\n`,
    (a, b) => `Part 1: 110\nPart 2: 20\nPart 1: ${a}\nPart 2: ${b}\n`,
    (a, b) => `${b === 20 ? 20 : 7 + b}\n${a}\n${b}\n`,
    (a, b) => `1\n2\n3\n${a}\n${b}\n`,
    (a, b) => `Part 1: ${a.toLocaleString("de")}\nPart 2: ${b.toLocaleString("de")}\n`,
    (a, b) => `${a.toLocaleString("de")}\n${b.toLocaleString("fr")}\n`,
    (a, b) => `${a}\n${b}\n${(b / 333).toFixed(3)}\n`,
    (a, b) => `Part 1: ${a}\nPart 2: took ${b} rounds\n`,
  ]),
)("the answers of a right program are found in %j", async (_, style) => {
  expect(read(await learn(style), style(4012, 1006))).toEqual({ 1: 4012, 2: 1006 });
});

test.each([
  [(a) => `${a}\n`, [1]],
  [(_, b) => `${b}\n`, [2]],
  [(_, b) => `20\n${b}\n`, [2]],
  [(_, b) => `Part 2: ${b}\n`, [2]],
  [(a, b) => `Part 1: ${a} in ${b} ms, at 12:00:${b}, ${b}.5 s\n`, [1]],
  [(a) => `${debugLines(10)}After 10 rounds: ${a}\n`, [1]],
])("%s is a program for one part", async (style, parts) => {
  expect((await learn(style)).parts).toEqual(parts);
});

test.each(
  named([
    (a, b) => `${a}\n${b - 1}\n`,
    (a, b) => `${a + 3}\n${b}\n`,
    (a, b) => `${a + 3} ${b}\n`,
    (a, b) => `Part 1: ${a}\n${b - 1}\n`,
    (a, b) => `Part 1: ${a}\nPart 2: took ${b - 1} rounds\n`,
    (a, b) => `${debugLines(b)}${a}\n${b - 1}\n`,
    (a, b) => `Empty ground: ${2 * a}\nPart 2: ${b}\n`,
  ]),
)("%j is a question, which either option that it names settles", async (_, style) => {
  const { message } = await learn(style).catch((error) => error);
  const [, part] = /--part (\d)/.exec(message);
  expect((await learn(style, { part: Number(part) })).parts).toEqual([Number(part)]);
  const [, flag, pattern] = /--(answer\d) '(.+)'/.exec(message);
  const answers = read(await learn(style, { [flag]: new RegExp(pattern) }), style(400, 50));
  expect(answers[3 - part]).toBe(
    Number(
      style(400, 50)
        .match(/(?<!Part )\d+/g)
        .at(-Number(part)),
    ),
  );
});

test.each([
  (a, b) => `| 23 | 1 | ${a + 1} |\n| 23 | 2 | ${b} |\n`,
  (a, b) => `Part 1: ${a + 1}, ${a + 2}\nPart 2: ${b}\n`,
  (a) => `Part 1: ${a}\nPart 2: twenty\n`,
  (a) => `${a}\n1\n`,
  (a, b) => `Part 1: ${a}\nThe elves needed ${b - 1} ticks\n`,
  (a, b) => `Part 1: ${a}\nAt rest after ${b - 1} seconds\n`,
  (a, b) => `Part 1: ${a}\nNobody moves in the ${b - 1}th round\n`,
  (_, b) => debugLines(b),
])("a part is not dropped in silence if its answer may be there: %s", async (style) => {
  await expect(learn(style)).rejects.toThrow(/Cannot tell the answer/);
});

test("numbers on standard error do not displace the answers on standard output", async () => {
  const reader = new AnswerReader({});
  const lesson = ([a, b]) => ({ stdout: `${a + 1} ${b + 1}`, stderr: "warning in line 7", right: { 1: a, 2: b } });
  await reader.learn(RIGHTS.map((right) => ({ ...lesson(right), end: "exit" })));
  expect(reader.stream).toBe("stdout");
});

test("two wrong bare answers are found after those for a built-in example", async () => {
  expect(read(await learn((a, b) => `110\n20\n${a - 2}\n${b - 7}\n`), "110\n20\n7\n8\n")).toEqual({ 1: 7, 2: 8 });
});

test("a bare part 2 is found from the one run that finished", async () => {
  const reader = new AnswerReader({});
  const lesson = ([a, b], at) => ({
    stdout: at ? `${a}\n` : `${a}\n${b}\n`,
    right: { 1: a, 2: b },
    end: at ? "hang" : "exit",
  });
  await reader.learn(RIGHTS.map((right, at) => ({ ...lesson(right, at), stderr: "" })));
  expect(reader.parts).toEqual([1, 2]);
});

test("a program that prints the same numbers for every input is asked how it reads it", async () => {
  await expect(learn(() => "4034\n")).rejects.toThrow(/the same numbers for 4 different inputs.*--as/s);
});

test("a run that crashed gives only the answers that name their part", async () => {
  expect((await learn((a, b) => `${a}\n${b}\n`)).read("4\n", { 1: 4 }, "crash")).toEqual({});
  expect(new AnswerReader({}).read("Part 1: 4\n7\n", { 2: 7 }, "crash")).toEqual({ 1: 4 });
});

test("a wrong number is an answer if it shares the word with a right one", async () => {
  expect(read(await learn((a, b) => `answer: [${a + b}, ${b}]\n`), "answer: [7, 8]\n")).toEqual({ 1: 7, 2: 8 });
});

test("a lone number is part 1 while the program runs, and part 2 once it has finished", async () => {
  const reader = await learn((a, b) => `${a}\n${b}\n`);
  expect(["hang", "exit"].map((end) => reader.read("4\n", {}, end))).toEqual([{ 1: 4 }, { 2: 4 }]);
});

test.each([
  [(a) => `${a - 13}\n`, { part: 1 }, { 1: 97 }],
  [(a) => `${a - 13}\n`, { part: 2 }, { 2: 97 }],
  [(_, b) => debugLines(b - 1).replace(/:.*/g, ""), { part: 2 }, { 2: 19 }],
  [(a, b) => `a ${b * 2} b ${a - 13} c ${b + 11}\n`, { answer1: /b/, answer2: /c (\d+)/ }, { 1: 97, 2: 31 }],
])("%s needs an option, such as %j", async (style, settings, answers) => {
  await expect(learn(style)).rejects.toThrow(/--part 1.*--answer1/s);
  expect(read(await learn(style, settings), style(110, 20))).toEqual(answers);
});
