// The unknown cells that touch no clue are all alike: n mines lie on them in "cells choose n" ways.

import { TINY, type Totals } from "./engines/engine.js";

/**
 * Fills in the weights of a count: the ways to put the rest of `minesLeft` on `cells` far cells. Returns the whole
 * boards, the far cells' mines and free cells summed over them, and the logarithm of what all three were divided by.
 */
export function weighFarCells({ ways, weights, fewest }: Totals, cells: number, minesLeft: number, odds: number) {
  const most = minesLeft - fewest;
  const far = { boards: 0, mines: 0, free: 0, logScale: setWeights(weights, cells, most, odds) };
  for (let at = 0; at < ways.length; at++) {
    const boards = ways[at] * weights[at];
    far.boards += boards;
    far.mines += boards * (most - at);
    far.free += boards * (cells - (most - at));
  }
  return far;
}

/**
 * Sets `weights[at]` to the ways to place `most - at` mines on `cells` cells, times `odds` for each mine, as a
 * share of the largest such number. Returns the logarithm of that one. It leaves impossible weights alone.
 */
function setWeights(weights: Float64Array, cells: number, most: number, odds: number): number {
  const low = Math.max(0, most - weights.length + 1);
  const high = Math.min(cells, most);
  if (low > high) return 0;
  const peak = Math.max(low, Math.min(high, Math.floor(((cells + 1) * odds) / (1 + odds))));
  const growth = (mines: number) => (odds * (cells - mines)) / (mines + 1);
  weights[most - peak] = 1;
  for (let mines = peak; mines < high; mines++) {
    weights[most - mines - 1] = Math.max(TINY, weights[most - mines] * growth(mines));
  }
  for (let mines = peak - 1; mines >= low; mines--) {
    weights[most - mines] = Math.max(TINY, weights[most - mines - 1] / growth(mines));
  }
  return logFactorial(cells) - logFactorial(peak) - logFactorial(cells - peak) + peak * Math.log(odds);
}

/** By Stirling's series, which is good to 13 digits from 20 on. */
function logFactorial(n: number): number {
  let from = n;
  let product = 1;
  while (from < 20) product *= ++from;
  const inverse = 1 / (from * from);
  const rest = (1 / 12 - inverse * (1 / 360 - inverse * (1 / 1260 - inverse / 1680))) / from;
  return (from + 0.5) * Math.log(from) - from + rest + Math.log(Math.sqrt(2 * Math.PI) / product);
}
