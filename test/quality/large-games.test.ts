// Games at the stated limits. They take some seconds and gigabytes each.

import { expect, test } from "vitest";
import { Game } from "../../src/game/index.js";

const start = { x: 0, y: 0 };

test.each([
  [2 ** 14, 2 ** 14],
  [2 ** 28, 1],
  [1, 2 ** 24],
])("a game of %i×%i is drawn, saved and loaded", (width, height) => {
  const game = new Game({ width, height, mines: 1000, seed: "large", start });
  const text = String(game);
  expect(text.length).toBe((width + 1) * height - 1);
  expect(String(Game.fromJSON(JSON.stringify(game))) === text).toBe(true);
});
