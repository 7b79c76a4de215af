// Gathers the rows of pictures into frames. Rows may be double-spaced, and frames may have nothing between them.

import { firstFrameLength, type Seam, TWO_FRAMES } from "./cuts.js";
import type { Block, Doubt } from "./frames.js";
import type { DumpLine } from "./lines.js";
import type { Row } from "./row.js";

interface PlacedRow extends Row {
  y: number;
  at: DumpLine;
}

/** The rows read since the last frame ended. */
export class Assembler {
  readonly #count: number;
  readonly #side: number;
  readonly #groundIsSpace: boolean;
  /** Only those with elves. */
  #rows: PlacedRow[] = [];
  #elves = 0;
  /** Whether every row so far has ended in an elf. */
  #isTrimmed = true;
  #first: DumpLine | undefined;
  #height = 0;
  /** The lines with no row since the last row, and between the first two. */
  #skipped = 0;
  #spacing = 0;
  #smudge: DumpLine | undefined;
  #smudges = 0;

  /** The input has `count` elves, and `side` is the shorter side of their box. */
  constructor(count: number, side: number, groundIsSpace: boolean) {
    this.#count = count;
    this.#side = side;
    this.#groundIsSpace = groundIsSpace;
  }

  /** Returns the frame before, once the rows show where it ended. */
  add(row: Row, at: DumpLine): Block | undefined {
    const { elves, width, margin } = row;
    if (this.#height === 1) this.#spacing = this.#skipped;
    // Where ground is spaces and they are trimmed, a row with no elf is an empty line.
    if (this.#skipped > 0 && this.#groundIsSpace && (this.#spacing === 0 || this.#isTrimmed)) {
      this.#height += this.#skipped;
    }
    this.#skipped = 0;
    this.#first ??= at;
    if (elves.length > 0) this.#rows.push({ elves, width, margin, y: this.#height, at });
    this.#isTrimmed &&= elves.length === 0 || endsInElf(row);
    this.#elves += elves.length;
    this.#height++;
    return this.#elves >= TWO_FRAMES * this.#count && this.#rows.length > 1 ? this.#cut() : undefined;
  }

  smudge(at: DumpLine): void {
    this.#smudge ??= at;
    this.#smudges++;
  }

  /** Passes a blank line or a rule. Returns the frame if that ends it, and is not just double spacing. */
  skipLine(): Block | undefined {
    this.#skipped++;
    const isShort = this.#elves < this.#count;
    const isSpacing = this.#height === 1 ? isShort && this.#skipped === 1 : this.#skipped <= this.#spacing;
    const mayGoOn = this.#groundIsSpace && this.#elves > 0 ? isShort : isSpacing;
    return mayGoOn ? undefined : this.end();
  }

  end(): Block | undefined {
    if (!this.#first && !this.#smudge) return undefined;
    // A few dots are somebody leaving rounds out, and a smudge or two are a ruler.
    const lines = this.#smudges + (this.#groundIsSpace ? 0 : this.#height);
    const isFrame = this.#elves > 0 || lines >= Math.max(3, this.#side);
    const block = this.#take(this.#rows.length);
    return isFrame ? block : undefined;
  }

  #cut(): Block {
    const counts = this.#rows.map(({ elves }) => elves.length);
    const seamAt = seamsOf(this.#rows, this.#side);
    const length = firstFrameLength(counts, this.#count, seamAt);
    const endIsGuessed = length === counts.length || seamAt(length) !== "sure";
    return { ...this.#take(length), endIsGuessed };
  }

  #take(length: number): Block {
    const rows = this.#rows.splice(0, length);
    const next = this.#rows.at(0);
    const count = rows.reduce((sum, { elves }) => sum + elves.length, 0);
    const positions = new Int32Array(2 * count);
    let to = 0;
    let width = 0;
    for (const row of rows) {
      width = Math.max(width, row.width);
      for (const x of row.elves) {
        positions[to++] = x;
        positions[to++] = row.y;
      }
    }
    const height = next?.y ?? this.#height;
    const at = (this.#first ?? this.#smudge) as DumpLine;
    const isRagged = !rows.every((row) => row.width === width) && !rows.every(endsInElf);
    const doubt = count === this.#count ? undefined : this.#doubt(at, count, Math.min(width, height));

    for (const row of this.#rows) row.y -= height;
    this.#height -= height;
    this.#elves -= count;
    this.#first = next?.at;
    this.#smudge = undefined;
    this.#smudges = 0;
    if (!next) this.#spacing = 0;
    return { at, positions, drawn: { x: 0, y: 0, width, height }, isRagged, doubt };
  }

  #doubt(at: DumpLine, count: number, side: number): Doubt | undefined {
    if (this.#smudge)
      return { at: this.#smudge, problem: "this row has a character that is neither an elf nor ground." };
    if (count >= this.#count / 2 || side > this.#side / 2 || count === 0) return undefined;
    return { at, problem: `this picture is too small to be a frame: it has ${count} of the ${this.#count} elves.` };
  }
}

/** A frame may start where the rows change their width, their margin starts again, or empty ones come between. */
function seamsOf(rows: readonly PlacedRow[], side: number): (index: number) => Seam {
  const [first, second] = rows;
  const resized = rows.every(endsInElf) ? -1 : rows.findIndex(({ width }) => width !== first.width);
  const form = ({ margin }: Row) => margin.replace(/-?\d+/g, "0").replace(/\s/g, "");
  const opening = form(first) !== "" && form(first) !== form(second) ? form(first) : undefined;
  const number = ({ margin }: Row) => Number(/-?\d+/.exec(margin));
  const countsOn = (above: PlacedRow, row: PlacedRow) => Math.abs(number(row) - number(above)) === row.y - above.y;
  return (index) => {
    const [above, row] = [rows[index - 1], rows[index]];
    const isRenumbered = countsOn(first, second) && !countsOn(above, row);
    const gap = row.y - above.y - 1;
    if (index === resized || form(row) === opening || isRenumbered || gap > side) return "sure";
    return gap > 0 ? "maybe" : undefined;
  };
}

function endsInElf({ elves, width }: Row): boolean {
  return elves.at(-1) === width - 1;
}
