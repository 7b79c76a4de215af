// Minesweeper as a good programmer would write it: a byte a cell, a flood from a list, and no checks of arguments.

import type { Action, Cell, Point, Status } from "moorefield/game";

const [HIDDEN, OPEN, FLAG] = [0, 1, 2];
const SYMBOLS = { hidden: "?", flag: "F", mine: "*", exploded: "X", "wrong-flag": "!" };

interface Move extends Point {
  action: Action;
  cells: number[];
}

export class PlainGame {
  readonly width: number;
  readonly height: number;
  readonly mineCount: number;
  status: Status = "ready";
  flagCount = 0;
  #mines: Uint8Array;
  #counts: Uint8Array;
  #state: Uint8Array;
  #opened = 0;
  #moves: Move[] = [];
  #changed: number[] = [];

  constructor(width: number, height: number, mineCount: number, from?: PlainGame) {
    this.width = width;
    this.height = height;
    this.mineCount = mineCount;
    this.#mines = from ? from.#mines : new Uint8Array(width * height);
    this.#counts = from ? from.#counts : new Uint8Array(width * height);
    this.#state = from ? from.#state.slice() : new Uint8Array(width * height);
  }

  static fromMines(mines: Uint8Array, width: number): PlainGame {
    let count = 0;
    for (let at = 0; at < mines.length; at++) if (mines[at]) count++;
    const game = new PlainGame(width, mines.length / width, count);
    for (let at = 0; at < mines.length; at++) if (mines[at]) game.#addMine(at);
    return game;
  }

  static fromRows(rows: string[]): PlainGame {
    const width = rows[0].length;
    const mines = new Uint8Array(width * rows.length);
    for (let y = 0; y < rows.length; y++)
      for (let x = 0; x < width; x++) if (rows[y][x] === "*") mines[y * width + x] = 1;
    return PlainGame.fromMines(mines, width);
  }

  static fromMbf(bytes: Uint8Array): PlainGame {
    const game = new PlainGame(bytes[0], bytes[1], 256 * bytes[2] + bytes[3]);
    for (let at = 4; at < bytes.length; at += 2) game.#addMine(bytes[at + 1] * game.width + bytes[at]);
    return game;
  }

  static fromJSON(text: string): PlainGame {
    const { mines, moves }: ReturnType<PlainGame["toJSON"]> = JSON.parse(text);
    const game = PlainGame.fromRows(mines);
    for (const [action, x, y] of moves) game[action](x, y);
    return game;
  }

