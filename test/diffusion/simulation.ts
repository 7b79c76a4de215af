// The puzzle, played elf by elf as it is told. The engines and the groups are tested against this.

const SIDES = { N: [0, -1], S: [0, 1], W: [-1, 0], E: [1, 0] };
const STEPS = Object.values(SIDES);

/** Cells, by row. */
class Cells {
  rows = new Map();

  get(x, y) {
    return this.rows.get(y)?.get(x) ?? 0;
  }

  add(x, y, amount) {
    if (!this.rows.has(y)) this.rows.set(y, new Map());
    const total = this.get(x, y) + amount;
    if (total === 0) this.rows.get(y).delete(x);
    else this.rows.get(y).set(x, total);
  }
}

export class Simulation {
  settledAt = null;
  /** Each has `x` and `y`, the `proposal` of the last round, and whether it `moved`. */
  elves = [];
  occupied = new Cells();

  /** `xy` is x0, y0, x1, y1, … after `round` rounds. */
  constructor(xy, round = 0) {
    this.round = round;
    for (let at = 0; at < xy.length; at += 2) {
      this.elves.push({ x: xy[at], y: xy[at + 1], proposal: undefined, moved: false });
      this.occupied.add(xy[at], xy[at + 1], 1);
    }
  }

  /** x0, y0, x1, y1, …, not in reading order. */
  positions() {
    return Int32Array.from(this.elves.flatMap(({ x, y }) => [x, y]));
  }

  propose({ x, y }) {
    let first;
    let free = 0;
    for (let turn = 0; turn < 4; turn++) {
      const side = (this.round - 1 + turn) % 4;
      const [dx, dy] = STEPS[side];
      const isTaken = (along) => this.occupied.get(x + (dx || along), y + (dy || along));
      if (isTaken(-1) || isTaken(0) || isTaken(1)) continue;
      first ??= { name: "NSWE"[side], x: dx, y: dy };
      free++;
    }
    return free === 4 ? undefined : first;
  }

  step() {
    this.round++;
    const claims = new Cells();
    for (const elf of this.elves) {
      elf.proposal = this.propose(elf);
      if (elf.proposal) claims.add(elf.x + elf.proposal.x, elf.y + elf.proposal.y, 1);
    }
    for (const elf of this.elves) {
      elf.moved = elf.proposal !== undefined && claims.get(elf.x + elf.proposal.x, elf.y + elf.proposal.y) === 1;
      if (!elf.moved) continue;
      this.occupied.add(elf.x, elf.y, -1);
      elf.x += elf.proposal.x;
      elf.y += elf.proposal.y;
      this.occupied.add(elf.x, elf.y, 1);
    }
    if (!this.elves.some(({ moved }) => moved)) this.settledAt ??= this.round;
  }
}
