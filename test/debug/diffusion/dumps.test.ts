import { execFileSync, spawnSync } from "node:child_process";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { soup } from "../../../src/bench/soup.js";
import { compare } from "../../../src/debug/diffusion/compare/compare.js";
import { readPuzzle } from "../../../src/debug/diffusion/evidence.js";
import { MOST_SHRINKING } from "../../../src/debug/diffusion/look-up.js";
import { PRINTERS as PASTED } from "../../../src/debug/diffusion/printer.js";
import { readPictures } from "../../../src/debug/diffusion/read/pictures.js";
import { check, formatCheck } from "../../../src/debug/index.js";
import { Diffusion, InputError } from "../../../src/index.js";
import cases from "../../cases/dumps.json" with { type: "json" };
import { EXAMPLE } from "../../helpers.js";
import { MISTAKES, solve } from "../../learners/day23.mjs";
import { grid, PRINTERS, UNKNOWN } from "../../learners/printers.mjs";

const FIVE = "##\n#.\n..\n##\n";
const SOUP = soup({ width: 14, height: 10, seed: 3 });
const runOf = (input, mistake = "none") => solve(input, MISTAKES[mistake], { maxRounds: 10 }).frames;
const RIGHT = runOf(EXAMPLE);
const plain = (run) => run.map((cells) => grid(cells)).join("\n");
const turned = (run, turn) => run.map((cells) => cells.map(([x, y]) => turn(x, y)));

/** What `check` finds, with no search for a cause. */
function compared(input, dump, glyphs) {
  const puzzle = readPuzzle(input);
  const { comparison, doubt } = compare(puzzle, { pictures: readPictures(dump, puzzle, glyphs) });
  if (doubt) throw doubt;
  return comparison;
}

