import { overlap } from "../canvas/boxes.js";
import { type Context, drawPixels, frameCells, outline, outlineCells } from "../canvas/draw.js";
import { channels, colour } from "../canvas/theme.js";
import { clamp, type Viewport } from "../canvas/viewport.js";
import type { Supposed } from "./chain.js";
import { CODES, type Overlay, type Tiles, toPercent } from "./tiles.js";

/** Below this many pixels a cell, a cell is only a colour. */
export const DETAIL_SCALE = 7;
const MARK_SCALE = 5;
/** From these, a chance is written as a figure, and then with its percent sign. */
const FIGURE_SCALE = 11;
const PERCENT_SCALE = 30;
const INKS = ["card", "count-1", "count-2", "count-3", "count-4", "count-5", "count-6", "text", "muted"];
/** The colour that stands for each code, in the order of `CODES`. */
const OVERVIEW = [...INKS, "cover", "danger", "text", "danger", "moving"];

/** A cell for each pixel. It takes long to make for a large board, so it is kept while the camera moves. */
export function toOverview({ width, height, cells }: Tiles, chances: Overlay["chances"]): ImageData {
  const toPixels = (colours: number[][]) =>
    new Uint32Array(Uint8Array.from(colours.flatMap((rgb) => [...rgb, 255])).buffer);
  const palette = toPixels(OVERVIEW.map(channels));
  const heats = toPixels(Array.from({ length: 101 }, (_, percent) => heatOf(percent)));
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let at = 0; at < pixels.length; at++) {
    pixels[at] = chances && cells[at] === CODES.hidden ? heats[toPercent(chances[at])] : palette[cells[at]];
  }
  return image;
}

/** A safe cell has a colour of its own. The others run from cool to hot. */
function heatOf(percent: number): number[] {
  if (percent === 0) return channels("heat-safe");
  const hot = channels("heat-high");
  return channels("heat-low").map((cool, index) => Math.round(cool + ((hot[index] - cool) * percent) / 100));
}

export function paintTiles(
  context: Context,
  { visible, scale }: Viewport,
  { width, height, cells }: Tiles,
  { chances, marks = {}, found = [], chain = [] }: Overlay,
  overview: () => ImageData,
): void {
  const whole = { x: 0, y: 0, width, height };
  const area = overlap(whole, visible);
  if (scale < DETAIL_SCALE) drawPixels(context, overview(), whole);
  else if (area) {
    context.textAlign = "center";
    context.textBaseline = "middle";
    for (let y = area.y; y < area.y + area.height; y++) {
      for (let x = area.x; x < area.x + area.width; x++) {
        context.save();
        context.transform(1 / 32, 0, 0, 1 / 32, x, y);
        paintCell(context, cells[y * width + x], chances?.[y * width + x], scale);
        context.restore();
      }
    }
  }
  outline(context, whole, "line", 1);
  context.fillStyle = colour("text");
  for (const { x, y } of found) {
    if (cells[y * width + x] !== CODES.hidden || chances) continue;
    context.beginPath();
    context.arc(x + 0.5, y + 0.5, 0.16, 0, 2 * Math.PI);
    context.fill();
  }
  paintChain(context, chain);
  for (const [name, marked] of Object.entries(marks)) {
    const thickness = clamp(Math.floor(scale / 8), 2, 4);
    // A red mark would be lost on the heat map's red without a rim.
    if (chances && scale >= FIGURE_SCALE) frameCells(context, marked, "card", thickness + 1);
    // A cell that is only a dot has no room for a mark.
    if (scale < MARK_SCALE) outlineCells(context, marked, name, 3);
    else frameCells(context, marked, name, thickness);
  }
}

/** What would be a mine is a disc, and what would be safe a ring. */
function paintChain(context: Context, cells: Supposed[]): void {
  context.textAlign = "center";
  context.textBaseline = "middle";
  for (const { x, y, label, isMine } of cells) {
    const ink = colour(isMine === undefined ? "guess" : isMine ? "mine" : "safe");
    context.save();
    context.transform(1 / 32, 0, 0, 1 / 32, x, y);
    context.beginPath();
    context.arc(16, 16, 11.5, 0, 2 * Math.PI);
    context.fillStyle = isMine ? ink : colour("card");
    context.fill();
    context.strokeStyle = ink;
    context.lineWidth = 2;
    context.stroke();
    context.fillStyle = isMine ? colour("card") : ink;
    context.font = "bold 17px system-ui, sans-serif";
    context.fillText(label, 16, 16.5, 20);
    context.restore();
  }
}

// Shapes on a cell of 32×32.
const MINE = new Path2D(
  "M16 8a8 8 0 0 1 0 16a8 8 0 0 1 0-16M15 5h2v22h-2zM5 15h22v2H5zM7.5 9L9 7.5L24.5 23L23 24.5zM23 7.5L24.5 9L9 24.5L7.5 23z",
);
const POLE = new Path2D("M18 7h2v16h4v3H11v-3h7z");
const PENNANT = new Path2D("M19 6v12L7 12z");
const CROSS = new Path2D("M5 7l2-2l20 20l-2 2zM25 5l2 2L7 27l-2-2z");

function paintCell(context: Context, cell: number, chance: number | undefined, scale: number): void {
  const fill = (name: string, shape: Path2D) => {
    context.fillStyle = colour(name);
    context.fill(shape);
  };
  const write = (name: string, font: string, text: string) => {
    context.fillStyle = colour(name);
    context.font = `${font} system-ui, sans-serif`;
    context.fillText(text, 16, 17);
  };
  const hasFlag = cell === CODES.flag || cell === CODES["wrong-flag"];
  const isCovered = hasFlag || cell === CODES.hidden;
  context.fillStyle = colour(isCovered ? "ground" : "line");
  context.fillRect(0, 0, 32, 32);
  context.fillStyle = colour(cell === CODES.exploded ? "danger" : isCovered ? "cover" : "card");
  const percent = isCovered && chance !== undefined ? toPercent(chance) : undefined;
  if (percent !== undefined) context.fillStyle = `rgb(${heatOf(percent)})`;
  context.fillRect(0.75, 0.75, 30.5, 30.5);

  if (percent !== undefined && !hasFlag && scale >= FIGURE_SCALE) {
    if (scale >= PERCENT_SCALE) write("text", "10px", `${percent}%`);
    else write("text", percent === 100 ? "13px" : "16px", String(percent));
  }
  if (cell >= 1 && cell <= 8) write(INKS[cell], "bold 20px", String(cell));
  if (cell === CODES.mine || cell === CODES.exploded) fill("text", MINE);
  if (hasFlag) {
    fill("text", POLE);
    fill("danger", PENNANT);
    // Without an edge, a pennant is lost on the heat map's red, and its pole reads as a 1.
    context.strokeStyle = colour("text");
    context.lineWidth = 1.5;
    if (percent !== undefined) context.stroke(PENNANT);
  }
  if (cell === CODES["wrong-flag"]) fill("text", CROSS);
}
