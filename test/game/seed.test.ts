import { createCipheriv, createHash } from "node:crypto";
import { inspect } from "node:util";
import { expect, test, vi } from "vitest";
import { seededRandom } from "../../src/core/random.js";
import { Game, noGuessBoard } from "../../src/game/index.js";
import { randomFor } from "../../src/game/seed.js";

vi.mock("../../src/core/random.js", { spy: true });

const EXPERT = { width: 30, height: 16, mines: 99 };
const start = { x: 3, y: 3 };

test.each(["", "7", "élan 💣", "x".repeat(1000)])("a string gives the ChaCha20 stream of its SHA-256: %#", (seed) => {
  const key = createHash("sha256").update(seed).digest();
  const stream = createCipheriv("chacha20", key, Buffer.alloc(16)).update(Buffer.alloc(4000));
  const expected = Array.from({ length: 1000 }, (_, at) => stream.readUInt32LE(4 * at) / 2 ** 32);
  expect(Array.from(expected, randomFor(seed))).toEqual(expected);
});

// A seed keeps its board in every release. The last has had mines moved.
test.each([
  [{}, "99434d6ed955"],
  [{ noGuess: true }, "30c16d90f65c"],
  [{ level: "hard" }, "30c16d90f65c"],
  [{ level: "easy", mines: 140 }, "c6447fce448a"],
])("with %j, a string gives a fixed board, and never meets the 32-bit generator", (options, hash) => {
  vi.mocked(seededRandom).mockClear();
  const board = new Game({ ...EXPERT, seed: "a fixed board", start, ...options }).mines();
  expect(createHash("sha1").update(board).digest("hex").slice(0, 12)).toBe(hash);
  expect(seededRandom).not.toHaveBeenCalled();
});

test("with no seed, 128 bits are drawn from crypto, and they give the board again", () => {
  const draw = vi.spyOn(crypto, "getRandomValues");
  const game = new Game({ ...EXPERT, start });
  noGuessBoard({ ...EXPERT, ...start });
  expect(draw.mock.calls.map(([bytes]) => bytes.byteLength)).toEqual([16, 16]);
  expect(game.seed).toBe(Buffer.from(draw.mock.results[0].value).toString("hex"));
  expect(new Game({ ...EXPERT, start, seed: game.seed }).mines()).toEqual(game.mines());
  draw.mockRestore();
});

test("a game that is spread, cloned for a worker or logged shows neither its seed nor its mines", () => {
  const game = new Game({ ...EXPERT, start, seed: "secret" });
  const shown = { width: 30, height: 16, mineCount: 99, noGuess: false, firstReveal: "opening" };
  expect([{ ...game }, structuredClone(game)]).toEqual([shown, shown]);
  expect(inspect(game, { depth: null })).not.toContain("secret");
});
