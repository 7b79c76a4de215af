import { byId, formatCount, setText } from "../shared/dom.js";
import type { Point } from "../shared/viewport.js";
import { BoardCanvas } from "./board-canvas.js";
import type { GameState } from "./mines.worker.js";
import { newMinesWorker } from "./worker.js";

const STATUS = {
  ready: "Open any cell. The first is safe.",
  playing: "Playing",
  won: "You won!",
  lost: "You hit a mine.",
};

export function startGame(): void {
  const worker = newMinesWorker();
  const form = byId("game-setup", HTMLFormElement);
  const level = byId("level", HTMLSelectElement);
  const sizes = ["width", "height", "mines"].map((name) => byId(`game-${name}`, HTMLInputElement));
  const canvas = new BoardCanvas("minefield", "game-cell", {
    tap: (cell) => play(byId("flag-mode", HTMLInputElement).checked ? "toggleFlag" : "reveal", cell),
    flag: (cell) => play("toggleFlag", cell),
  });
  let clock: number | undefined;

  async function play(action: "reveal" | "toggleFlag", { x, y }: Point): Promise<void> {
    show(await worker.call((api) => api.play(action, x, y)));
  }

  async function newGame(): Promise<void> {
    const [width, height, mines] = sizes.map((input) => input.valueAsNumber);
    canvas.show(null);
    show(await worker.call((api) => api.newGame({ width, height, mines })), true);
  }

  function show(state: GameState | undefined, isNew = false): void {
    if (!state) return;
    const { board, status, minesLeft, difficulty } = state;
    canvas.show(board, isNew);
    setText("mines-left", formatCount(minesLeft));
    const rating = difficulty
      ? ` 3BV ${formatCount(difficulty.threeBV)}, openings ${formatCount(difficulty.openings)}.`
      : "";
    setText("game-status", STATUS[status] + rating);
    if (isNew) setText("seconds", "0");
    if (status === "playing") {
      const start = Date.now();
      clock ??= window.setInterval(() => setText("seconds", String(Math.floor((Date.now() - start) / 1000))), 250);
    } else {
      clearInterval(clock);
      clock = undefined;
    }
  }

  function limitMines(): void {
    sizes[2].max = String(sizes[0].valueAsNumber * sizes[1].valueAsNumber - 1);
  }

  level.addEventListener("change", () => {
    if (level.value === "") return sizes[0].focus();
    level.value.split(" ").forEach((value, index) => {
      sizes[index].value = value;
    });
    limitMines();
    newGame();
  });
  for (const input of sizes) {
    input.addEventListener("input", () => {
      level.value = "";
      limitMines();
    });
  }
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    newGame();
  });
  limitMines();
  form.requestSubmit();
}
