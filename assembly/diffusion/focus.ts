// Many rounds on a small crowd.
//
// A crowd that lies across a seam costs two sweeps and a mend each round. If it would fit in one
// strip, it is copied to the middle of the spare strip and played there until it nears a side.
// Cutting it out changes nothing: the elves left behind have no neighbours, and get none.
//
//   ┌─────────┬─────────┐        ┌─────────┐
//   │      ▒▒▒▒▒▒       │   →    │ ▒▒▒▒▒▒  │
//   └─────────┴─────────┘        └─────────┘

import { ALL_PAIRS, firstCrowded, includePairs, lastCrowded, pairsCrowded, SPREAD, SWEEP_ROWS, wakeBox } from "./crowd";
import { BAND_ROWS, cellsAt, crowdPairs, crowdRows, rowCount, stripCount } from "./layout";
import { CORE_PAIRS, HALO_PAIRS, ROW_BYTES, ROW_PAIRS } from "./row";
import { sweep } from "./sweep";

/** The rows copied above and below the crowd, for it to spread into. */
const SPARE_ROWS = 16;
/** The rows that the next sweep touches beyond the crowd. */
const SWEEP_REACH = SPREAD + SWEEP_ROWS;

export function canFocus(): bool {
  // A taller crowd may have gaps, which bands can skip and the focus cannot.
  if (stripCount === 1 || crowdRows.last - crowdRows.first >= BAND_ROWS) return false;
  const origin = focusOrigin();
  return safeRounds(crowdPairs.first - origin, origin + ROW_PAIRS - 1 - crowdPairs.last) > 0;
}

/** Plays at least one round and at most `rounds`. Returns how many. */
export function playFocused(first: i32, rounds: i32): i32 {
  const focus = stripCount;
  const origin = focusOrigin();
  const topCopied = max(crowdRows.first - SPARE_ROWS, 0);
  const bottomCopied = min(crowdRows.last + SPARE_ROWS, rowCount - 1);
  // Every strip that shares a column with the focus, if only in its halo.
  const firstStrip = max(origin - 2 * HALO_PAIRS, 0) / CORE_PAIRS;
  const lastStrip = min((origin + ROW_PAIRS - 1) / CORE_PAIRS, stripCount - 1);
  assert(firstStrip === 0 || (firstStrip - 1) * CORE_PAIRS + ROW_PAIRS <= origin);
  for (let strip = firstStrip; strip <= lastStrip; strip++) {
    copyOverlap(strip, focus, strip * CORE_PAIRS - origin, topCopied, bottomCopied);
  }

  let top = crowdRows.first;
  let bottom = crowdRows.last;
  let played = 0;
  // The columns are looked at only when the crowd could have reached a side.
  let lastSafeRound = 1;
  crowdRows.clear();
  crowdPairs.clear();
  while (true) {
    sweep((first + played) & 3, focus, top - SPREAD, bottom + SPREAD);
    played++;
    top = firstCrowded(ALL_PAIRS, top - SPREAD, bottom + SPREAD);
    if (top > bottom + SPREAD) break;
    bottom = lastCrowded(ALL_PAIRS, bottom + SPREAD);

    const mustStop = played === rounds || top - SWEEP_REACH < topCopied || bottom + SWEEP_REACH > bottomCopied;
    if (!mustStop && played < lastSafeRound) continue;
    const pairs = pairsCrowded(top, bottom);
    lastSafeRound = played + safeRounds(<i32>ctz(pairs), <i32>clz(pairs));
    if (mustStop || played >= lastSafeRound) {
      crowdRows.set(top, bottom);
      includePairs(origin, pairs);
      wakeBox();
      break;
    }
  }

  for (let strip = firstStrip; strip <= lastStrip; strip++) {
    copyOverlap(focus, strip, origin - strip * CORE_PAIRS, topCopied, bottomCopied);
  }
  return played;
}

/** The pair of columns at which the focus starts: centred on the crowd, but within the cores. */
function focusOrigin(): i32 {
  const centred = (crowdPairs.first + crowdPairs.last + 1 - ROW_PAIRS) >> 1;
  return max(HALO_PAIRS, min(centred, HALO_PAIRS + stripCount * CORE_PAIRS - ROW_PAIRS));
}

/** A sweep needs one pair clear of the crowd on each side, and the crowd spreads a pair a round. */
function safeRounds(clearWest: i32, clearEast: i32): i32 {
  return min(clearWest, clearEast) - 1;
}

/** Copies the columns that two strips share, where `from` starts `distance` pairs east of `to`. */
function copyOverlap(from: i32, to: i32, distance: i32, top: i32, bottom: i32): void {
  assert(abs(distance) < ROW_PAIRS);
  const east = max(distance, 0);
  const west = max(-distance, 0);
  const kept = i64x2.splat(~((ALL_PAIRS << east) >> west));
  const end = cellsAt(from, bottom);
  let target = cellsAt(to, top);
  let source = cellsAt(from, top);
  do {
    const moved = i64x2.shr_u(i64x2.shl(v128.load(source), east), west);
    v128.store(target, v128.or(moved, v128.and(v128.load(target), kept)));
    source += ROW_BYTES;
    target += ROW_BYTES;
  } while (source <= end);
}
