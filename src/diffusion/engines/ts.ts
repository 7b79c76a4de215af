// The TypeScript engine: bit-parallel on 32-bit words, and only near the crowded elves.

import type { Bitmap } from "../bitmap.js";
import type { Grid } from "./grid.js";
import { Columns } from "./ts-columns.js";

export class TsGrid implements Grid {
  settled = false;
  #columns: Columns;

  constructor(bitmap: Bitmap) {
    this.#columns = new Columns(bitmap);
  }

  play(first: number, rounds: number): number {
    if (this.#columns.isCramped) this.#columns = new Columns(this.read());
    const columns = this.#columns;
    let played = 0;
    do {
      this.settled = !columns.playRound((first + played) % 4);
      played++;
    } while (played < rounds && !this.settled && !columns.isCramped);
    return played;
  }

  read(): Bitmap {
    return this.#columns.read();
  }
}
