import type { Frontier } from "./frontier.js";
import { LANES } from "./plan.js";

/**
 * An order of closing the clues that keeps few of them open in any table. Two clues are linked if a table touches
 * both. Closing a clue merges its tables, and so links all its neighbours. Next comes the clue that adds the
 * fewest links: the "minimum fill" rule. Undefined if every choice leaves too many clues open.
 */
export function carefulOrder({ groupsOfClue, cluesOfGroup }: Frontier): number[] | undefined {
  const clueCount = groupsOfClue.count;
  const links = Array.from({ length: clueCount }, (_, clue) => {
    const linked: number[] = [];
    for (const group of groupsOfClue.get(clue)) {
      for (const other of cluesOfGroup.get(group)) if (other !== clue && !linked.includes(other)) linked.push(other);
    }
    return linked;
  });
  const marks = new Int32Array(clueCount);
  let mark = 0;
  const markLinks = (clue: number) => {
    mark++;
    for (const other of links[clue]) marks[other] = mark;
  };

  /** The clues by the links that closing them would add. An entry is out of date if `scores` disagrees. */
  const queues: number[][] = [];
  const scores = new Int32Array(clueCount).fill(-1);
  let lowest = 0;
  function enqueue(clue: number): void {
    const { length } = links[clue];
    scores[clue] = -1;
    if (length > LANES) return;
    markLinks(clue);
    let missing = length * (length - 1);
    for (const other of links[clue]) for (const third of links[other]) if (marks[third] === mark) missing--;
    scores[clue] = missing / 2;
    while (queues.length <= scores[clue]) queues.push([]);
    queues[scores[clue]].push(clue);
    lowest = Math.min(lowest, scores[clue]);
  }

  for (let clue = 0; clue < clueCount; clue++) enqueue(clue);
  const order: number[] = [];
  while (lowest < queues.length) {
    const clue = queues[lowest].pop();
    if (clue === undefined) lowest++;
    if (clue === undefined || scores[clue] !== lowest) continue;
    scores[clue] = -1;
    order.push(clue);
    for (const other of links[clue]) {
      links[other].splice(links[other].indexOf(clue), 1);
      markLinks(other);
      for (const third of links[clue]) if (third !== other && marks[third] !== mark) links[other].push(third);
    }
    for (const other of links[clue]) enqueue(other);
  }
  return order.length === clueCount ? order : undefined;
}
