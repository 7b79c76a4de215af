// Gathers the rows of pictures into frames. Rows may be double-spaced, and frames may have nothing between them.

import { type Block, type Doubt, firstFrameLength, type Seam, TWO_FRAMES } from "./frames.js";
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
  add({ elves, width, margin }: Row, at: DumpLine): Block | undefined {
    if (this.#height === 1) this.#spacing = this.#skipped;
    // Where ground is spaces and they are trimmed, a row with no elf is an empty line.
    if (this.#skipped > 0 && this.#groundIsSpace && (this.#spacing === 0 || this.#rows.every(endsInElf))) {
      this.#height += this.#skipped;
    }
    this.#skipped = 0;
    this.#first ??= at;
    if (elves.length > 0) this.#rows.push({ elves, width, margin, y: this.#height, at });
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
    const mayGoOn =
      this.#groundIsSpace && this.#elves > 0
        ? this.#elves < this.#count
        : this.#height > 0 && this.#skipped <= (this.#height === 1 ? 1 : this.#spacing);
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
    const length = firstFrameLength(counts, this.#count, (index) => this.#seamAt(index));
    const endIsGuessed = this.#seamAt(length) !== "sure";
    return { ...this.#take(length), endIsGuessed };
  }

  /** A frame may start where the rows change their width, their margin starts again, or empty ones come between. */
  #seamAt(index: number): Seam {
    const rows = this.#rows;
    const [first, second] = rows;
    const [above, row] = [rows[index - 1], rows.at(index)];
    if (!row) return undefined;
    const isResized = row.width !== first.width && rows.slice(0, index).every(({ width }) => width === first.width);
    const [firstWords, secondWords, words] = [first, second, row].map(({ margin }) =>
      margin.replace(/-?\d+/g, "0").replace(/\s/g, ""),
    );
    const isReopened = words !== "" && words === firstWords && words !== secondWords;
    const numbers = [first, second, above, row].map(({ margin }) => Number(/-?\d+/.exec(margin)));
    const isNumbered = Math.abs(numbers[1] - numbers[0]) === second.y - first.y;
    const isRenumbered = isNumbered && Math.abs(numbers[3] - numbers[2]) !== row.y - above.y;
    const gap = row.y - above.y - 1;
    if ((isResized && !rows.every(endsInElf)) || isReopened || isRenumbered || gap > this.#side) return "sure";
    return gap > 0 ? "maybe" : undefined;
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

function endsInElf({ elves, width }: Row): boolean {
  return elves.at(-1) === width - 1;
}
