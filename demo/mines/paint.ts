import { channels, colour } from "../shared/theme.js";
import { drawPixels, type Viewport } from "../shared/viewport.js";
import { type Board, CODES } from "./board.js";

/** Below this many pixels a cell, a cell is only a colour. */
const DETAIL_SCALE = 9;
const INKS = ["card", "count-1", "count-2", "count-3", "count-4", "count-5", "count-6", "text", "muted"];
/** The colour that stands for each code, in the order of `CODES`. */
const OVERVIEW = [...INKS, "cover", "danger", "text", "danger", "moving"];

const overviews = new WeakMap<Board, { image: ImageData; theme: string }>();

export function paintBoard(context: CanvasRenderingContext2D, viewport: Viewport, board: Board): void {
  const { width, height, cells } = board;
  if (viewport.scale < DETAIL_SCALE) drawPixels(context, overview(board), { x: 0, y: 0, width, height });
  else {
    const { visible } = viewport;
    context.textAlign = "center";
    context.textBaseline = "middle";
    context.font = "bold 20px system-ui, sans-serif";
    for (let y = Math.max(0, visible.y); y < Math.min(height, visible.y + visible.height); y++) {
      for (let x = Math.max(0, visible.x); x < Math.min(width, visible.x + visible.width); x++) {
        context.save();
        context.transform(1 / 32, 0, 0, 1 / 32, x, y);
        paintCell(context, cells[y * width + x]);
        context.restore();
      }
    }
  }
  viewport.outline(context, { x: 0, y: 0, width, height }, "line", 1);
}

function overview(board: Board): ImageData {
  const known = overviews.get(board);
  if (known?.theme === colour("card")) return known.image;
  const palette = new Uint32Array(Uint8Array.from(OVERVIEW.flatMap((name) => [...channels(name), 255])).buffer);
  const image = new ImageData(board.width, board.height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let at = 0; at < pixels.length; at++) pixels[at] = palette[board.cells[at]];
  overviews.set(board, { image, theme: colour("card") });
  return image;
}

// Shapes on a cell of 32×32.
const MINE = new Path2D(
  "M16 8a8 8 0 0 1 0 16a8 8 0 0 1 0-16M15 5h2v22h-2zM5 15h22v2H5zM7.5 9L9 7.5L24.5 23L23 24.5zM23 7.5L24.5 9L9 24.5L7.5 23z",
);
const POLE = new Path2D("M18 7h2v16h4v3H11v-3h7z");
const PENNANT = new Path2D("M19 6v12L7 12z");
const CROSS = new Path2D("M5 7l2-2l20 20l-2 2zM25 5l2 2L7 27l-2-2z");

function paintCell(context: CanvasRenderingContext2D, cell: number): void {
  const fill = (name: string, shape: Path2D) => {
    context.fillStyle = colour(name);
    context.fill(shape);
  };
  const hasFlag = cell === CODES.flag || cell === CODES["wrong-flag"];
  const isCovered = hasFlag || cell === CODES.hidden;
  context.fillStyle = colour(isCovered ? "ground" : "line");
  context.fillRect(0, 0, 32, 32);
  context.fillStyle = colour(cell === CODES.exploded ? "danger" : isCovered ? "cover" : "card");
  context.fillRect(0.75, 0.75, 30.5, 30.5);

  if (cell >= 1 && cell <= 8) {
    context.fillStyle = colour(INKS[cell]);
    context.fillText(String(cell), 16, 17);
  }
  if (cell === CODES.mine || cell === CODES.exploded) fill("text", MINE);
  if (hasFlag) {
    fill("text", POLE);
    fill("danger", PENNANT);
  }
  if (cell === CODES["wrong-flag"]) fill("text", CROSS);
}
