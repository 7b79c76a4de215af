// The first pass: from the groups up to one table, which holds the ways to meet all the clues.

import { isOverBudget, spend, startBudget, take } from "./budget";
import { addScaled, F64_BYTES, rescale } from "./floats";
import { findPairs, findStates } from "./merge";
import { Group, groupCount, groupOf, lastTable, Merge, mergeOf, openPlan } from "./plan";
import { STATE_BYTES, State, Table, tableAt, takeTables } from "./table";

const COUNTED = 0;
const IMPOSSIBLE = 1;
const OVER_BUDGET = 2;

let exponent: i32 = 0;

/**
 * Follows the plan at `plan`, using the memory after it. A placement of n mines counts as `odds` to the
 * power n, which keeps the likely numbers of mines the largest in each table, and so the most precise.
 */
export function countWays(plan: usize, groups: i32, odds: f64, budget: i32): i32 {
  startBudget(openPlan(plan, groups), budget);
  takeTables(lastTable() + 1);
  exponent = 0;
  for (let index = 0; index <= lastTable() && !isOverBudget(); index++) {
    const table = tableAt(index);
    if (index < groupCount) countGroup(groupOf(index), odds, table);
    else countMerge(mergeOf(index), table);
    if (isOverBudget()) break;
    if (table.stateCount === 0) return IMPOSSIBLE;
    exponent += rescale(table.ways, table.length);
  }
  return isOverBudget() ? OVER_BUDGET : COUNTED;
}

/** A group has a state for each number of mines, and "cells choose mines" ways to hold them. */
function countGroup(group: Group, odds: f64, table: Table): void {
  table.stateCount = max(0, group.most - group.fewest + 1);
  table.states = take(table.stateCount * STATE_BYTES);
  if (isOverBudget()) return;
  for (let index = 0; index < table.stateCount; index++) {
    const state = table.state(index);
    state.fewest = state.most = group.fewest + index;
    state.key = i32x4.mul(group.oneMine, i32x4.splat(state.most));
  }
  if (!takeWays(table)) return;
  let ways: f64 = 1;
  for (let mines = 0; mines <= group.most; mines++) {
    if (mines >= group.fewest) store<f64>(table.state(mines - group.fewest).ways, ways);
    ways = (ways * odds * (group.cells - mines)) / (mines + 1);
  }
}

function countMerge(merge: Merge, table: Table): void {
  findPairs(merge, tableAt(merge.left), tableAt(merge.right), table);
  findStates(merge, table);
  if (isOverBudget() || !takeWays(table)) return;
  for (let index = 0; index < table.pairCount; index++) {
    const pair = table.pair(index);
    spend(<i64>pair.left.length * pair.right.length);
    if (isOverBudget()) return;
    // The inner loop is the one that uses SIMD, so it gets the longer run.
    if (pair.left.length < pair.right.length) multiply(pair.left, pair.right, pair.merged);
    else multiply(pair.right, pair.left, pair.merged);
  }
}

/** Any placement on one side goes with any on the other: their ways multiply, and their mines add up. */
function multiply(short: State, long: State, merged: State): void {
  for (let mines = short.fewest; mines <= short.most; mines++) {
    addScaled(merged.waysWith(mines + long.fewest), long.ways, long.length, load<f64>(short.waysWith(mines)));
  }
}

/** Gives each state its counts and weights, all 0, unless that is over the budget. */
function takeWays(table: Table): bool {
  table.ways = take(0);
  table.length = 0;
  for (let index = 0; index < table.stateCount; index++) {
    const state = table.state(index);
    state.ways = table.ways + table.toWeights;
    table.length += state.length;
    take(2 * state.length * F64_BYTES);
    if (isOverBudget()) return false;
  }
  for (let at: usize = 0; at < 2 * table.toWeights; at += 16) v128.store(table.ways + at, f64x2.splat(0));
  return true;
}

// The result. Every clue is closed by the end, so the last table's states all have the key 0.

export function fewestMines(): i32 {
  return tableAt(lastTable()).state(0).fewest;
}

export function mostMines(): i32 {
  return fewestMines() + tableAt(lastTable()).length - 1;
}

/** The address of the ways to meet the clues with `fewestMines` up to `mostMines`. */
export function totalWays(): usize {
  return tableAt(lastTable()).ways;
}

/** The true counts are those times 2 to this power. */
export function totalExponent(): i32 {
  return exponent;
}

/** Where the caller writes the weight of each count, for `weighGroups`. */
export function totalWeights(): usize {
  return totalWays() + tableAt(lastTable()).toWeights;
}
