/** Day 23 on a `Set` of numbers, for coordinates of up to 2^25 either way. */
const ROW = 2 ** 26;
const keyOf = (x: number, y: number) => (y + ROW / 2) * ROW + x + ROW / 2;
const xOf = (key: number) => (key % ROW) - ROW / 2;
const yOf = (key: number) => Math.floor(key / ROW) - ROW / 2;
const SIDES = [
  [-ROW, -ROW - 1, -ROW + 1],
  [ROW, ROW - 1, ROW + 1],
  [-1, -ROW - 1, ROW - 1],
  [1, -ROW + 1, ROW + 1],
];
const AROUND = [...new Set(SIDES.flat())];

export class PlainElves {
  elves = new Set<number>();
  round = 0;

  static from(text: string): PlainElves {
    const plain = new PlainElves();
    for (const [y, row] of text.split("\n").entries()) {
      for (let x = 0; x < row.length; x++) if (row[x] === "#") plain.elves.add(keyOf(x, y));
    }
    return plain;
  }

  static fromPositions(xy: ArrayLike<number>): PlainElves {
    const plain = new PlainElves();
    for (let at = 0; at < xy.length; at += 2) plain.elves.add(keyOf(xy[at], xy[at + 1]));
    return plain;
  }

  /** The side that an elf proposes in the next round, or -1. */
  #sideOf(elf: number): number {
    if (!AROUND.some((offset) => this.elves.has(elf + offset))) return -1;
    for (let turn = 0; turn < 4; turn++) {
      const side = (this.round + turn) % 4;
      if (!SIDES[side].some((offset) => this.elves.has(elf + offset))) return side;
    }
    return -1;
  }

  #claims(): { wishes: [elf: number, side: number][]; claims: Map<number, number> } {
    const wishes: [number, number][] = [];
    const claims = new Map<number, number>();
    for (const elf of this.elves) {
      const side = this.#sideOf(elf);
      if (side < 0) continue;
      wishes.push([elf, side]);
      claims.set(elf + SIDES[side][0], (claims.get(elf + SIDES[side][0]) ?? 0) + 1);
    }
    return { wishes, claims };
  }

  proposals() {
    const { wishes, claims } = this.#claims();
    return wishes.map(([elf, side]) => ({
      x: xOf(elf),
      y: yOf(elf),
      direction: "NSWE"[side],
      moves: claims.get(elf + SIDES[side][0]) === 1,
    }));
  }

  /** Returns whether any elf moved. */
  step(): boolean {
    const { wishes, claims } = this.#claims();
    this.round++;
    let moved = false;
    for (const [elf, side] of wishes) {
      if (claims.get(elf + SIDES[side][0]) !== 1) continue;
      this.elves.delete(elf);
      this.elves.add(elf + SIDES[side][0]);
      moved = true;
    }
    return moved;
  }

  settle(): number {
    while (this.step());
    return this.round;
  }

  clone(): PlainElves {
    return Object.assign(new PlainElves(), { elves: new Set(this.elves), round: this.round });
  }

  bounds() {
    let [left, top, right, bottom] = [ROW, ROW, -ROW, -ROW];
    for (const elf of this.elves) {
      left = Math.min(left, xOf(elf));
      right = Math.max(right, xOf(elf));
      top = Math.min(top, yOf(elf));
      bottom = Math.max(bottom, yOf(elf));
    }
    return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
  }

  positions(): Int32Array {
    const xy = new Int32Array(2 * this.elves.size);
    Float64Array.from(this.elves)
      .sort()
      .forEach((elf, index) => {
        xy[2 * index] = xOf(elf);
        xy[2 * index + 1] = yOf(elf);
      });
    return xy;
  }

  toString(): string {
    const { x, y, width, height } = this.bounds();
    const rows = Array.from({ length: height }, () => new Array<string>(width).fill("."));
    for (const elf of this.elves) rows[yOf(elf) - y][xOf(elf) - x] = "#";
    return rows.map((row) => row.join("")).join("\n");
  }
}
