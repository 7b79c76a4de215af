// Holds the run, and turns any round of it into a scene: all that the page shows of that round.

import { transfer } from "comlink";
import type { Diffusion } from "moorefield";
import { type Explanation, explain, type Move, proposals } from "moorefield/debug";
import { type Bounds, contains, grow, missingFrom, type Point } from "../../src/core/geometry.js";
import { overlap } from "../canvas/boxes.js";
import { offer } from "../work/offer.js";
import { countOnes } from "./count-moves.js";
import { explainCell } from "./culprit.js";
import { elvesToShow } from "./fill-rows.js";
import { ARROW_SCALE, type Colours, type Picture, toPicture } from "./picture.js";
import { Timeline } from "./timeline.js";

/** A far round is approached for this long at a time, so that progress shows and the person can change their mind. */
const SLICE_MS = 100;
/** An elf's move depends on no cell beyond those that its explanation shows. */
const REACH = explain("#", { round: 1, x: 0, y: 0 }).surroundings.length >> 1;

export interface Wishes {
  /** The cells wanted, or null for all. */
  area: Bounds | null;
  /** The most pixels wanted along a side. */
  pixels: number;
  explained: Point | undefined;
  /** At a dump's first wrong round: the elves that it lacks. The story is then of that round, and not of the next. */
  missing: Point[] | undefined;
  colours: Colours;
}

export interface Scene {
  round: number;
  settledAt: number | null;
  bounds: Bounds;
  emptyGround: number;
  /** Every elf, as x0, y0, x1, y1, … */
  xy: Int32Array;
  moving: number;
  picture: Picture | null;
  /** The next round's proposals, if the cells are large enough to show them. */
  moves: Move[];
  /** Of the cell that was asked. It is a sentence where there is no move to explain. */
  explanation: Explanation | string;
}

let timeline: Timeline;
let shown: { elves: Diffusion; xy: Int32Array; movers: Uint8Array } | undefined;

function load(text: string): void {
  shown = undefined;
  timeline = new Timeline(elvesToShow(text));
}

/** The scene, or else the round that has been reached on the way to it. */
function approach(round: number, wishes: Wishes): Scene | number {
  if (shown?.elves.round !== round) {
    const reached = timeline.approach(round, SLICE_MS);
    if (reached.round < round) return reached.round;
    const elves = reached.clone();
    const xy = elves.positions();
    shown = { elves, xy, movers: missingFrom(xy, timeline.at(round + 1).positions()) };
  }
  const { elves, xy, movers } = shown;
  const { bounds, emptyGround, settledAt } = elves;
  const { pixels, colours, explained } = wishes;
  const wanted = wishes.area ?? bounds;
  const area = overlap(wanted, bounds);
  const showsMoves = pixels >= ARROW_SCALE * Math.max(wanted.width, wanted.height);
  const scene = {
    round,
    settledAt,
    bounds,
    emptyGround,
    xy: xy.slice(),
    moving: countOnes(movers),
    picture: area && toPicture(xy, movers, area, pixels, colours),
    moves: area && showsMoves ? movesIn(xy, area, round + 1) : [],
    explanation: explained ? tell(elves, explained, wishes.missing) : "",
  };
  return transfer(scene, [scene.xy.buffer, ...(scene.picture ? [scene.picture.image.data.buffer] : [])]);
}

function tell(elves: Diffusion, cell: Point, missing: Wishes["missing"]): Scene["explanation"] {
  if (!missing) return explain(elves, { round: elves.round + 1, ...cell });
  if (elves.round === 0) return "Your elves differ before any has moved. Check how your program reads the input.";
  return explainCell(timeline.at(elves.round - 1).clone(), cell, missing);
}

function movesIn(xy: Int32Array, area: Bounds, round: number): Move[] {
  const near = grow(area, REACH);
  const nearby: number[] = [];
  for (let at = 0; at < xy.length; at += 2) if (contains(near, xy[at], xy[at + 1])) nearby.push(xy[at], xy[at + 1]);
  return proposals(nearby, round).filter(({ x, y }) => contains(area, x, y));
}

const api = { load, approach };
export type SceneApi = typeof api;
offer(api);
