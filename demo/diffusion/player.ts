import type { Engine } from "moorefield";
import { Background } from "../shared/background.js";
import { messageOf, notify } from "../shared/dom.js";
import type { Problem } from "../shared/problem.js";
import type { Frame, FrameRequest, PlayerApi } from "./player.worker.js";

export type Wishes = Omit<FrameRequest, "round" | "sprint" | "stopWhenSettled">;

interface Listener {
  /** What the next frame should hold. */
  wishes(): Wishes;
  show(frame: Frame): void;
  playingChanged(isPlaying: boolean): void;
}

/** Keeps time, and fetches frames from the worker: one at a time, and always the latest wanted. */
export class Player {
  /** Rounds a second. */
  speed = 60;
  readonly #worker = new Background<PlayerApi>(
    () => new Worker(new URL("./player.worker.ts", import.meta.url), { type: "module" }),
  );
  readonly #listener: Listener;
  /** The round wanted. While playing it has a fraction. */
  #round = 0;
  #isLoaded = false;
  #isSettled = false;
  #isFetching = false;
  #isStale = false;
  #animation: number | undefined;

  constructor(listener: Listener) {
    this.#listener = listener;
  }

  get round(): number {
    return Math.floor(this.#round);
  }

  get isPlaying(): boolean {
    return this.#animation !== undefined;
  }

  /** Undefined if another load overtook this one. */
  async load(text: string, round: number): Promise<{ engine: Engine } | { problem: Problem } | undefined> {
    this.#isLoaded = false;
    this.seek(round);
    this.#worker.cancel();
    const result = await this.#worker.call(async (api) => api.load(text));
    if (result && "engine" in result) {
      this.#isLoaded = true;
      this.refresh();
    }
    return result;
  }

  seek(round: number): void {
    this.pause();
    this.#round = Math.max(0, round);
    this.#isSettled = false;
    this.refresh();
  }

  /** From the start again, if the elves have settled. */
  play(): void {
    if (!this.#isLoaded || this.isPlaying) return;
    if (this.#isSettled) this.#round = 0;
    let last: number | undefined;
    const tick = (now: number) => {
      const before = this.round;
      // Time lost to a hidden tab is not made up for, and a slow worker does not fall ever further behind.
      const seconds = Math.min(0.1, (now - (last ?? now)) / 1000);
      if (!this.#isFetching) {
        last = now;
        if (Number.isFinite(this.speed)) this.#round += this.speed * seconds;
        if (this.round !== before || !Number.isFinite(this.speed)) this.refresh();
      }
      this.#animation = requestAnimationFrame(tick);
    };
    this.#animation = requestAnimationFrame(tick);
    // Starting mid-round keeps the clock's jitter from skipping or repeating a round at one a frame.
    this.#round = this.round + 0.5;
    this.#listener.playingChanged(true);
  }

  pause(): void {
    if (this.#animation === undefined) return;
    cancelAnimationFrame(this.#animation);
    this.#animation = undefined;
    this.#listener.playingChanged(false);
  }

  async refresh(): Promise<void> {
    this.#isStale = true;
    if (this.#isFetching) return;
    this.#isFetching = true;
    try {
      while (this.#isStale && this.#isLoaded) await this.#fetch();
    } catch (error) {
      this.pause();
      notify(messageOf(error));
    } finally {
      this.#isFetching = false;
    }
  }

  async #fetch(): Promise<void> {
    this.#isStale = false;
    const { round, isPlaying } = this;
    const sprint = isPlaying && !Number.isFinite(this.speed);
    const frame = await this.#worker.call((api) =>
      api.frame({ ...this.#listener.wishes(), round, sprint, stopWhenSettled: isPlaying }),
    );
    if (!frame) return;
    // Unless the user has asked for another round meanwhile, the worker's choice stands.
    if (this.round === round) {
      this.#round += frame.round - round;
      this.#isSettled = frame.isSettled;
      if (frame.isSettled && isPlaying) this.pause();
    }
    this.#listener.show(frame);
  }
}
