// A supposition's chain on the board: each cell that it would decide, with the letter of the link that decides it.

import type { Point, Step } from "moorefield/game";

export type Supposition = Extract<Step, { kind: "suppose" }>;

export interface Supposed extends Point {
  label: string;
  /** Undefined for a cell that is tried both ways. */
  isMine?: boolean;
}

/** a to z, and then aa, ab and so on, as in a list. Numbers would be taken for the board's own. */
export function letterOf(index: number): string {
  return (index < 26 ? "" : letterOf(Math.floor(index / 26) - 1)) + String.fromCharCode(97 + (index % 26));
}

export function supposedCells(step: Supposition): Supposed[] {
  const following = step.chain.flatMap((link, index): Supposed[] => {
    const label = letterOf(index);
    if (link.kind === "cases") {
      const { x, y } = (link.chain[0] as Supposition).supposed;
      return [{ x, y, label }];
    }
    return [
      ...link.mines.map((cell) => ({ ...cell, label, isMine: true })),
      ...link.safe.map((cell) => ({ ...cell, label, isMine: false })),
    ];
  });
  return [{ ...step.supposed, label: "?" }, ...following];
}
