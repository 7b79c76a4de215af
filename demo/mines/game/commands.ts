// What the game's buttons and keys start.

import { undoKeys } from "../../parts/editing.js";
import { ask, takeBack } from "./help.js";
import { isOver, restart } from "./play.js";
import { startChosen } from "./setup.js";

/** Starts a game with the settings on show, or else points out what is wrong with them. */
export function startNext(): void {
  if (!document.querySelector<HTMLFormElement>("#game-setup")?.reportValidity()) return;
  startChosen();
  goToBoard();
}

export function startAgain(): void {
  restart();
  goToBoard();
}

export function askForHint(): void {
  if (!isOver.value) ask("hint");
}

function goToBoard(): void {
  scrollTo({ top: 0 });
  document.getElementById("minefield")?.focus({ preventScroll: true });
}

const KEYS: Record<string, () => void> = { n: startNext, f2: startNext, r: startAgain, h: askForHint };

export function pressKey(event: KeyboardEvent): void {
  undoKeys({ undo: takeBack })(event);
  const command = KEYS[event.key.toLowerCase()];
  const isTyping = (event.target as Element).matches("select, .entry input");
  if (!command || isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  command();
}
