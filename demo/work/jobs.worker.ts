// The jobs that may run long. Each takes all that it needs as arguments, so any worker can be ended at any time.

import { Diffusion, solveDiffusion } from "moorefield";
import { check, checkMines, drawGif, drawPng } from "moorefield/debug";
import { Game, hint, type Point, probabilities } from "moorefield/game";
import { countMoves } from "../diffusion/count-moves.js";
import { reviewPlayed } from "../mines/game/guesses.js";
import { offer } from "./offer.js";

const jobs = {
  solvePart1: (text: string) => Diffusion.from(text).step(10).emptyGround,
  solve(text: string) {
    const start = performance.now();
    const answers = solveDiffusion(text);
    return { ...answers, ms: performance.now() - start };
  },
  countMoves,
  drawPng,
  drawGif: (text: string, onProgress: (share: number) => void) => drawGif(text, { onProgress }),
  check,
  checkMines,
  reveal: (save: string, { x, y }: Point) => JSON.stringify(Game.fromJSON(save).reveal(x, y)),
  reviewPlayed,
  hint,
  probabilities,
};
export type Jobs = typeof jobs;
offer(jobs);
