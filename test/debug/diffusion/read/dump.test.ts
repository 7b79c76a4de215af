import { spawnSync } from "node:child_process";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { soup } from "../../../../src/bench/soup.js";
import { compare } from "../../../../src/debug/diffusion/compare/compare.js";
import { readPuzzle } from "../../../../src/debug/diffusion/evidence.js";
import { JAVASCRIPT_PRINTER, PYTHON_PRINTER } from "../../../../src/debug/diffusion/printer.js";
import { findDump, readDump } from "../../../../src/debug/diffusion/read/dump.js";
import { check, formatCheck } from "../../../../src/debug/index.js";
import { Diffusion, InputError } from "../../../../src/index.js";
import cases from "../../../cases/dumps.json";
import { EXAMPLE, encode, thrownBy } from "../../../helpers.js";
import { dump as dumpOf, LOOKS, MISTAKES, solve } from "../../../learners/day23.mjs";
import { headed, LISTS, MOVES, PICTURES, rowsOf } from "../../../learners/printers.mjs";
import { compared as comparedWith, framesOf, verdictOn } from "./verdicts.js";

const right = Array.from({ length: 23 }, (_, round) => String(Diffusion.from(EXAMPLE).step(round)));
const { frames } = solve(EXAMPLE, {});
const numbered = (grids, first = 0) => grids.map((grid, index) => `Round ${first + index}\n${grid}\n`).join("");

const compared = (dump, input = EXAMPLE) => comparedWith(input, dump);

