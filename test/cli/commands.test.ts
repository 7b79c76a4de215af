import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { EXAMPLE } from "../helpers.js";
import { moorefield, write } from "../package/user.js";

const example = write("commands/example.txt", EXAMPLE);
const cli = (args, input = "") => moorefield(args, { input });
const done = (stdout) => ({ status: 0, stdout, stderr: "" });

describe("diffusion", () => {
  test.each([[[example]], [[]], [["-"]], [[example, "--engine", "ts"]], [["--max-rounds", "Infinity"]]])(
    "%j prints both parts",
    (args) => {
      expect(cli(["diffusion", ...args], EXAMPLE)).toEqual(done("Part 1: 110\nPart 2: 20\n"));
    },
  );

  test("--json prints them as JSON", () =>
    expect(cli(["diffusion", example, "--json"])).toEqual(done('{"part1":110,"part2":20}\n')));

  test("--max-rounds exits with 1 if the elves have not settled", () => {
    expect(cli(["diffusion", example, "--max-rounds", "19"])).toMatchObject({ status: 1, stdout: "Part 1: 110\n" });
    expect(cli(["diffusion", example, "--max-rounds", "19", "--json"]).stdout).toBe('{"part1":110,"part2":null}\n');
  });

  test("--rounds prints the grid and its empty ground, even long after it settles", () => {
    expect(cli(["diffusion", "--rounds", "5000000000"], "##")).toEqual(done("#..#\nEmpty ground: 2\n"));
    expect(JSON.parse(cli(["diffusion", "--rounds", "0", "--json"], ".#").stdout)).toMatchObject({
      rows: ["#"],
      bounds: { x: 1 },
    });
  });

  test("--trace lines up every round, in a form that check accepts", () => {
    const frames = "== Initial State ==\n..\n##\n\n== End of Round 1 ==\n##\n..\n\n";
    expect(cli(["diffusion", "--trace", "--rounds", "1"], "##")).toEqual(done(`${frames}Empty ground: 0\n`));
    const { stdout } = cli(["diffusion", example, "--trace"]);
    expect(cli(["check", example, "-"], stdout)).toEqual(done("These 21 pictures are rounds 0 to 20.\n"));
  });
});

test.each([
  ["a board, with a final line end", [], "*.\r\n..", "*1\n11\n"],
  ["other symbols", ["--mine", "x", "--empty", "-", "--zero", " "], "x--\n", "x1 \n"],
  ["a multi-field file", [], "\ufeff1 2\n*.\n0 0\n", "Field #1:\n*1\n"],
  ["digits that look like a header", ["--mine", "1", "--empty", "0"], "1 0\n0 0\n", "* 1\n1 1\n"],
  ["nothing", [], "\r\n", ""],
])("mines prints %s", (_, args, input, stdout) => expect(cli(["mines", ...args], input)).toEqual(done(stdout)));

test.each([
  ["little-endian", (bytes) => bytes],
  ["big-endian", (bytes) => bytes.swap16()],
])("a file in %s UTF-16, as PowerShell writes it, reads as UTF-8 does", (_, order) => {
  const utf16 = (text) => order(Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"));
  expect(cli(["diffusion", write("commands/utf16.txt", utf16(EXAMPLE))])).toEqual(cli(["diffusion", example]));
  expect(cli(["mines", "--mine", "💣"], utf16("💣.\n"))).toEqual(done("💣1\n"));
  expect(cli(["check", example, "-"], utf16(cli(["diffusion", example, "--trace"]).stdout)).status).toBe(0);
});

test("explain takes negative coordinates", () => {
  expect(cli(["explain", "--round", "4", "--at", "-1,0"], "##").stdout).toContain("It is isolated");
  expect(JSON.parse(cli(["explain", "--round", "2", "--at", "0,-1", "--json"], "##").stdout).proposal.direction).toBe(
    "S",
  );
});

test("check exits with 0 when all is right, and with 1 and the cause when not", () => {
  expect(cli(["check", example, "--part1", "110", "--part2", "20"]).status).toBe(0);
  const { status, stdout } = cli(["check", example, "--part1", "108", "--part2", "14", "--json"]);
  expect([status, JSON.parse(stdout)]).toMatchObject([
    1,
    { ok: false, mistakes: [{ ids: ["own-order"] }, { certainty: "guess" }], firstWrongRound: null },
  ]);
});

test("--help and --version exit with 0", () => {
  expect(cli(["--help"])).toMatchObject({ status: 0, stdout: expect.stringContaining("diffusion") });
  expect(cli(["--version"])).toEqual(done(`${JSON.parse(readFileSync("package.json", "utf8")).version}\n`));
});
