import { soup } from "moorefield/bench";
import { byId, copy, notify, onClick, setText } from "../shared/dom.js";
import { TextBox, TextInput } from "../shared/text-input.js";
import type { Point } from "../shared/viewport.js";
import { BoardCanvas } from "./board-canvas.js";
import { newMinesWorker } from "./worker.js";

export function startCounter(): void {
  const worker = newMinesWorker();
  const input = new TextInput("board-text", "board-error", "counter", count);
  const result = new TextBox("board-result");
  const symbolInputs = ["mine", "empty", "zero"].map((name) => byId(`symbol-${name}`, HTMLInputElement));
  const help = byId("board-help", HTMLElement).textContent;
  // Clicks are applied in turn, each to the text that the one before left.
  let clicks = Promise.resolve();
  const canvas = new BoardCanvas("board", "board-cell", {
    tap: (cell) => {
      clicks = clicks.then(() => toggle(cell)).catch(count);
    },
  });

  function symbols() {
    const [mine, empty, zero] = symbolInputs.map(({ value }) => value || undefined);
    return { mine, empty, zero };
  }

  async function count(): Promise<void> {
    worker.cancel();
    const counted = await worker.call(async (api) => api.countBoard(input.text, symbols()));
    if (!counted) return;
    const { board, result: text, problem } = { board: null, result: "", problem: undefined, ...counted };
    input.showProblem(problem);
    result.text = text;
    canvas.show(board);
    setText(
      "board-help",
      board || text.trim() === "" ? help : "A multi-field file is shown as text only, under Result.",
    );
  }

  async function toggle({ x, y }: Point): Promise<void> {
    const text = await worker.call((api) => api.toggleMine(input.text, symbols(), x, y));
    if (text === undefined) return;
    input.text = text;
    await count();
  }

  for (const symbol of symbolInputs) symbol.addEventListener("input", count);
  onClick("copy-result", async () => {
    notify((await copy(result.text)) ? "Result copied." : "The browser would not copy. Select the result and copy it.");
  });
  input.text = soup({ width: 16, height: 10, density: 0.18, seed: 3 }).replaceAll("#", "*");
  count();
}
