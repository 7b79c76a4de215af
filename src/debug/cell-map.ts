const TILE_BITS = 5;
const TILE_MASK = (1 << TILE_BITS) - 1;

/** A number for every cell of the endless plane, 0 at first. Much faster than a `Map` of keys. */
export class CellMap {
  /** Square tiles, by row and then by column. */
  readonly #tiles = new Map<number, Map<number, Int32Array>>();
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
    return this.#tileAt(x, y)[((y & TILE_MASK) << TILE_BITS) | (x & TILE_MASK)];
  }

  set(x: number, y: number, value: number): void {
    this.#tileAt(x, y)[((y & TILE_MASK) << TILE_BITS) | (x & TILE_MASK)] = value;
  }

  #tileAt(x: number, y: number): Int32Array {
    if (x >> TILE_BITS !== this.#tileX || y >> TILE_BITS !== this.#tileY) {
      this.#tileX = x >> TILE_BITS;
      this.#tileY = y >> TILE_BITS;
      this.#tile = this.#find(this.#tileX, this.#tileY);
    }
    return this.#tile;
  }

  #find(tileX: number, tileY: number): Int32Array {
    let row = this.#tiles.get(tileY);
    if (!row) {
      row = new Map();
      this.#tiles.set(tileY, row);
    }
    let tile = row.get(tileX);
    if (!tile) {
      tile = new Int32Array(1 << (2 * TILE_BITS));
      row.set(tileX, tile);
    }
    return tile;
  }
}
