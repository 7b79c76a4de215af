// Joins the diffusion view's parts, and owns its input.

import {
  byId,
  copy,
  create,
  download,
  formatCallTime,
  messageOf,
  notify,
  onClick,
  setText,
  showReport,
} from "../shared/dom.js";
import { TextInput } from "../shared/text-input.js";
import type { Point } from "../shared/viewport.js";
import { startChecker } from "./checker.js";
import { Field } from "./field.js";
import { Player } from "./player.js";
import { PRESETS } from "./presets.js";
import { fromFragment, toFragment } from "./share.js";
import { newSolver } from "./solver.js";
import { Transport } from "./transport.js";

const ENGINES = { wasm: "WebAssembly SIMD", ts: "TypeScript" };
/** On a longer input, part 1 is shown while part 2 is still being solved. */
const SLOW_LENGTH = 100_000;
const MAX_UNDO_STEPS = 100;
const MAX_UNDO_LENGTH = 2 ** 25;

export class DiffusionView {
  readonly #input = new TextInput("puzzle", "puzzle-error", "diffusion", () => this.#open(this.#input.text, ""));
  readonly #preset = byId("preset", HTMLSelectElement);
  readonly #solver = newSolver();
  /** For pictures and edits. */
  readonly #artist = newSolver();
  readonly #recheck = startChecker(() => this.#validText);
  readonly #player: Player;
  readonly #transport: Transport;
  readonly #field: Field;
  #validText: string | undefined;
  /** The input in the address bar's link. */
  #linkedText: string | undefined;
  #undoSteps: { text: string; shift: Point }[] = [];
  /** Strokes are applied in turn, each to the text that the one before left. */
  #edits = Promise.resolve();

