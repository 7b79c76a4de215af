// Fetches the scene that the state asks for: one at a time, and always the latest wanted.

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Point } from "../../src/core/geometry.js";
import { Background } from "../work/background.js";
import { type Outcome, toProblem } from "../work/problem.js";
import { origin, round, text } from "./puzzle.js";
import type { Scene, SceneApi, Wishes } from "./scene.worker.js";
import SceneWorker from "./scene.worker.js?worker";

/** The last reply, with what it is a reply to. */
const latest = signal<(Outcome<Scene> & { text: string; round: number; origin: Point }) | undefined>(undefined);

/** What the canvas shows. It lags behind the state until the next scene comes. */
export const onCanvas = computed(() => {
  const reply = latest.value;
  return reply?.value && { ...reply.value, text: reply.text, origin: reply.origin };
});

/** The scene on the canvas, if it is of the present input. */
export const scene = computed(() => (onCanvas.value?.text === text.value ? onCanvas.value : undefined));
export const isBehind = computed(() => latest.value?.text !== text.value || latest.value.round !== round.value);
export const sceneProblem = computed(() => (isBehind.value ? undefined : latest.value?.problem));
/** How far a long seek has come. */
export const reachedRound = signal<number | undefined>(undefined);

const worker = new Background<SceneApi>(SceneWorker);
let loadedText: string | undefined;
let isFetching = false;

/** Keeps the scene up to date. Returns what stops that. */
export function fetchScenes(wishes: ReadonlySignal<Wishes>): () => void {
  const wanted = computed(() => ({ text: text.value, round: round.value, origin: origin.value, wishes: wishes.value }));

  async function catchUp(): Promise<void> {
    if (isFetching) return;
    isFetching = true;
    for (let answered: unknown; answered !== wanted.peek(); ) {
      const request = wanted.peek();
      const reply = await ask(request).catch((error) => ({ problem: toProblem(error) }));
      if (typeof reply === "number") reachedRound.value = reply;
      else {
        answered = request;
        batch(() => {
          reachedRound.value = undefined;
          latest.value = { ...request, ...reply };
        });
      }
    }
    isFetching = false;
  }

  return wanted.subscribe(catchUp);
}

async function ask(request: { text: string; round: number; wishes: Wishes }): Promise<Outcome<Scene> | number> {
  const isLoaded = loadedText === request.text;
  loadedText = undefined;
  const reply = await worker.call(async (api) => {
    if (!isLoaded) await api.load(request.text);
    return api.approach(request.round, request.wishes);
  });
  if (reply !== undefined) loadedText = request.text;
  return typeof reply === "number" ? reply : { value: reply };
}
