import { expect, test } from "vitest";
import { AnswerReader } from "../../../../src/debug/diffusion/test/answer-reader.js";

const RIGHT = { 1: 110, 2: 20 };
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

test.each(STYLES.map((style) => [style("A", "B").slice(-70), style]))("answers are found in %j", (_, style) => {
  for (const [a, b] of [
    [110, 20],
    [122, 20],
    [110, 19],
    [97, 31],
  ]) {
    const reader = new AnswerReader({});
    reader.learn(style(a, b), RIGHT);
    expect(reader.read(style(a, b), RIGHT, true)).toEqual({ 1: a, 2: b });
    expect(reader.read(style(4012, 15), { 1: 15, 2: 4012 }, true)).toEqual({ 1: 4012, 2: 15 });
  }
});

test("among bare debug numbers, the last two are the answers if they are right on the example", () => {
  const reader = new AnswerReader({});
  reader.learn("1\n2\n3\n110\n20\n", RIGHT);
  expect(reader.read("1\n2\n3\n4\n5\n7\n8\n", {}, true)).toEqual({ 1: 7, 2: 8 });
});

test.each([
  ["110\n", [1]],
  ["20\n", [2]],
  ["Part 2: 20\n", [2]],
])("%j is a program for one part", (output, parts) => {
  const reader = new AnswerReader({});
  reader.learn(output, RIGHT);
  expect(reader.parts).toEqual(parts);
});

test.each([110, 122])("a part is not dropped in silence if its answer may be there (%d)", (part1) => {
  const table = `| 23 | 1 | ${part1} |\n| 23 | 2 | 20 |\n`;
  expect(() => new AnswerReader({}).learn(table, RIGHT)).toThrow(/Cannot tell the answers/);
});

test("a part that is named among several numbers is not dropped", () => {
  const output = "Part 1: 12, 11, 110\nPart 2: 20\n";
  expect(() => new AnswerReader({}).learn(output, RIGHT)).toThrow(/among 12, 11, 110/);
});

test.each([
  [{ stdout: "", stderr: "Part 1: 110\n" }, "stderr"],
  [{ stdout: "", stderr: "warning in line 7\n" }, "stdout"],
  [{ stdout: "122\n", stderr: "expected: 110, round 20\n" }, "stdout"],
])("of %j, the answers are in %s", (streams, name) => {
  const reader = new AnswerReader({});
  reader.learnStream(streams, RIGHT);
  expect(reader.outputOf(streams)).toBe(streams[name]);
});

test("a lone number is part 1 while the program runs, and part 2 once it has finished", () => {
  const reader = new AnswerReader({});
  reader.learn("110\n20\n", RIGHT);
  expect([false, true].map((hasFinished) => reader.read("4\n", {}, hasFinished))).toEqual([{ 1: 4 }, { 2: 4 }]);
});

test.each([
  ["97\n", { part: 1 }, { 1: 97 }],
  ["97\n", { part: 2 }, { 2: 97 }],
  ["97\n31\n", { part: 2 }, { 2: 31 }],
  ["a 5 b 97 c 31\n", { answer1: /b/, answer2: /c (\d+)/ }, { 1: 97, 2: 31 }],
])("%j needs an option, such as %j", (output, settings, answers) => {
  if (output !== "97\n31\n") expect(() => new AnswerReader({}).learn(output, RIGHT)).toThrow(/--part 1.*--answer1/s);
  const reader = new AnswerReader(settings);
  reader.learn(output, RIGHT);
  expect(reader.read(output, RIGHT, true)).toEqual(answers);
});
