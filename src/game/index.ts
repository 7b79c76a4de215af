export { type Cell, Game, type GameOptions } from "./game.js";
