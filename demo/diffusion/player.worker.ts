// Holds the run, and turns any round of it into a frame.

import { expose, transfer } from "comlink";
import { type Bounds, Diffusion } from "moorefield";
import { explain, formatExplanation, type Move, proposals } from "moorefield/debug";
import { attempt } from "../shared/problem.js";
import type { Point } from "../shared/viewport.js";
import { findMovers } from "./movers.js";
import { Timeline } from "./timeline.js";

/** "As fast as possible" plays for this long between frames. */
const SPRINT_MS = 30;
/** An elf's move depends on no cell further away than this. */
const REACH = 3;

export interface FrameRequest {
  round: number;
  /** Play on from `round` for a moment, and show wherever that ends. */
  sprint: boolean;
  /** Show the round in which the elves settled, if `round` is later. */
  stopWhenSettled: boolean;
  /** The cells wanted, or null for all. */
  area: Bounds | null;
  /** The most pixels wanted along a side. */
  pixels: number;
  withMoves: boolean;
  explained: Point | undefined;
  colours: { resting: number[]; moving: number[] };
}

export interface Frame {
  round: number;
  isSettled: boolean;
  bounds: Bounds;
  emptyGround: number;
  count: number;
  moving: number;
  /** The elves in `area`, as pixels. */
  picture: { image: ImageData; area: Bounds } | null;
  /** The next round's proposals. */
  moves: Move[];
  explanation: string;
}

let timeline: Timeline;
let shown: { elves: Diffusion; xy: Int32Array; movers: Uint8Array; count: number } | undefined;

function load(text: string) {
  return attempt(() => {
    const start = Diffusion.from(text);
    timeline = new Timeline(start);
    shown = undefined;
    return { engine: start.engine };
  });
}

function frame(request: FrameRequest): Frame {
  const round = chooseRound(request);
  if (shown?.elves.round !== round) {
    const elves = timeline.at(round).clone();
    const xy = elves.positions();
    shown = { elves, xy, ...findMovers(xy, timeline.at(round + 1).positions()) };
  }
  const { elves, xy, movers, count: moving } = shown;
  const { bounds, emptyGround, count } = elves;
  const area = overlap(request.area ?? bounds, bounds);
  const picture = area && paint(xy, movers, area, request);
  const { explained } = request;
  const result = {
    round,
    isSettled: elves.settledAt !== null,
    bounds,
    emptyGround,
    count,
    moving,
    picture,
    moves: area && request.withMoves ? movesIn(xy, area, round + 1) : [],
    explanation: explained ? formatExplanation(explain(elves, { round: round + 1, ...explained })) : "",
  };
  return transfer(result, picture ? [picture.image.data.buffer] : []);
}

function chooseRound({ round, sprint, stopWhenSettled }: FrameRequest): number {
  if (!stopWhenSettled) return round;
  let elves = timeline.at(round);
  const end = performance.now() + SPRINT_MS;
  while (sprint && elves.settledAt === null && performance.now() < end) elves = timeline.at(elves.round + 8);
  return elves.settledAt ?? elves.round;
}

function overlap(a: Bounds, b: Bounds): Bounds | null {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : null;
}

function isNear({ x, y, width, height }: Bounds, reach: number, elfX: number, elfY: number): boolean {
  return elfX >= x - reach && elfY >= y - reach && elfX < x + width + reach && elfY < y + height + reach;
}

/** Where a pixel covers several cells, its colour shows how many move and its opacity how many there are. */
function paint(xy: Int32Array, movers: Uint8Array, area: Bounds, { pixels, colours }: FrameRequest) {
  const cells = Math.ceil(Math.max(area.width, area.height) / pixels);
  const image = new ImageData(Math.ceil(area.width / cells), Math.ceil(area.height / cells));
  const all = new Uint16Array(image.width * image.height);
  const moving = new Uint16Array(all.length);
  for (let at = 0; at < xy.length; at += 2) {
    if (!isNear(area, 0, xy[at], xy[at + 1])) continue;
    const pixel = Math.floor((xy[at + 1] - area.y) / cells) * image.width + Math.floor((xy[at] - area.x) / cells);
    all[pixel]++;
    moving[pixel] += movers[at / 2];
  }
  const { data } = image;
  for (let pixel = 0; pixel < all.length; pixel++) {
    if (all[pixel] === 0) continue;
    const share = moving[pixel] / all[pixel];
    for (let channel = 0; channel < 3; channel++) {
      data[4 * pixel + channel] = colours.resting[channel] * (1 - share) + colours.moving[channel] * share;
    }
    data[4 * pixel + 3] = 130 + (250 * all[pixel]) / cells ** 2;
  }
  return { image, area: { ...area, width: image.width * cells, height: image.height * cells } };
}

function movesIn(xy: Int32Array, area: Bounds, round: number): Move[] {
  const nearby: number[] = [];
  for (let at = 0; at < xy.length; at += 2)
    if (isNear(area, REACH, xy[at], xy[at + 1])) nearby.push(xy[at], xy[at + 1]);
  return proposals(nearby, round).filter(({ x, y }) => isNear(area, 0, x, y));
}

const api = { load, frame };
export type PlayerApi = typeof api;
expose(api);