describe("rounds", () => {
  test("any of them may be printed, under any heading and with any padding", () => {
    const forms = fc.record({
      heading: fc.constantFrom(
        (round) => (round === 0 ? "== Initial State ==\n" : `== End of Round ${round} ==\n`),
        (round) => `Round ${round}\n`,
        (round) => `### After ${round} rounds, 22 elves ###\n`,
        (round) => `Before step ${round + 1}:\n`,
        (round) => `t=${round}\n`,
        () => "\n",
        () => "elves: 22\n",
      ),
      rounds: fc.uniqueArray(fc.integer({ min: 0, max: 19 }), { minLength: 2, maxLength: 8 }),
      pad: fc.nat(3),
      style: fc.constantFrom(
        (row) => row,
        (row) => `\t${row} `,
        (row) => [...row].join(" "),
        (row) => row.replace(/(?<=.)\.+$/, ""),
      ),
      end: fc.constantFrom("\n", "\r\n", "\r"),
    });
    const property = fc.property(forms, ({ heading, rounds, pad, style, end }) => {
      rounds.sort((a, b) => a - b);
      const printed = rounds.map((round) => {
        const rows = right[round].split("\n").map((row) => `${".".repeat(pad + (round % 2))}${row}.`);
        return `${heading(round)}${[...Array(pad).fill(rows[0].replaceAll("#", ".")), ...rows].map(style).join("\n")}\n`;
      });
      expect(compared(printed.join("").replaceAll("\n", end))).toMatchObject({
        ok: true,
        dump: { rightRounds: rounds },
      });
    });
    fc.assert(property);
  });

  test("headings may count from 0, or stand above the round's start", () => {
    expect(compared(numbered(right.slice(1)))).toMatchObject({ ok: true, dump: { headingOffset: 1 } });
    expect(compared(numbered(right, 1))).toMatchObject({ ok: true, dump: { headingOffset: -1 } });
    expect(compared(numbered(right.slice(1), 2))).toMatchObject({ ok: true, dump: { headingOffset: -1 } });
  });

  const some = right.slice(1, 5);
  test.each([
    ["a rising figure beside each frame", some.map((grid, index) => `${grid}\nEmpty ground: ${59 + index}\n`)],
    ["a bare figure above each frame", some.map((grid, index) => `${59 + index}\n${grid}\n`)],
    ["bare round numbers", some.map((grid, index) => `--- ${index + 1} ---\n${grid}\n`)],
    [
      "notes under headings",
      some.map((grid, index) => `Round ${index + 1}\nstart direction: S\ntime: 7 ms\n${grid}\n`),
    ],
    ["figures under headings", some.map((grid, index) => `Round ${index + 1}\nmoves per step: 9\n7 steps\n${grid}\n`)],
    ["numbers between rules", some.map((grid, index) => `####${index + 1}####\n${grid}\n`)],
    ["a log line as each round starts", some.map((grid, index) => `Starting round ${index + 1}\n${grid}\n`)],
    ["a banner", ["Starting day 23\n", ...some.map((grid) => `${grid}\n\n`)]],
    ["a long log first", ["reading the next line of the input\n".repeat(20_000), numbered(some, 1)]],
    ["each round's start and end", some.map((grid, index) => `Round ${index + 1}\n${right[index]}\n\n${grid}\n`)],
    ["rounds left out", [`${right[1]}\n\n...\n\n${right[9]}\n`]],
    ["short rules of #", some.map((grid) => `${grid}\n###\n`)],
    ["round 10 twice", [...right.slice(0, 11), right[10]].map((grid) => `${grid}\n\n`)],
    ["both parts", [...right.slice(0, 11), "110", ...right].map((grid) => `${grid}\n\n`)],
  ])("a right dump with %s passes", (_, parts) => expect(compared(parts.join("")).ok).toBe(true));

  test.each([
    ["a title", (grid, index) => `${index === 0 ? "Playing 10 rounds\n" : ""}${grid}\n\n`],
    ["an answer", (grid, index) => `${grid}\n${index === 9 ? "Empty after 10 rounds: 110" : ""}\n`],
    ["a countdown", (grid, index) => `${12 - index} rounds left\n${grid}\n`],
    ["the steps of a round", (grid) => `Step 1: propose\nStep 2: move\n${grid}\n`],
  ])("the number in %s is no frame's round", (_, print) => {
    const grids = right.slice(1, 13);
    expect(compared(grids.map(print).join("")).ok).toBe(true);
    for (const round of [1, 4]) {
      const spoilt = grids.with(round - 1, right[round].replace(".#.", "..#"));
      expect(compared(spoilt.map(print).join("")).firstWrongRound).toBe(round);
    }
  });

  test.each([
    [[right[0], right[1], right[1]].join("\n\n"), "follows round 1, and is a right picture of round 1"],
    [`After 10 rounds\n${right[11]}`, "is numbered as round 10, and is a right picture of round 11"],
    [numbered(right.slice(1, 9), 5), "is numbered as round 5, and is a right picture of round 1"],
    [numbered([right[0]], 1), "is numbered as round 1, and is a right picture of round 0"],
  ])("a frame that shows another round is a matter of numbering, and no more is said", (dump, words) => {
    const { message } = thrownBy(() => check(EXAMPLE, { dump }));
    expect(message).toContain(`this frame ${words}. Check the numbering`);
    expect(message).not.toMatch(/wrong|cause|Python/);
  });

  test("frames of one row are not taken for double spacing", () => {
    expect(compared("##\n\n##\n\n##\n\n#..#\n", "##").dump.rightRounds).toEqual([0, 1, 2, 3]);
  });

  test("a right run of any tiny input is right, though its rows may be solid and its elves never move", () => {
    const row = fc.string({ unit: fc.constantFrom("#", "."), minLength: 1, maxLength: 6 });
    const inputs = fc
      .array(row, { minLength: 1, maxLength: 5 })
      .map((rows) => `${rows.join("\n")}\n`)
      .filter((input) => input.includes("#"));
    const property = fc.property(inputs, (input) => {
      expect(compared(dumpOf(solve(input, {}).frames), input)).toMatchObject({ ok: true, dump: { frames: 11 } });
    });
    fc.assert(property, { examples: [["#..#\n"], [".##\n###\n..#\n.##\n"], ["######\n#..#.#\n"]] });
  });

  test("a wrong initial state is round 0", () => {
    const grids = [right[0].replace("###", "#.#"), right[1]];
    for (const dump of [`== Initial State ==\n${grids.join("\n\n")}`, numbered(grids), grids.join("\n\n")]) {
      expect(compared(dump)).toMatchObject({ ok: false, firstWrongRound: 0 });
    }
  });
});

