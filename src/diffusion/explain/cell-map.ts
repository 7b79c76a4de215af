import { AROUND } from "./directions.js";

const TILE_BITS = 8;
const TILE_MASK = (1 << TILE_BITS) - 1;
/** Tiles start this far north-west of (0, 0), so that the whole run of a puzzle stays in one. */
const MARGIN = 48;

/** A byte for every cell of the endless plane, 0 at first. Much faster than a `Map` of keys. */
export class CellMap {
  /** Square tiles, by row and then by column. */
  readonly #tiles = new Map<number, Map<number, Uint8Array>>();
  // Neighbours mostly share a tile, so the last one is kept at hand.
  #tileX = 0;
  #tileY = 0;
  #tile = this.#find(0, 0);

  /** A map with 1 at x0, y0, x1, y1, … */
  static of(xy: ArrayLike<number>): CellMap {
    const cells = new CellMap();
    for (let at = 0; at < xy.length; at += 2) cells.set(xy[at], xy[at + 1], 1);
    return cells;
  }

  get(x: number, y: number): number {
    return this.#tileAt(x, y)[indexInTile(x, y)];
  }

  /** In a map of 0 and 1, a cell's eight neighbours as a mask. directions.ts shows the bits. */
  neighbours(x: number, y: number): number {
    const column = (x + MARGIN) & TILE_MASK;
    const row = (y + MARGIN) & TILE_MASK;
    if (column === 0 || row === 0 || column === TILE_MASK || row === TILE_MASK)
      return this.#neighboursAcrossTiles(x, y);
    const tile = this.#tileAt(x, y);
    const at = indexInTile(x, y);
    const above = at - TILE_MASK - 1;
    const below = at + TILE_MASK + 1;
    const north = tile[above - 1] | (tile[above] << 1) | (tile[above + 1] << 2);
    const south = tile[below - 1] | (tile[below] << 1) | (tile[below + 1] << 2);
    return north | (tile[at - 1] << 3) | (tile[at + 1] << 4) | (south << 5);
  }

  #neighboursAcrossTiles(x: number, y: number): number {
    return AROUND.reduce((mask, offset, bit) => mask | (this.get(x + offset.x, y + offset.y) << bit), 0);
  }

  set(x: number, y: number, value: number): void {
    this.#tileAt(x, y)[indexInTile(x, y)] = value;
  }

  #tileAt(x: number, y: number): Uint8Array {
    const tileX = (x + MARGIN) >> TILE_BITS;
    const tileY = (y + MARGIN) >> TILE_BITS;
    if (tileX !== this.#tileX || tileY !== this.#tileY) {
      this.#tileX = tileX;
      this.#tileY = tileY;
      this.#tile = this.#find(tileX, tileY);
    }
    return this.#tile;
  }

  #find(tileX: number, tileY: number): Uint8Array {
    let row = this.#tiles.get(tileY);
    if (!row) {
      row = new Map();
      this.#tiles.set(tileY, row);
    }
    let tile = row.get(tileX);
    if (!tile) {
      tile = new Uint8Array(1 << (2 * TILE_BITS));
      row.set(tileX, tile);
    }
    return tile;
  }
}

function indexInTile(x: number, y: number): number {
  return (((y + MARGIN) & TILE_MASK) << TILE_BITS) | ((x + MARGIN) & TILE_MASK);
}
