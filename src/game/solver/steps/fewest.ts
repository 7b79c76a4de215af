// Chooses one of some endings, which are deductions that prove a cell safe, and those to tell before it.

import { type Deducer, type Deduction, traceBack } from "./deduction.js";

/** The fewest steps are searched for among those that rest on at most this many mines, and within this many tries, plus a few for each ending. */
const MOST_NEEDS = 16;
const MOST_TRIES = 2 ** 13;

/**
 * One of the endings, after the fewest deductions that find the mines it needs. An earlier ending wins a tie.
 * Undefined if the search is too large, or a mine needs a hard argument.
 */
export function fewestSteps(deducer: Deducer, endings: Deduction[]): Deduction[] | undefined {
  const sources = new Map<number, Deduction[]>();
  const done: Deduction[] = [];
  const waiting: Deduction[] = [];
  let tries = MOST_TRIES + 8 * endings.length;

  /** Every deduction of one clue, or of two, that finds a mine that is known by now. */
  function sourcesOf(mine: number): Deduction[] {
    if (!sources.has(mine)) {
      const all = [...fillingsOf(deducer, mine), ...deducer.cluesAround(mine).flatMap((clue) => deducer.byTwo(clue))];
      const findsMine = ({ safe, mines }: Deduction) => safe.length === 0 && mines.includes(mine);
      sources.set(mine, all.filter(findsMine));
    }
    return sources.get(mine) as Deduction[];
  }
  /** Whether `room` more deductions can find all that the `waiting` ones need. The last of those comes first. */
  function complete(room: number): boolean {
    const next = waiting.at(-1);
    if (!next) return true;
    const missing = next.needs.find((mine) => !done.some(({ mines }) => mines.includes(mine)));
    if (missing === undefined) {
      done.push(waiting.pop() as Deduction);
      if (complete(room)) return true;
      waiting.push(done.pop() as Deduction);
      return false;
    }
    if (room === 0 || tries-- <= 0 || next.needs.some((mine) => sourcesOf(mine).length === 0)) return false;
    return sourcesOf(missing).some((source) => !waiting.includes(source) && completeWith(source, room - 1));
  }
  function completeWith(deduction: Deduction, room: number): boolean {
    waiting.push(deduction);
    return complete(room) || !waiting.pop();
  }

  const small = endings.filter(({ needs }) => needs.length <= MOST_NEEDS);
  for (let room = 0; room <= MOST_NEEDS && tries > 0; room++) {
    if (small.some((ending) => completeWith(ending, room))) return done;
  }
  return undefined;
}

/**
 * The ending that rests on the fewest deductions of those `made`, after those and the ones of one clue that they need.
 * Each of the latter is the one that finds most of the mines that are still needed.
 */
export function afterFillings(deducer: Deducer, made: Deduction[], endings: Deduction[]): Deduction[] {
  const traces = endings.map((ending) => traceBack(made, ending));
  const [{ chain, needs }] = traces.sort((a, b) => a.chain.length - b.chain.length || a.needs.size - b.needs.size);
  const news = (filling: Deduction) => filling.mines.filter((mine) => needs.has(mine)).length;
  const fillings = Array.from(needs, (mine) => {
    const best = fillingsOf(deducer, mine).reduce((most, filling) => (news(filling) > news(most) ? filling : most));
    for (const found of best.mines) needs.delete(found);
    return best;
  });
  return fillings.concat(chain);
}

function fillingsOf(deducer: Deducer, mine: number): Deduction[] {
  return deducer.cluesAround(mine).flatMap((clue) => deducer.byFilling(clue) ?? []);
}