describe("a wrong frame", () => {
  test("has its elves told in the puzzle's coordinates, however it was printed", () => {
    // In round 1 the elf at (4, 0) should step north.
    const wrong = [frames[0], frames[1].with(0, [4, 0])];
    for (const print of [PICTURES.emoji, PICTURES["upside down"], LISTS["row first"], MOVES.arrows]) {
      expect(compared(print(wrong)).dump.wrongFrame).toMatchObject({
        missing: [{ x: 4, y: -1 }],
        extra: [{ x: 4, y: 0 }],
        astray: { round: 1, at: { x: 4, y: 0 }, outcome: "moves" },
      });
    }
  });

  test("is not one with no elves, since they may all have left the window", () => {
    expect(() => compared(numbered([right[0], ".......\n".repeat(7)]))).toThrow("may not show them all");
  });

  test("is not one that a small window cuts off, unless the elves that are left go astray", () => {
    const inside = (cells) => cells.filter((cell) => cell.every((at) => at >= 0 && at < 7));
    const print = headed((cells) =>
      rowsOf(inside(cells), "#", ".", { left: 0, top: 0, right: 6, bottom: 6 }).join("\n"),
    );
    for (const length of [2, 11]) {
      expect(() => compared(`${right[0]}\n${print(frames.slice(0, length))}`)).toThrow("may not show them all");
    }
    const fallen = solve(EXAMPLE, { keeps: ({ x, y }) => inside([[x, y]]).length > 0 }).frames;
    expect(compared(print(fallen))).toMatchObject({ firstWrongRound: 1, dump: { wrongFrame: { mayBeCutOff: true } } });
  });

  test("is diagnosed in any style, and the report says how it was read", () => {
    const wrong = solve(EXAMPLE, MISTAKES["rotation modulo 3"], { maxRounds: 10 }).frames;
    const result = check(EXAMPLE, { dump: LISTS["row first"](wrong) });
    expect(result.mistakes[0].ids).toEqual(["wrong-rotation"]);
    expect(formatCheck(result)).toMatch(/a list of coordinates\.\nThe frames were read as transposed/);
  });

  test("is found far into a long dump, whose frames are not all kept", () => {
    const good = numbered(right.slice(1, 21), 1).repeat(200);
    const puzzle = readPuzzle(EXAMPLE);
    const dump = readDump(
      encode(`\ufeff${good}${numbered([right[1].replace(".#.", "..#")], 1)}`.replaceAll("\n", "\r\n")),
      puzzle,
    );
    const { comparison, evidence } = compare(puzzle, { dump });
    expect(comparison.dump).toMatchObject({ frames: 4001, wrongFrame: { line: good.split("\n").length + 1 } });
    expect(evidence.frames).toHaveLength(2001);
  });

  test("proposals are not taken for moves that merge two elves", () => {
    const input = ".....\n..##.\n..#..\n.....\n..##.\n";
    const first = "Round 1\n2,1 -> 2,0\n3,1 -> 3,0\n2,2 -> 2,3\n2,4 -> 2,3\n3,4 -> 3,3\n";
    const second = "Round 2\n2,0 -> 2,1\n3,0 -> 3,1\n2,2 -> 1,2\n3,3 -> 4,3\n2,4 -> 2,5\n";
    expect(compared(first + second, input).dump.rightRounds).toEqual([1, 2]);
    // Either the two elves merged in round 1, or the line for round 2 is at fault.
    expect(() => compared(`${first}Round 2\n2,3 -> 2,4\n`, input)).toThrow("no elf stands where this move starts");
  });
});