  constructor() {
    this.#player = new Player({
      wishes: () => this.#field.wishes(),
      show: (frame) => {
        if (this.#field.show(frame)) this.#player.refresh();
        this.#transport.show(frame);
        showReport(byId("why", HTMLElement), frame.explanation);
      },
      playingChanged: (isPlaying) => {
        setText("play", isPlaying ? "Pause" : "Play");
        if (isPlaying) this.#field.forgetQuestion();
      },
    });
    this.#transport = new Transport(this.#player);
    this.#field = new Field({
      refresh: () => this.#player.refresh(),
      asked: () => this.#player.seek(this.#player.round),
      startedDrawing: () => this.#player.seek(0),
      drew: (cells) => {
        this.#edits = this.#edits.then(() => this.#draw(cells)).catch((error) => notify(messageOf(error)));
        return this.#edits;
      },
      keys: this.#transport.keys,
    });

    this.#listenToInputs();
    onClick("undo", () => this.#undo());
    // Left to the browser, this would undo in the text area, whose text a drawing has replaced.
    byId("diffusion", HTMLElement).addEventListener("keydown", (event) => {
      const isTyping = event.target instanceof Element && event.target.matches("#dump, [inputmode], #round");
      if (event.key !== "z" || !(event.ctrlKey || event.metaKey) || isTyping) return;
      if (event.target === this.#input.area && this.#undoSteps.length === 0) return;
      event.preventDefault();
      this.#undo();
    });
    onClick("save-png", () => this.#savePng());
    onClick("save-gif", () => this.#saveGif());
    onClick("copy-link", () => this.#copyLink());
    addEventListener("hashchange", () => this.#openLink());
    this.#openLink();
  }

  #listenToInputs(): void {
    const options = Object.keys(PRESETS).map((name) => create("option", { textContent: name }));
    this.#preset.append(create("option", { value: "", textContent: "Choose a preset", hidden: true }), ...options);
    this.#preset.addEventListener("change", () => this.#openPreset(this.#preset.value));
    const file = byId("file", HTMLInputElement);
    onClick("open", () => file.click());
    file.addEventListener("change", async () => {
      if (file.files?.[0]) await this.#input.open(file.files[0]);
      file.value = "";
    });
  }

  #openPreset(name: string): void {
    this.#open(PRESETS[name](), name);
  }

  async #openLink(): Promise<void> {
    const isFirst = this.#validText === undefined && this.#input.text === "";
    try {
      if (location.hash.length > 1) {
        const { text, round } = await fromFragment(location.hash.slice(1));
        this.#linkedText = text;
        return this.#open(text, "", round);
      }
    } catch (error) {
      notify(messageOf(error));
    }
    if (isFirst) this.#openPreset(Object.keys(PRESETS)[0]);
  }

  /** Starts afresh on other elves. */
  #open(text: string, preset: string, round = 0): void {
    this.#setUndoSteps([]);
    this.#field.reset();
    this.#artist.cancel();
    this.#load(text, preset, round);
  }

  async #load(text: string, preset: string, round: number): Promise<void> {
    if (this.#input.text !== text) this.#input.text = text;
    if (this.#linkedText !== undefined && text !== this.#linkedText) {
      history.replaceState(null, "", location.pathname + location.search);
      this.#linkedText = undefined;
    }
    this.#preset.value = preset;
    this.#validText = undefined;
    this.#solver.cancel();
    this.#transport.setMoves([[], []]);
    this.#showAnswers("…", "…", "…");

    const loaded = await this.#player.load(text, round);
    if (!loaded) return;
    this.#transport.setLastRound(0);
    this.#input.showProblem("problem" in loaded && text !== "" ? loaded.problem : undefined);
    this.#recheck();
    if ("problem" in loaded) {
      this.#showAnswers("–", "–", "–");
      this.#transport.show(undefined);
      this.#field.clear();
      return showReport(byId("why", HTMLElement), "");
    }
    this.#validText = text;
    setText("engine", `Engine: ${ENGINES[loaded.engine]}`);
    await this.#solve(text).catch((error) => {
      this.#showAnswers("–", "–", "–");
      this.#input.showProblem({ message: messageOf(error), place: null });
    });
  }

  async #solve(text: string): Promise<void> {
    if (text.length > SLOW_LENGTH) {
      const part1 = await this.#solver.call((api) => api.solvePart1(text));
      if (part1 === undefined) return;
      this.#showAnswers(String(part1), "solving…", "…");
    }
    const answers = await this.#solver.call((api) => api.solve(text));
    if (!answers) return;
    const { part1, part2, ms } = answers;
    this.#showAnswers(String(part1), String(part2 ?? "unsettled"), formatCallTime(ms));
    if (part2 === null) return;
    this.#transport.setLastRound(part2);
    const moves = await this.#solver.call((api) => api.countMoves(text, part2));
    if (moves) this.#transport.setMoves(moves);
  }

  #showAnswers(part1: string, part2: string, time: string): void {
    for (const [id, text] of Object.entries({ part1, part2, time })) setText(id, text);
  }

  async #draw(cells: Point[]): Promise<void> {
    const before = this.#input.text;
    const edit = await this.#artist.call((api) => api.toggleCells(before, cells));
    if (!edit) return;
    const most = Math.max(1, Math.min(MAX_UNDO_STEPS, Math.floor(MAX_UNDO_LENGTH / edit.text.length)));
    this.#setUndoSteps([...this.#undoSteps, { text: before, shift: edit.shift }].slice(-most));
    this.#field.shift(edit.shift);
    this.#load(edit.text, "", 0);
  }

  #undo(): void {
    const step = this.#undoSteps.at(-1);
    if (!step) return;
    this.#setUndoSteps(this.#undoSteps.slice(0, -1));
    this.#field.shift({ x: -step.shift.x, y: -step.shift.y });
    this.#load(step.text, "", 0);
  }

  #setUndoSteps(steps: { text: string; shift: Point }[]): void {
    this.#undoSteps = steps;
    byId("undo", HTMLButtonElement).disabled = steps.length === 0;
  }

  get #text(): string {
    if (this.#validText === undefined) throw new Error("There is no valid puzzle input.");
    return this.#validText;
  }

  async #savePng(): Promise<void> {
    const [text, round] = [this.#text, this.#player.round];
    const png = await this.#artist.call((api) => api.drawPng(text, round));
    if (png) download(`elves-round-${round}.png`, "image/png", png);
  }

  async #saveGif(): Promise<void> {
    const text = this.#text;
    notify("Drawing the GIF…");
    const gif = await this.#artist.call((api) => api.drawGif(text));
    if (gif) download("elves.gif", "image/gif", gif);
    notify(gif ? "The GIF is ready." : "The GIF was cancelled by new input.");
  }

  async #copyLink(): Promise<void> {
    this.#linkedText = this.#text;
    history.replaceState(null, "", `#${await toFragment({ text: this.#text, round: this.#player.round })}`);
    notify((await copy(location.href)) ? "Link copied." : "The link is in the address bar. Copy it from there.");
  }
}
