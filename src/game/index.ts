export { Game, type GameOptions } from "./game.js";
export type { Cell } from "./progress.js";
export type { SavedGame } from "./save.js";
export { type Hint, hint } from "./solver/hint.js";
export { type NoGuessOptions, needsGuess, noGuessBoard } from "./solver/no-guess.js";
export { type Position, readPosition } from "./solver/position.js";
export { probabilities } from "./solver/probabilities.js";