describe("a wrong run that could be taken for another input's", () => {
  const FIVE = "##\n#.\n..\n##\n";

  test.each(["x and y swapped", "no break", "losers vanish", "rivals merge", "first claimant, in hash order"])(
    "is wrong under the initial state of five elves: %s",
    (mistake) => expect(compared(dumpOf(framesOf(FIVE, mistake)), FIVE).firstWrongRound).toBe(1),
  );

  test.each(["x and y swapped", "last column dropped", "rivals merge", "first claimant, in hash order"])(
    "is wrong with no initial state, if no other input is as good a cause: %s",
    (mistake) => expect(compared(PICTURES.colours(framesOf(EXAMPLE, mistake))).firstWrongRound).toBe(1),
  );

  test("gets no verdict if it is the right run of an input with one cell changed", () => {
    for (const other of [EXAMPLE.replace("..###.#", "..##..#"), EXAMPLE.replace("..###.#", ".####.#")]) {
      expect(() => compared(PICTURES.colours(framesOf(other, "none")))).toThrow(/another input|no round of this input/);
    }
  });
});

test("a wrong frame with no heading, far from the input and alone, is taken for round 10", () => {
  const last = rowsOf(framesOf(EXAMPLE, "rotation modulo 3")[10]).join("\n");
  for (const dump of [last, `${right[0]}\n\n${last}`]) {
    expect(compared(dump)).toMatchObject({ firstWrongRound: 10, dump: { wrongFrame: { hasHeading: false } } });
  }
});

test("headings above each round's start do not hide a wrong first round", () => {
  const grids = framesOf(EXAMPLE, "no break").map((cells) => rowsOf(cells).join("\n"));
  expect(compared(numbered(grids, 1))).toMatchObject({ firstWrongRound: 1, dump: { headingOffset: -1 } });
});

test("a heading with no moves under it is a round in which nobody moved", () => {
  const input = "###\n#..\n#..\n##.\n";
  expect(verdictOn(input, MOVES.arrows(framesOf(input, "four neighbours"))).verdict).not.toBe("right");
  expect(compared(MOVES.arrows(framesOf(input, "none")), input).dump.rightRounds).toHaveLength(9);
});

test("elves that multiply are wrong, under a right initial state", () => {
  const doubled = frames.slice(0, 4).map((_, round) => frames.slice(0, round + 1).flat());
  expect(compared(dumpOf(doubled))).toMatchObject({ firstWrongRound: 1, dump: { wrongFrame: { missing: [] } } });
});

test("a table of the directions is no run of three elves", () => {
  const table = Object.values(LOOKS).map((cells) => `${JSON.stringify(cells)}\n`);
  expect(verdictOn("..#\n#..\n..#\n", `${table.join("")}\n..#\n#..\n..#\n`).verdict).toBe("none");
});

test("a glyph that changes hides no wrong round", () => {
  const spoilt = frames.with(2, frames[2].with(0, [4, 0]));
  expect(compared(PICTURES["the round's direction for elves"](spoilt)).firstWrongRound).toBe(2);
});

test.each(cases)("$name is never $never", ({ input, dump, never }) => {
  const verdicts = { right: ["wrong", "none"], wrong: ["right", "none"], judged: ["none"] };
  expect(verdicts[never]).toContain(verdictOn(input, dump).verdict);
});

