import { createRequire } from "node:module";
import { describe, expect, test } from "vitest";
import { BIN, moorefield } from "../package/user.js";

const { Game, hint, probabilities, review } = createRequire(BIN)("moorefield/game");
const cli = (args, input = "") => moorefield(args.split(" "), { input });

describe("solve", () => {
  test("--json gives what the library does, and a .mine file needs no --mines", () => {
    const text = "4x2x2\r\n1HHH\r\n1FHH\r\n";
    const expected = { width: 4, height: 2, mines: 2, hint: hint(text), probabilities: [...probabilities(text)] };
    expect(JSON.parse(cli("solve --json", text).stdout)).toEqual(expected);
  });

  test("takes other tools' characters and numbers, and prints a key that reads as one", () => {
    const { stdout } = cli("solve --mines 1", "01?\n01F");
    expect(stdout).toContain("\nKey: S = safe");
    expect(cli("solve --mines 1 --hidden ⬜ --zero . --flag 🚩", ".1⬜\n.1🚩").stdout).toBe(stdout);
    expect(cli("solve --mines 1 --hidden -1 --flag 11", "[[0, 1, -1], [0, 1, 11]]").stdout).toBe(stdout);
  });

  test("brackets mark the move, so that a small risk reads as under 1%", () => {
    const { stdout } = cli("solve --mines 1", `${"?".repeat(25)}\n`.repeat(20));
    expect(stdout).toMatch(/\[<1%\] +<1%/);
    expect(stdout).not.toContain(">");
  });

  test.each([
    ["solve", "2x1x1\n1#", "give --hidden, --zero or --flag"],
    ["solve --hidden x --flag X", "1x", "--flag must differ from --hidden"],
    ["solve", "1?", "Add --mines N"],
    ["solve --mines 1", "1?0", "the 1 at (0, 0) and the 0 at (2, 0) cannot both be right"],
    ["solve --mines 2", "2x1x1\n1H", "the text states 1 mine, not 2"],
  ])("%s on %j exits with 2 and the cause", (args, input, cause) => {
    expect(cli(args, input)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
  });
});

describe("generate", () => {
  test.each(["", " --no-guess", " --level hard --first-reveal safe"])(
    "--json%s prints the boards of games with the same seeds",
    (flag) => {
      const lines = cli(`generate --seed 7 --count 2 --json${flag}`).stdout.trim().split("\n");
      const boards = lines.map((line) => JSON.parse(line));
      expect(boards).toMatchObject([7, 8].map((seed) => ({ width: 30, height: 16, mines: 99, seed, noGuess: !!flag })));
      for (const board of boards) expect(board.rows.join("\n")).toBe(new Game(board).reveal(board.x, board.y).toText());
    },
  );

  test("a random seed is named, so that the board can be made again", () => {
    const { stdout, stderr } = cli("generate");
    expect(cli(`generate --seed ${/^Seed (\w+), to open at \(15, 8\)/.exec(stderr)[1]}`).stdout).toBe(stdout);
  });

  test.each([
    ["--mines 480", "--mines must leave"],
    ["--at 30,0", "--at must be"],
    ["--width 2 --height 2 --mines 1 --no-guess", "Found no 2×2 board with 1 mine that"],
  ])("%s exits with 2 and the cause", (args, cause) => {
    expect(cli(`generate ${args}`)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
  });
});

describe("review", () => {
  const game = Game.fromText("..*.*\n.....").reveal(0, 0).reveal(2, 0).undo().reveal(3, 1).reveal(4, 0);
  const save = JSON.stringify(game);

  test("tells of each risk and of the undo, or gives the library's result as JSON", () => {
    const { stdout } = cli("review", save);
    expect(stdout).toMatch(/^Lost, after taking back 1 move: 5×2 with 2 mines.\n3BV solved: 2 of 5/);
    expect(stdout).toContain("1. Reveal at (0, 0): a forced guess, with a risk of 20%.");
    expect(JSON.parse(cli("review --json", save).stdout)).toEqual(review(game));
  });

  test("does not blame a 50/50 that no number can settle, though another cell was safe", () => {
    const lost = Game.fromText("*.\n..\n..\n..\n.*\n..\n..", { start: { x: 0, y: 2 } }).reveal(0, 0);
    const told = cli("review", JSON.stringify(lost)).stdout.split("\n\n").at(-1);
    expect(review(lost).moves.at(-1).verdict).toBe("needless-guess");
    expect(told).toMatch(/: a 50\/50 that no number could ever settle.*bad luck alone\.\n$/);
  });

  test("a damaged save exits with 2 and the cause", () => {
    const stderr = expect.stringContaining("standard input is damaged, or not a saved game");
    expect(cli("review", save.slice(1))).toEqual({ status: 2, stdout: "", stderr });
  });
});
