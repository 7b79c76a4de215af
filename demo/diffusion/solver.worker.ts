// The jobs that take the input's text and may run long.

import { expose } from "comlink";
import { Diffusion, solveDiffusion } from "moorefield";
import { check, drawGif, drawPng, formatCheck } from "moorefield/debug";
import { toggleCells } from "./edit.js";
import { findMovers } from "./movers.js";

/** The chart samples rounds, so that it looks at no more elves than this in all. */
const CHART_ELVES = 50_000_000;

function solve(text: string) {
  const start = performance.now();
  const answers = solveDiffusion(text);
  return { ...answers, ms: performance.now() - start };
}

function countMoves(text: string, lastRound: number): [rounds: number[], moves: number[]] {
  const elves = Diffusion.from(text);
  const points = Math.max(20, Math.min(2500, CHART_ELVES / elves.count));
  const every = Math.ceil(lastRound / points);
  const rounds = Array.from({ length: Math.ceil((lastRound - 1) / every) + 1 }, (_, index) =>
    Math.min(lastRound, 1 + index * every),
  );
  return [
    rounds,
    rounds.map((round) => findMovers(elves.step(round - 1 - elves.round).positions(), elves.step().positions()).count),
  ];
}

const api = {
  solve,
  solvePart1: (text: string) => Diffusion.from(text).step(10).emptyGround,
  countMoves,
  toggleCells,
  drawGif: (text: string) => drawGif(text),
  drawPng: (text: string, round: number) => drawPng(text, { round }),
  diagnose: (text: string, evidence: Parameters<typeof check>[1]) => formatCheck(check(text, evidence)),
};
export type SolverApi = typeof api;
expose(api);
