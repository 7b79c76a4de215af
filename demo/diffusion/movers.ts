/** For each elf in `now`, 1 if its cell is empty in `next`. Both are in reading order. */
export function findMovers(now: Int32Array, next: Int32Array): { movers: Uint8Array; count: number } {
  const movers = new Uint8Array(now.length / 2);
  let count = 0;
  for (let at = 0, other = 0; at < now.length; at += 2) {
    while (other < next.length && (next[other + 1] - now[at + 1] || next[other] - now[at]) < 0) other += 2;
    if (next[other] === now[at] && next[other + 1] === now[at + 1]) continue;
    movers[at / 2] = 1;
    count++;
  }
  return { movers, count };
}