describe("the printer that a refusal offers", () => {
  const wrong = solve(EXAMPLE, MISTAKES["rotation modulo 3"]).frames;
  const runs = JSON.stringify([frames, wrong]);
  const expectRead = (output) =>
    expect(output.split("END").map((dump) => compared(dump).firstWrongRound)).toEqual([null, 4]);

  test("is three lines in each language", () => {
    const { message } = thrownBy(() => compared("Part 1: 110"));
    for (const printer of [PYTHON_PRINTER, JAVASCRIPT_PRINTER]) {
      expect(printer.split("\n").filter((line) => message.includes(`\n  ${line}`))).toHaveLength(3);
    }
  });

  test.each(["cells", "new Set(cells.map(String))"])("runs in JavaScript on %s, and is read", (elves) => {
    const rounds = `run.forEach((cells, n) => { const elves = ${elves}; { ${JAVASCRIPT_PRINTER} } })`;
    const code = `${runs}.forEach((run, at) => { if (at) console.log("END"); ${rounds} })`;
    expectRead(spawnSync(process.execPath, ["-e", code], { encoding: "utf8" }).stdout);
  });

  test.runIf(spawnSync("python3", ["-V"]).status === 0)("runs in Python, and is read", () => {
    const loop = `for at, run in enumerate(${runs}):\n if at: print("END")\n for n, cells in enumerate(run):`;
    const body = `elves = set(map(tuple, cells))\n${PYTHON_PRINTER}`.replace(/^/gm, "  ");
    expectRead(spawnSync("python3", ["-c", `${loop}\n${body}`], { encoding: "utf8" }).stdout);
  });
});

test("a large dump is read as pictures or as lists, also on one line", () => {
  const input = soup({ width: 400 });
  const elves = Diffusion.from(input);
  const rounds = [1, 2, 3].map(() => ({ rows: String(elves.step()).split("\n"), xy: [...elves.positions()] }));
  for (const key of ["rows", "xy"]) {
    expect(compared(JSON.stringify(rounds.map((round) => round[key])), input).dump.rightRounds).toEqual([1, 2, 3]);
  }
});

describe("doubt", () => {
  const moves = MOVES.arrows(frames);
  test.each([
    ["nothing", "", /holds no picture/],
    ["only answers", "Part 1: 110\n", /holds no picture/],
    ["only the input", right[0], /only the initial state/],
    [
      "another picture",
      "xooxooo\noxoooxo\n".repeat(9),
      /this frame has \d+ elves in a box of \d+×\d+, and the input has 22/,
    ],
    ["words between rules", `${"#".repeat(40)}\nelves are moving\n`.repeat(3), /holds no picture/],
    ["a scrap", "Round 1\n..#..\n..#..\n", /has 2 elves in a box of 1×2/],
    [
      "other numbers",
      numbered(Array(3).fill(frames[1].map(([x], id) => `${3 * id}, ${x}`).join("\n")), 1),
      /this frame has \d+ elves in a box of \d+×\d+, and the input has 22/,
    ],
    [
      "a shortened list",
      `Round 1\n[${frames[1].slice(0, 15).join("; ")}; ... 7 more items]\n`,
      /cut short: it has 15 of/,
    ],
    ["moves with no rounds", moves.replace(/^(Round.*)?\n/gm, ""), /holds no picture/],
    ["UTF-16", Buffer.from(numbered(right), "utf16le"), /Save the file as UTF-8/],
  ])("%s is neither right nor wrong", (_, dump, message) => {
    const error = thrownBy(() => compared(dump));
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(message);
  });

  test("a glyph that first turns up late is named by its line", () => {
    const good = numbered(right.slice(1, 21), 1).repeat(20);
    const error = thrownBy(() => compared(good + numbered([right[1].replace(".#.", ".@.")], 1)));
    expect(error.line).toBe(good.split("\n").length + 1);
    expect(error.message).toContain("neither an elf nor ground. The frames before it are right.");
  });

  test("a symmetric input cannot tell a transposed printout from swapped directions", () => {
    const input = "###\n##.\n#..\n";
    const dump = PICTURES.colours(solve(input, MISTAKES["x and y swapped"]).frames);
    expect(() => compared(dump, input)).toThrow(/transposed.*not symmetric/s);
  });

  test("a program's output is searched for frames, and need not hold any", () => {
    const puzzle = readPuzzle(EXAMPLE);
    expect(findDump(`${right[0]}\nPart 1: 110 in 3 ms\nPart 2: 20 in 5 ms\n`, puzzle)).toBeUndefined();
    expect(findDump(`${PICTURES.emoji(frames)}Part 1: 110\n`, puzzle).frames).toHaveLength(10);
  });
});