  /** Lays the mines away from a cell, and reveals it. */
  open(x: number, y: number, random: () => number): this {
    for (let left = this.mineCount; left > 0; ) {
      const at = Math.floor(random() * this.#mines.length);
      const isNear = Math.abs((at % this.width) - x) <= 1 && Math.abs(Math.floor(at / this.width) - y) <= 1;
      if (isNear || this.#mines[at]) continue;
      this.#addMine(at);
      left--;
    }
    return this.reveal(x, y);
  }

  cell(x: number, y: number): Cell {
    const at = y * this.width + x;
    const state = this.#state[at];
    if (state === OPEN) return this.#mines[at] ? "exploded" : this.#counts[at];
    if (state === FLAG) return this.status === "lost" && !this.#mines[at] ? "wrong-flag" : "flag";
    if (this.status === "won") return "flag";
    return this.status === "lost" && this.#mines[at] ? "mine" : "hidden";
  }

  reveal(x: number, y: number): this {
    const cells: number[] = [];
    if (!this.#isOver()) this.#flood(y * this.width + x, cells);
    return this.#record("reveal", x, y, cells);
  }

  toggleFlag(x: number, y: number): this {
    const at = y * this.width + x;
    if (this.#isOver() || this.#state[at] === OPEN) return this.#record("toggleFlag", x, y, []);
    this.#toggle(at);
    return this.#record("toggleFlag", x, y, [at]);
  }

  chord(x: number, y: number): this {
    const cells: number[] = [];
    if (this.#isOpenWith(x, y, this.#countAround(x, y, FLAG))) {
      for (const at of this.#hiddenAround(x, y)) this.#flood(at, cells);
    }
    return this.#record("chord", x, y, cells);
  }

  flagAround(x: number, y: number): this {
    const isFull = this.#isOpenWith(x, y, this.#countAround(x, y, FLAG) + this.#countAround(x, y, HIDDEN));
    const cells = isFull ? this.#hiddenAround(x, y) : [];
    for (const at of cells) this.#toggle(at);
    return this.#record("flagAround", x, y, cells);
  }

  undo(): this {
    const move = this.#moves.pop();
    this.#changed = move?.cells ?? [];
    if (!move) return this;
    for (const at of move.cells) {
      if (this.#state[at] !== OPEN) this.#toggle(at);
      else {
        this.#state[at] = HIDDEN;
        this.#opened--;
      }
    }
    this.status = this.#opened > 0 ? "playing" : "ready";
    return this;
  }

  restart(): this {
    this.#changed = [];
    for (let at = 0; at < this.#state.length; at++) if (this.#state[at] !== HIDDEN) this.#changed.push(at);
    this.#state.fill(HIDDEN);
    this.#moves = [];
    this.#opened = this.flagCount = 0;
    this.status = "ready";
    return this;
  }

  changed(): Point[] {
    const cells = [...this.#changed].sort((a, b) => a - b);
    return cells.map((at) => ({ x: at % this.width, y: Math.floor(at / this.width) }));
  }

  clone(): PlainGame {
    const copy = new PlainGame(this.width, this.height, this.mineCount, this);
    copy.status = this.status;
    copy.flagCount = this.flagCount;
    copy.#opened = this.#opened;
    copy.#moves = this.#moves.slice();
    copy.#changed = this.#changed;
    return copy;
  }

  mines(): Uint8Array {
    return this.#mines.slice();
  }

  difficulty(): { openings: number; threeBV: number } {
    const game = new PlainGame(this.width, this.height, this.mineCount, this);
    game.#state.fill(HIDDEN);
    let openings = 0;
    for (let at = 0; at < this.#mines.length; at++) {
      if (this.#mines[at] || this.#counts[at] || game.#state[at] === OPEN) continue;
      game.#flood(at, []);
      openings++;
    }
    return { openings, threeBV: openings + this.#mines.length - this.mineCount - game.#opened };
  }

  rows(): string[] {
    const rows = [];
    for (let y = 0; y < this.height; y++) {
      let row = "";
      for (let x = 0; x < this.width; x++) row += this.#mines[y * this.width + x] ? "*" : ".";
      rows.push(row);
    }
    return rows;
  }

  toMbf(): Uint8Array {
    const bytes = new Uint8Array(4 + 2 * this.mineCount);
    bytes.set([this.width, this.height, this.mineCount >> 8, this.mineCount & 255]);
    for (let y = 0, at = 4; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) {
        if (!this.#mines[y * this.width + x]) continue;
        bytes[at++] = x;
        bytes[at++] = y;
      }
    }
    return bytes;
  }

  toString(): string {
    const rows = [];
    for (let y = 0; y < this.height; y++) {
      let row = "";
      for (let x = 0; x < this.width; x++) {
        const cell = this.cell(x, y);
        row += typeof cell === "number" ? "012345678"[cell] : SYMBOLS[cell];
      }
      rows.push(row);
    }
    return rows.join("\n");
  }

  toJSON(): { width: number; height: number; mineCount: number; mines: string[]; moves: [Action, number, number][] } {
    const { width, height, mineCount } = this;
    return {
      width,
      height,
      mineCount,
      mines: this.rows(),
      moves: this.#moves.map(({ action, x, y }) => [action, x, y]),
    };
  }

  #addMine(at: number): void {
    const { width, height } = this;
    const x = at % width;
    const y = Math.floor(at / width);
    this.#mines[at] = 1;
    for (let row = Math.max(y - 1, 0); row <= Math.min(y + 1, height - 1); row++) {
      for (let column = Math.max(x - 1, 0); column <= Math.min(x + 1, width - 1); column++)
        this.#counts[row * width + column]++;
    }
  }

  #countAround(x: number, y: number, state: number): number {
    const { width, height } = this;
    let count = 0;
    for (let row = Math.max(y - 1, 0); row <= Math.min(y + 1, height - 1); row++) {
      for (let column = Math.max(x - 1, 0); column <= Math.min(x + 1, width - 1); column++) {
        if (this.#state[row * width + column] === state) count++;
      }
    }
    return count;
  }

  #hiddenAround(x: number, y: number, cells: number[] = []): number[] {
    const { width, height } = this;
    for (let row = Math.max(y - 1, 0); row <= Math.min(y + 1, height - 1); row++) {
      for (let column = Math.max(x - 1, 0); column <= Math.min(x + 1, width - 1); column++) {
        if (this.#state[row * width + column] === HIDDEN) cells.push(row * width + column);
      }
    }
    return cells;
  }

  #flood(first: number, cells: number[]): void {
    const waiting = [first];
    while (waiting.length > 0) {
      const at = waiting.pop() as number;
      if (this.#state[at] !== HIDDEN) continue;
      this.#state[at] = OPEN;
      this.#opened++;
      cells.push(at);
      if (this.#mines[at]) this.status = "lost";
      else if (this.#counts[at] === 0) this.#hiddenAround(at % this.width, Math.floor(at / this.width), waiting);
    }
    if (this.status === "lost" || cells.length === 0) return;
    this.status = this.#opened + this.mineCount === this.#state.length ? "won" : "playing";
  }

  #toggle(at: number): void {
    this.#state[at] ^= FLAG;
    this.flagCount += this.#state[at] === FLAG ? 1 : -1;
  }

  #isOpenWith(x: number, y: number, count: number): boolean {
    const at = y * this.width + x;
    return !this.#isOver() && this.#state[at] === OPEN && this.#counts[at] === count;
  }

  #isOver(): boolean {
    return this.status === "won" || this.status === "lost";
  }

  #record(action: Action, x: number, y: number, cells: number[]): this {
    if (cells.length > 0) this.#moves.push({ action, x, y, cells });
    this.#changed = cells;
    return this;
  }
}
