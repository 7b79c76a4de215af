// The second pass: from the last table back down to the groups.
//
// A count says in how many ways a table's own cells can be filled, and its weight in how many ways
// all the other cells can be, to match. Their product is a number of whole boards. So once a group
// has its weights, it knows on what share of all boards it holds 0, 1, 2… mines.

import { addScaled, dot, F64_BYTES, rescale } from "./floats";
import { Group, groupCount, groupOf, lastTable, mergeOf } from "./plan";
import { State, Table, tableAt } from "./table";

/**
 * Writes two f64 for each group at `out`: its mines and its free cells, each summed over all boards, on
 * a scale of the group's own. Returns the least total of boards in any table, after rescaling. Only
 * if that is nearly as small as TINY can rounding up to TINY have changed a result.
 */
export function weighGroups(out: usize): f64 {
  let leastTotal = f64.MAX_VALUE;
  for (let index = lastTable(); index >= 0; index--) {
    const table = tableAt(index);
    const weights = table.ways + table.toWeights;
    rescale(weights, table.length);
    leastTotal = min(leastTotal, dot(table.ways, weights, table.length));
    if (index >= groupCount) weighSides(table, tableAt(mergeOf(index).left), tableAt(mergeOf(index).right));
    else sumGroup(groupOf(index), table, out + 2 * index * F64_BYTES);
  }
  return leastTotal;
}

function weighSides(table: Table, left: Table, right: Table): void {
  for (let index = 0; index < table.pairCount; index++) {
    const pair = table.pair(index);
    const weights = pair.merged.waysWith(pair.left.fewest + pair.right.fewest) + table.toWeights;
    if (pair.left.length < pair.right.length) weighPair(pair.left, left, pair.right, right, weights);
    else weighPair(pair.right, right, pair.left, left, weights);
  }
}

/** To one side of a pair, the rest of the board is the other side and all that lies beyond the merge. */
function weighPair(short: State, shortTable: Table, long: State, longTable: Table, mergedWeights: usize): void {
  for (let index = 0; index < short.length; index++) {
    const ways = short.ways + index * F64_BYTES;
    const weight = ways + shortTable.toWeights;
    const beyond = mergedWeights + index * F64_BYTES;
    store<f64>(weight, load<f64>(weight) + dot(long.ways, beyond, long.length));
    addScaled(long.ways + longTable.toWeights, beyond, long.length, load<f64>(ways));
  }
}

function sumGroup(group: Group, table: Table, out: usize): void {
  let mines: f64 = 0;
  let free: f64 = 0;
  for (let index = 0; index < table.stateCount; index++) {
    const state = table.state(index);
    const boards = load<f64>(state.ways) * load<f64>(state.ways + table.toWeights);
    mines += boards * state.most;
    free += boards * (group.cells - state.most);
  }
  store<f64>(out, mines);
  store<f64>(out, free, F64_BYTES);
}