function refusal(input, dump, options) {
  try {
    check(input, { dump, ...options });
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

describe.each(Object.entries(PRINTERS))("%s", (_, [print, glyphs]) => {
  test("a right run passes, with or without the initial state", () => {
    for (const input of [FIVE, EXAMPLE, SOUP]) {
      const pictures = runOf(input).map(print);
      expect(compared(input, pictures.join(""), glyphs).summary).toEqual(["These 11 pictures are rounds 0 to 10."]);
      expect(compared(input, pictures.slice(1).join(""), glyphs).summary).toEqual([
        "These 10 pictures are rounds 1 to 10.",
      ]);
    }
  });

  test("a wrong run is placed at its first wrong round", () => {
    const right = runOf(SOUP);
    for (const mistake of ["east looks north-west", "x and y swapped", "rotation modulo 3", "losers vanish"]) {
      const run = runOf(SOUP, mistake);
      const round = run.findIndex((cells, at) => grid(cells) !== grid(right[at]));
      expect(compared(SOUP, run.map(print).join(""), glyphs).firstWrongRound, mistake).toBe(round);
    }
  });
});

test("no right run of a few elves is called wrong", () => {
  const size = fc.integer({ min: 1, max: 5 });
  const inputs = fc.record({ width: size, height: size, seed: fc.nat(9999) }).map(soup);
  const forms = fc.constantFrom(...["no gap", "a heading with a #", "a set of pairs"].map((name) => PRINTERS[name][0]));
  const property = fc.property(inputs, forms, (input, print) => {
    fc.pre(input.includes("#"));
    expect(compared(input, runOf(input).map(print).join(""))).toMatchObject({ ok: true, dump: { frames: 11 } });
  });
  fc.assert(property, { numRuns: 200 });
});

test.each(cases)("$name is never $never", ({ input, dump, never }) => {
  if (never === "wrong" && !refusal(input, dump)) expect(check(input, { dump }).ok).toBe(true);
  else expect(refusal(input, dump)).toBeInstanceOf(InputError);
});

describe("looking up", () => {
  test("rounds may be left out, repeated and started again", () => {
    const dump = plain([0, 1, 1, 2, 10, 1, 2].map((round) => RIGHT[round]));
    expect(check(EXAMPLE, { dump }).summary).toEqual(["These 7 pictures are rounds 0 to 2, 10 and 1 to 2."]);
  });

  test("one picture may be of the last round", () => {
    const elves = Diffusion.from(SOUP);
    const last = elves.settle() - 1;
    expect(check(SOUP, { dump: String(elves) }).summary).toEqual([`This picture is round ${last}.`]);
  });

  test("pictures of a sample are set aside", () => {
    const { ok, dump } = check(EXAMPLE, { dump: plain([...runOf(FIVE).slice(0, 2), ...RIGHT]) });
    expect(ok).toBe(true);
    expect(dump.notes).toEqual(["2 pictures before line 12 were set aside, as they do not have the input's 22 elves."]);
  });

  test("no box shrinks by nearly as much as the search allows for", () => {
    for (let seed = 0; seed < 100; seed++) {
      const elves = Diffusion.from(soup({ width: 3 + (seed % 9), height: 3 + (seed % 7), seed }));
      for (let widest = 0; elves.settledAt === null; elves.step()) {
        widest = Math.max(widest, elves.bounds.width);
        expect(widest - elves.bounds.width).toBeLessThan(MOST_SHRINKING / 2);
      }
    }
  });
});

describe("a wrong picture", () => {
  test("is put beside the round after the one before it, with what differs", () => {
    const [lost, ...others] = RIGHT[3];
    const result = check(EXAMPLE, { dump: plain([RIGHT[1], RIGHT[2], others]) });
    expect(result).toMatchObject({
      ok: false,
      firstWrongRound: 3,
      summary: [
        "The picture at line 21 is no round of this input.",
        "The one before it is round 2, so here it is beside round 3.",
      ],
      dump: { rightRounds: [1, 2], wrongFrame: { line: 21, missing: [{ x: lost[0], y: lost[1] }], extra: [] } },
    });
    expect(result.dump.notes).toContain("It has 21 elves, and the input has 22.");
    expect(structuredClone(result)).toEqual(result);
    expect(formatCheck(result)).toContain("1 elf missing (-), 0 extra (X).");
  });

  test("is said to be mirrored, if it is", () => {
    const dump = plain([...RIGHT.slice(0, 3), ...turned([RIGHT[3]], (x, y) => [-x, y])]);
    expect(compared(EXAMPLE, dump).dump.notes).toEqual(["It is round 3 mirrored left to right."]);
  });

  test("that no picture with all the elves precedes is judged only if a known mistake gives them all", () => {
    const run = runOf(SOUP, "last column dropped");
    expect(check(SOUP, { dump: plain(run) })).toMatchObject({ ok: false, firstWrongRound: 0 });
    expect(refusal(SOUP, plain(run.map((cells) => cells.slice(1))))).toMatchObject({ code: "count", line: 1 });
  });
});

describe("a turned run", () => {
  test.each([
    ["with the row first", (x, y) => [y, x]],
    ["mirrored top to bottom", (x, y) => [x, -y]],
    ["turned by a quarter, clockwise", (x, y) => [-y, x]],
  ])("passes with the note: %s", (words, turn) => {
    const { ok, dump } = check(EXAMPLE, { dump: plain(turned(RIGHT, turn)) });
    expect(ok).toBe(true);
    expect(dump.notes).toEqual([expect.stringContaining(words)]);
  });

  test("is not judged if the input looks the same that way", () => {
    const input = "###\n#..\n#..\n";
    expect(refusal(input, plain(runOf(input, "x and y swapped")))).toMatchObject({ code: "symmetric" });
  });
});

describe("a dump that cannot be judged", () => {
  test.each(Object.entries(UNKNOWN))("has %s", (_, print) => {
    const dump = runOf(SOUP).slice(1).map(print).join("");
    expect(() => compared(SOUP, dump)).toThrow(/cannot tell.*--elf.*def show/s);
  });

  test.each(["..#.?.#....", "..#.#", "0.#.#.#....", "moving elf 3"])("has the row %s among others", (row) => {
    const lines = plain(RIGHT).split("\n");
    expect(refusal(EXAMPLE, lines.with(22, row).join("\n"))).toMatchObject({ code: "row", line: 23 });
  });

  test("shows elves that have stopped too early", () => {
    const { code, sentences } = refusal(EXAMPLE, plain([RIGHT[0], RIGHT[1], RIGHT[1], RIGHT[1]]));
    expect(code).toBe("repeated");
    expect(sentences[0]).toBe("The last 3 pictures are all round 1, though elves move in round 2.");
  });

  test("has its rounds in another form than the initial state", () => {
    expect(check(EXAMPLE, { dump: EXAMPLE }).summary).toEqual(["This picture is round 0."]);
    expect(refusal(EXAMPLE, `${plain([RIGHT[0]])}\n4,0 -> 4,-1\n`)).toMatchObject({ code: "glyphs", line: 9 });
  });

  test("does not hide a wrong answer", () => {
    expect(refusal("##", "nothing here", { part1: 7 }).sentences).toContain("Part 1: 7 is wrong. The answer is 2.");
  });
});

test("glyphs must be two different pieces of text", () => {
  expect(() => check(EXAMPLE, { dump: "", elf: 1 })).toThrow("elf must be a string, not 1.");
  expect(() => check(EXAMPLE, { dump: "", ground: "" })).toThrow("ground must be one or more characters");
  expect(() => check(EXAMPLE, { dump: "", elf: "." })).toThrow("elf and ground must differ");
});

describe("the printer to paste draws every round", () => {
  const [python, javascript] = PASTED.map(({ code }) => code);
  const [start, ...rounds] = RIGHT.map((cells) => JSON.stringify(cells));
  const summaryOf = (dump) => check(EXAMPLE, { dump }).summary;

  test("in JavaScript", () => {
    const source = `const elves = ${start}\n${javascript}\n${rounds.map((it) => `show(new Set(${it}.map(String)));`).join("")}`;
    expect(summaryOf(execFileSync(process.execPath, ["-e", source]))).toEqual([
      "These 11 pictures are rounds 0 to 10.",
    ]);
  });

  test.skipIf(spawnSync("python3", ["-V"]).status !== 0)("in Python", () => {
    const setOf = (cells) => `set(map(tuple, ${cells}))`;
    const source = [`elves = ${setOf(start)}`, python, ...rounds.map((it) => `show(${setOf(it)})`)].join("\n");
    expect(summaryOf(execFileSync("python3", ["-c", source]))).toEqual(["These 11 pictures are rounds 0 to 10."]);
  });
});
