import { byId, setText } from "../shared/dom.js";
import { listen } from "../shared/gestures.js";
import { type Point, Viewport } from "../shared/viewport.js";
import { type Board, CODES } from "./board.js";
import { paintBoard } from "./paint.js";

const MAX_FITTED_SCALE = 48;
/** A game whose cells would be too small to hit opens zoomed in. */
const SMALLEST_TAP = 16;
const PLAYABLE_SCALE = 24;

interface Actions {
  tap(cell: Point): void;
  flag?(cell: Point): void;
}

/** A board that can be panned, zoomed and clicked. It reads out the cursor's cell for a screen reader. */
export class BoardCanvas {
  readonly #viewport: Viewport;
  readonly #announcerId: string;
  #board: Board | null = null;

  constructor(id: string, announcerId: string, { tap, flag }: Actions) {
    this.#announcerId = announcerId;
    this.#viewport = new Viewport(byId(id, HTMLCanvasElement), (context) => {
      if (this.#board) paintBoard(context, this.#viewport, this.#board);
    });
    const onBoard = (action: (cell: Point) => void) => (cell: Point) => {
      const nearest = this.#nearest(cell);
      if (this.#board && nearest.x === cell.x && nearest.y === cell.y) action(cell);
    };
    listen(this.#viewport, {
      tap: onBoard(tap),
      ...(flag && { hold: onBoard(flag), keys: { f: onBoard(flag) } }),
      placeCursor: (cell) => this.#announce(this.#nearest(cell)),
    });
  }

  /** A board of another size is brought into view, as is any if `refit` is set. */
  show(board: Board | null, refit = false): void {
    const viewport = this.#viewport;
    if (board && (refit || board.width !== this.#board?.width || board.height !== this.#board.height)) {
      viewport.cursor = undefined;
      viewport.fit({ x: 0, y: 0, width: board.width, height: board.height }, MAX_FITTED_SCALE);
      if (refit && viewport.scale < SMALLEST_TAP) viewport.zoom(PLAYABLE_SCALE / viewport.scale);
    }
    this.#board = board;
    if (viewport.cursor) this.#announce(viewport.cursor);
    viewport.redraw();
  }

  #nearest({ x, y }: Point): Point {
    const { width = 1, height = 1 } = this.#board ?? {};
    return { x: Math.max(0, Math.min(width - 1, x)), y: Math.max(0, Math.min(height - 1, y)) };
  }

  #announce(cell: Point): Point {
    const code = this.#board?.cells[cell.y * this.#board.width + cell.x];
    const name = Object.entries(CODES).find(([, value]) => value === code)?.[0] ?? code;
    if (this.#board) setText(this.#announcerId, `Row ${cell.y + 1}, column ${cell.x + 1}: ${name}`);
    return cell;
  }
}
