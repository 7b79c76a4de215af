// The TypeScript engine's two passes: assembly/solver/{count,weigh,floats}.ts. Rounding depends on the order
// of additions, so this keeps the kernel's.

import type { Knowledge } from "../knowledge.js";
import { BYTE_COST, type CountPlan, GROUP, KEY_WORDS, MERGE, type SolverEngine, TINY } from "./engine.js";
import { Memory, PAIR, STATE, type Table } from "./ts-tables.js";

const TABLE_WORDS = 8;
/** Counts that need no more than this take turns in one buffer. */
const SHARED_BYTES = 2 ** 20;
let shared: Memory | undefined;

export const tsEngine: SolverEngine = { read, count };

function read(knowledge: Knowledge, hidden?: Uint8Array): void {
  knowledge.fill().addOpenCells();
  hidden?.set(knowledge.unknown);
  if (hidden) for (const clue of knowledge.clues) knowledge.fillIfFull(clue);
  else knowledge.settle();
  knowledge.dropHistory();
}

function count(plan: CountPlan, odds: number, budget: number): ReturnType<SolverEngine["count"]> {
  shared ??= new Memory(SHARED_BYTES);
  const memory = budget / BYTE_COST > SHARED_BYTES ? new Memory(budget / BYTE_COST) : shared;
  memory.nextFree = 0;
  memory.budget = budget;
  const tableCount = 2 * plan.groups - 1;
  memory.take(tableCount * TABLE_WORDS);

  const tables: Table[] = [];
  let exponent = 0;
  for (let index = 0; index < tableCount; index++) {
    const table = { states: 0, statesEnd: 0, pairs: 0, pairsEnd: 0, ways: 0, length: 0 };
    if (index < plan.groups) countGroup(memory, plan.words, index * GROUP.words, odds, table);
    else countMerge(memory, plan.words, mergeOf(plan, index), tables, table);
    if (memory.budget < 0) return "over budget";
    if (table.length === 0) return "impossible";
    exponent += rescale(memory.floats, table.ways, table.length);
    tables.push(table);
  }

  const { states, ways, length } = tables[tableCount - 1];
  return {
    ways: memory.floats.subarray(ways, ways + length),
    fewest: memory.words[states + STATE.fewest],
    exponent,
    weights: memory.floats.subarray(ways + length, ways + 2 * length),
    weigh: () => weigh(memory, plan, tables),
  };
}

function mergeOf({ groups }: CountPlan, table: number): number {
  return groups * GROUP.words + (table - groups) * MERGE.words;
}

function lengthOf(words: Int32Array, state: number): number {
  return words[state + STATE.most] - words[state + STATE.fewest] + 1;
}

/** Where the count of a pair's fewest mines is, in its merged state. */
function mergedWays(words: Int32Array, pair: number): number {
  const merged = words[pair + PAIR.merged];
  const fewest = words[words[pair + PAIR.left] + STATE.fewest] + words[words[pair + PAIR.right] + STATE.fewest];
  return words[merged + STATE.ways] + fewest - words[merged + STATE.fewest];
}

function countGroup(memory: Memory, plan: Int32Array, group: number, odds: number, table: Table): void {
  const { words, floats } = memory;
  const fewest = plan[group + GROUP.fewest];
  const most = plan[group + GROUP.most];
  table.states = memory.take(Math.max(0, most - fewest + 1) * STATE.words);
  table.statesEnd = memory.nextFree;
  if (memory.budget < 0) return;
  for (let mines = fewest, state = table.states; mines <= most; mines++, state += STATE.words) {
    words[state + STATE.fewest] = words[state + STATE.most] = mines;
    for (let word = 0; word < KEY_WORDS; word++) words[state + word] = Math.imul(plan[group + word], mines);
  }
  if (!takeWays(memory, table)) return;
  for (let mines = 0, ways = 1; mines <= most; mines++) {
    if (mines >= fewest) floats[table.ways + mines - fewest] = ways;
    ways = (ways * odds * (plan[group + GROUP.cells] - mines)) / (mines + 1);
  }
}

