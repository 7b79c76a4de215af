import fc from "fast-check";
import { expect, test } from "vitest";
import { Game } from "../../src/game/index.js";
import { thrownBy } from "../helpers.js";

const plays = fc.tuple(
  fc.record({ width: fc.constantFrom(3, 6, 33), height: fc.constantFrom(2, 5), mines: fc.nat(5), seed: fc.nat() }),
  fc.boolean(),
  fc.array(fc.tuple(fc.constantFrom("reveal", "reveal", "toggleFlag", "chord", "undo"), fc.nat(), fc.nat()), {
    maxLength: 30,
    size: "max",
  }),
);
const look = (game) => [String(game), game.status, game.flagCount, game.toText(), game.canUndo];

function start(options, isGiven) {
  return isGiven ? Game.fromMines(new Game(options).reveal(0, 0).mines(), options.width) : new Game(options);
}

test("undo goes back through every move that changed something, and changed() lists the difference", () => {
  fc.assert(
    fc.property(plays, ([options, isGiven, moves]) => {
      const game = start(options, isGiven);
      const past = [];
      for (const [action, x, y] of moves) {
        const before = look(game);
        const cellsBefore = String(game).split("\n");
        game[action](x % game.width, y % game.height);
        const changed = String(game)
          .split("\n")
          .flatMap((row, y) => [...row].flatMap((cell, x) => (cell === cellsBefore[y][x] ? [] : [{ x, y }])));
        expect(game.changed()).toEqual(changed);
        if (action === "undo") expect(look(game)).toEqual(past.pop() ?? before);
        else if (changed.length > 0) past.push(before);
      }
    }),
    { numRuns: 200 },
  );
});

test("a clone and a resumed save play on as the game does, and apart from it", () => {
  fc.assert(
    fc.property(plays, fc.nat(30), ([options, isGiven, moves], copiedAt) => {
      const play = (game, list) => list.map(([action, x, y]) => look(game[action](x % game.width, y % game.height)));
      const game = start(options, isGiven);
      play(game, moves.slice(0, copiedAt));
      const copies = [game.clone(), Game.fromJSON(JSON.stringify(game)), Game.fromJSON(game.toJSON())];
      const rest = [...moves.slice(copiedAt), ...moves.map(() => ["undo", 0, 0])];
      const expected = play(game, rest);
      for (const copy of copies) expect(play(copy, rest)).toEqual(expected);
    }),
    { numRuns: 60 },
  );
});

/** As version 1 wrote it. Every later release must open it. */
const STORED =
  '{"version":1,"width":6,"height":4,"mineCount":4,"seed":1700000000000,"noGuess":true,"isBoardGiven":false,"mines":["...**.","......","*...*.","......"],"moves":[["flag",5,3],["reveal",0,0],["reveal",1,2],["flag",3,0],["chord",2,0]],"checksum":1763587406}';

/** As version 2 wrote it, after a loss that was undone. */
const STORED_2 =
  '{"version":2,"width":6,"height":4,"mineCount":4,"seed":11,"noGuess":true,"level":"medium","firstReveal":"safe","start":{"x":0,"y":0},"undoCount":1,"isBoardGiven":false,"mines":["...*..","....*.",".....*","....*."],"moves":[["reveal",0,0],["flag",3,0]],"checksum":1060986821}';

test("a stored save of version 2 opens whole, and shows the undo", () => {
  const game = Game.fromJSON(STORED_2);
  expect(game).toMatchObject({
    level: "medium",
    firstReveal: "safe",
    start: { x: 0, y: 0 },
    undoCount: 1,
    flagCount: 1,
  });
  expect(JSON.stringify(game)).toBe(STORED_2);
  expect(game.undo().undo()).toMatchObject({ status: "playing", canUndo: false, flagCount: 0, undoCount: 2 });
});

test("a stored save of version 1 opens whole", () => {
  const game = Game.fromJSON(STORED);
  expect([game.seed, game.noGuess, game.status, game.toText()]).toEqual([
    1700000000000,
    true,
    "playing",
    "...**.\n......\n*...*.\n......",
  ]);
  expect(game).toMatchObject({ level: undefined, firstReveal: "opening", start: undefined, undoCount: 0 });
  expect(String(game)).toBe("001F??\n1113??\n?1????\n?????F");
  expect(String(game.undo())).toBe("001F??\n111???\n?1????\n?????F");
  expect(game.undo().undo().undo().mines()).toBeNull();
});

test("a save still opens after an editor has indented it and added a byte order mark", () => {
  const edited = `\ufeff${JSON.stringify(JSON.parse(STORED), null, 2).replaceAll("\n", "\r\n")}\r\n`;
  expect(Game.fromJSON(edited).toJSON()).toEqual(Game.fromJSON(STORED).toJSON());
});

test.each([STORED, STORED_2])("any change to a save is refused: %#", (stored) => {
  for (let at = 0; at < stored.length; at++) {
    const changed = stored.slice(0, at) + (stored[at] === "1" ? "2" : "1") + stored.slice(at + 1);
    for (const text of [stored.slice(0, at), changed]) {
      expect(thrownBy(() => Game.fromJSON(text)).message).toMatch(/^saved /);
    }
  }
});

test.each([
  [{ version: 3 }, "needs a later release"],
  [{ width: undefined }, "width must be a number"],
  [{ mines: null }, "mines must be 4 rows of 6 cells"],
  [{ mineCount: 3 }, "its mineCount is 3"],
  [{ moves: [["reveal", 6, 0]] }, "x must be"],
  [{ moves: [] }, "checksum"],
])("a save with %j is refused with the reason", (change, reason) => {
  expect(() => Game.fromJSON({ ...JSON.parse(STORED), ...change })).toThrow(reason);
});
