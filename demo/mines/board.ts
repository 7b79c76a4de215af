/** A board as the page draws it. A cell is its count, from 0 to 8, or one of the codes below. */
export interface Board {
  width: number;
  height: number;
  cells: Uint8Array;
}

export const CODES = { hidden: 9, flag: 10, mine: 11, exploded: 12, "wrong-flag": 13 } as const;