function countMerge(memory: Memory, plan: Int32Array, merge: number, tables: Table[], table: Table): void {
  const { words, floats } = memory;
  memory.findPairs(plan, merge, tables[plan[merge + MERGE.left]], tables[plan[merge + MERGE.right]], table);
  memory.findStates(plan, merge, table);
  if (memory.budget < 0 || !takeWays(memory, table)) return;
  for (let pair = table.pairs; pair < table.pairsEnd; pair += PAIR.words) {
    const left = words[pair + PAIR.left];
    const right = words[pair + PAIR.right];
    memory.budget -= lengthOf(words, left) * lengthOf(words, right);
    if (memory.budget < 0) return;
    const short = lengthOf(words, left) < lengthOf(words, right) ? left : right;
    const long = short === left ? right : left;
    const merged = mergedWays(words, pair);
    for (let at = 0; at < lengthOf(words, short); at++) {
      const factor = floats[words[short + STATE.ways] + at];
      addScaled(floats, merged + at, words[long + STATE.ways], lengthOf(words, long), factor);
    }
  }
}

function takeWays(memory: Memory, table: Table): boolean {
  table.ways = memory.nextFree / 2;
  for (let state = table.states; state < table.statesEnd; state += STATE.words) {
    memory.words[state + STATE.ways] = table.ways + table.length;
    table.length += lengthOf(memory.words, state);
  }
  // A count and its weight take two words each.
  memory.take(4 * table.length);
  if (memory.budget < 0) return false;
  for (let at = table.ways; at < table.ways + 2 * table.length; at++) memory.floats[at] = 0;
  return true;
}

function weigh(memory: Memory, plan: CountPlan, tables: Table[]): { minesAndFree: Float64Array; leastTotal: number } {
  const { words, floats } = memory;
  const minesAndFree = new Float64Array(2 * plan.groups);
  let leastTotal = Number.MAX_VALUE;
  for (let index = tables.length - 1; index >= 0; index--) {
    const table = tables[index];
    const { ways, length } = table;
    rescale(floats, ways + length, length);
    leastTotal = Math.min(leastTotal, dot(floats, ways, ways + length, length));
    if (index >= plan.groups) {
      const merge = mergeOf(plan, index);
      weighSides(memory, table, tables[plan.words[merge + MERGE.left]], tables[plan.words[merge + MERGE.right]]);
      continue;
    }
    for (let at = 0; at < length; at++) {
      const boards = floats[ways + at] * floats[ways + length + at];
      const mines = words[table.states + STATE.fewest] + at;
      minesAndFree[2 * index] += boards * mines;
      minesAndFree[2 * index + 1] += boards * (plan.words[index * GROUP.words + GROUP.cells] - mines);
    }
  }
  return { minesAndFree, leastTotal };
}

function weighSides({ words, floats }: Memory, table: Table, leftTable: Table, rightTable: Table): void {
  for (let pair = table.pairs; pair < table.pairsEnd; pair += PAIR.words) {
    const left = words[pair + PAIR.left];
    const right = words[pair + PAIR.right];
    const isLeftShort = lengthOf(words, left) < lengthOf(words, right);
    const short = isLeftShort ? left : right;
    const long = isLeftShort ? right : left;
    const shortWays = words[short + STATE.ways];
    const longWays = words[long + STATE.ways];
    const shortWeights = shortWays + (isLeftShort ? leftTable : rightTable).length;
    const longWeights = longWays + (isLeftShort ? rightTable : leftTable).length;
    const beyond = mergedWays(words, pair) + table.length;
    for (let at = 0; at < lengthOf(words, short); at++) {
      floats[shortWeights + at] += dot(floats, longWays, beyond + at, lengthOf(words, long));
      addScaled(floats, longWeights, beyond + at, lengthOf(words, long), floats[shortWays + at]);
    }
  }
}

function addScaled(floats: Float64Array, to: number, from: number, length: number, factor: number): void {
  for (let at = 0; at < length; at++) floats[to + at] += floats[from + at] * factor;
}

function dot(floats: Float64Array, a: number, b: number, length: number): number {
  let even = 0;
  let odd = 0;
  let at = 0;
  for (; at + 1 < length; at += 2) {
    even += floats[a + at] * floats[b + at];
    odd += floats[a + at + 1] * floats[b + at + 1];
  }
  return at < length ? even + odd + floats[a + at] * floats[b + at] : even + odd;
}

const bits = new DataView(new ArrayBuffer(8));

function rescale(floats: Float64Array, run: number, length: number): number {
  let largest = 0;
  for (let at = run; at < run + length; at++) if (floats[at] > largest) largest = floats[at];
  bits.setFloat64(0, largest);
  const exponent = (bits.getInt32(0) >> 20) - 1023;
  bits.setInt32(0, (1023 - exponent) << 20);
  bits.setInt32(4, 0);
  const factor = bits.getFloat64(0);
  for (let at = run; at < run + length; at++) if (floats[at] > 0) floats[at] = Math.max(floats[at] * factor, TINY);
  return exponent;
}
