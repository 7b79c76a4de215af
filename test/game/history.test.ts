import fc from "fast-check";
import { expect, test } from "vitest";
import { Game } from "../../src/game/index.js";
import { thrownBy } from "../helpers.js";

const plays = fc.tuple(
  fc.record({ width: fc.constantFrom(3, 6, 33), height: fc.constantFrom(2, 5), mines: fc.nat(5), seed: fc.nat() }),
  fc.boolean(),
  fc.array(
    fc.tuple(fc.constantFrom("reveal", "reveal", "toggleFlag", "chord", "flagAround", "undo"), fc.nat(), fc.nat()),
    {
      maxLength: 30,
      size: "max",
    },
  ),
);
const look = (game) => [String(game), game.status, game.flagCount, game.toText(), game.canUndo];

function difference(textBefore, game) {
  const before = textBefore.split("\n");
  const rows = String(game).split("\n");
  return rows.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === before[y][x] ? [] : [{ x, y }])));
}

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
        const changed = difference(before[0], game[action](x % game.width, y % game.height));
        expect(game.clone().changed()).toEqual(changed);
        expect(game.changed()).toEqual(changed);
        if (action === "undo") expect(look(game)).toEqual(past.pop() ?? before);
        else if (changed.length > 0) past.push(before);
      }
    }),
    { numRuns: 200 },
  );
});

test("restart keeps the mines and drops the moves, in a save too, and changed() lists the difference", () => {
  fc.assert(
    fc.property(plays, ([options, isGiven, moves]) => {
      const game = start(options, isGiven);
      for (const [action, x, y] of moves) game[action](x % game.width, y % game.height);
      const [mines, before] = [game.mines(), String(game)];
      expect(game.restart().changed()).toEqual(difference(before, game));
      for (const copy of [game.clone(), Game.fromJSON(JSON.stringify(game)), game]) {
        expect(copy).toMatchObject({ status: "ready", flagCount: 0, canUndo: false, undoCount: 0 });
        expect(String(copy)).toMatch(/^[?\n]+$/);
        expect(copy.reveal(1, 1).undo().mines()).toEqual(mines);
      }
    }),
  );
});

test.each([{ start: { x: 3, y: 3 } }, { noGuess: true }, { level: "medium" }])(
  "with %j, restart goes back to the opening",
  (more) => {
    const options = { width: 9, height: 9, mines: 12, seed: "again", ...more };
    const opened = new Game(options).reveal(3, 3);
    const game = new Game(options).toggleFlag(3, 4).reveal(3, 3);
    const mine = game.mines().indexOf(1);
    const lost = String(game.reveal(mine % 9, Math.floor(mine / 9)));
    expect(game.restart().changed()).toEqual(difference(lost, game));
    for (const copy of [Game.fromJSON(JSON.stringify(game)), game]) {
      expect([String(copy.undo()), copy.mines(), copy.start]).toEqual([String(opened), opened.mines(), { x: 3, y: 3 }]);
    }
  },
);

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

/** As version 3 wrote it, with a move of each kind. */
const STORED_3 =
  '{"version":3,"width":7,"height":6,"mineCount":9,"seed":"élan 1","noGuess":true,"level":"hard","firstReveal":"opening","start":{"x":0,"y":0},"undoCount":1,"suppositions":1,"isBoardGiven":false,"mines":["...**.*",".......",".......",".*....*",".*...*.","*.....*"],"moves":[["reveal",0,0],["reveal",3,2],["reveal",5,0],["reveal",0,3],["reveal",0,4],["flagAround",2,0],["toggleFlag",6,5]],"checksum":801002579}';

test("a stored save of version 3 opens whole, and its moves are the names of methods", () => {
  const game = Game.fromJSON(STORED_3);
  expect(game).toMatchObject({ seed: "élan 1", level: "hard", suppositions: 1, start: { x: 0, y: 0 }, undoCount: 1 });
  expect(JSON.stringify(game)).toBe(STORED_3);
  const replay = Game.fromMines(game.mines(), game.width);
  for (const [action, x, y] of JSON.parse(STORED_3).moves) replay[action](x, y);
  expect([String(game), String(replay)]).toEqual(Array(2).fill("001F?2?\n001222?\n111001?\n2?2012?\n3?201??\n??101?F"));
});

test("a stored save of version 2 opens whole, and shows the undo", () => {
  const game = Game.fromJSON(STORED_2);
  expect(game).toMatchObject({
    level: "medium",
    firstReveal: "safe",
    start: { x: 0, y: 0 },
    undoCount: 1,
    flagCount: 1,
  });
  const moves = [
    ["reveal", 0, 0],
    ["toggleFlag", 3, 0],
  ];
  expect(game.toJSON()).toEqual({
    ...JSON.parse(STORED_2),
    version: 3,
    suppositions: null,
    moves,
    checksum: expect.any(Number),
  });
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

test.each([STORED, STORED_2, STORED_3])("any change to a save is refused: %#", (stored) => {
  for (let at = 0; at < stored.length; at++) {
    const changed = stored.slice(0, at) + (stored[at] === "1" ? "2" : "1") + stored.slice(at + 1);
    for (const text of [stored.slice(0, at), changed]) {
      expect(thrownBy(() => Game.fromJSON(text)).message).toMatch(/^saved /);
    }
  }
});

test.each([
  [{ version: 4 }, "needs a later release"],
  [{ width: undefined }, "width must be a number"],
  [{ width: 1e9 }, "saved is damaged"],
  [{ mines: null }, "mines must be 4 rows of 6 cells"],
  [{ mineCount: 3 }, "its mineCount is 3"],
  [{ moves: [["reveal", 6, 0]] }, "x must be"],
  [{ moves: [] }, "checksum"],
])("a save with %j is refused with the reason", (change, reason) => {
  expect(() => Game.fromJSON({ ...JSON.parse(STORED), ...change })).toThrow(reason);
});

test("more changes than a list can hold are a LimitError, and the game goes on", () => {
  const game = new Game({ width: 4200, height: 4000, mines: 1, seed: 1 }).reveal(0, 0);
  expect(thrownBy(() => game.changed()).name).toBe("LimitError");
  expect(game.undo().toggleFlag(7, 9).changed()).toEqual([{ x: 7, y: 9 }]);
});

test("a first reveal that wins changes every cell, and so does its undo", () => {
  const game = new Game({ width: 3, height: 3, mines: 8 }).reveal(1, 1);
  expect([game.status, game.changed().length, game.undo().changed().length]).toEqual(["won", 9, 9]);
});
