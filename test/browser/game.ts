// Opens the demo in a given game.

import { serve, textOf } from "./browser.js";
import { clickCell, fitOf } from "./user.js";

export const statusOf = (page) => textOf(page, "#game-status");

/** While a game is in play, its status names the kind of board. */
export const PLAYING = /^(Beginner|Intermediate|Expert|\d+×\d+ with)/;

/** Returns what opens the page as someone who left it in a game. */
export function serveGames() {
  const open = serve("build/demo");
  return async (game, options = {}) => {
    const present = { text: JSON.stringify(game), seconds: options.seconds ?? 0, isHelped: false };
    const stored = { view: "minesweeper", mode: "play", game: { past: [], present, future: [] } };
    const prepare = `if (location.protocol === "http:" && localStorage.length === 0) for (const [name, value] of Object.entries(${JSON.stringify(stored)}))
      localStorage["moorefield.v1." + name] ??= JSON.stringify(value); ${options.prepare ?? ""}`;
    const page = await open("", { ...options, prepare });
    await page.waitForSelector("#minefield");
    const fit = fitOf(game);
    return { page, click: (x, y, button = "left") => clickCell(page, "#minefield", fit, x, y, { button }) };
  };
}
